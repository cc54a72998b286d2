#pragma once

#include <QString>

namespace stowpix::x {

/// A text's length by X's rules (twitter-text, configuration 3). A link counts `linkLength` and an emoji two;
/// other characters count one below U+1100 and in common punctuation, and two elsewhere.
qsizetype weightedLength(const QString &text, qsizetype linkLength);

} // namespace stowpix::x
