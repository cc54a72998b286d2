#pragma once

#include <QString>

#include <string>

/// The game's way of writing a gene, a string of '0', '1' and '|', as hexadecimal groups, letters for runs of zeros
/// and symbols for bars.
namespace stowpix::dog {

/// Whether the text is not empty and has only characters that `unpack` knows.
bool isPacked(QStringView text);

std::string unpack(QStringView packed);

/// The game's own spelling. Edited codes may spell the same gene another way.
QString pack(std::string_view gene);

} // namespace stowpix::dog
