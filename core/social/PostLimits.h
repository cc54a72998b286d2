#pragma once

#include <QString>

#include <vector>

namespace stowpix {

/// A text's length as one site counts it, beside the most that the site takes.
struct PostLength {
    QString site;
    qsizetype length = 0;
    qsizetype limit = 0;

    bool fits() const { return length <= limit; }
};

/// A text measured for every network, at its usual limit, and for Discord. The tightest limit comes first.
std::vector<PostLength> postLengths(const QString &text);

/// The characters that a reader sees: an emoji or an accented letter is one.
qsizetype graphemeCount(const QString &text);

} // namespace stowpix
