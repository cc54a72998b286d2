#pragma once

#include "model/Kinds.h"

namespace stowpix {

class Alphabet;

/// A code is a prefix, the envelope's size, and the envelope.
/// The size finds a code's end among other words, and tells a cut code from an altered one.
struct Spelling {
    QStringView prefix;
    const Alphabet &alphabet;

    /// ASCII letters and digits, which every chat leaves alone.
    static Spelling plain();

    /// About half as many characters, for posts.
    static Spelling dense();

    QString spell(QByteArrayView envelope) const;

    /// What the letters after the prefix say of a code.
    struct Extent {
        qsizetype sizeLetters = 0, bytes = 0, allLetters = 0;
    };

    /// Nothing if the letters end before the size does.
    std::optional<Extent> extentOf(QStringView letters) const;
};

/// Both spellings of one creation.
struct Codes {
    QString plain;
    QString dense;

    QString link() const { return u"stowpix:"_s + plain; }
};

/// The codes of a creation, read back to be sure that they give it again.
Result<Codes> makeCodes(const Kinds &kinds, const Creation &creation);

/// Every code in a text, in order, whether it is quoted, wrapped or inside a link. A damaged one gives its likely
/// cause.
std::vector<Result<Creation>> findCodes(const Kinds &kinds, const QString &text);

} // namespace stowpix
