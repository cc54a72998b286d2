#pragma once

#include <QString>

#include <optional>
#include <vector>

namespace stowpix {

/// Spells bytes as the digits of large numbers, one number to a block of bytes, lowest byte and lowest digit first.
class Alphabet {
public:
    /// ASCII digits and letters: 43 characters to 32 bytes.
    static const Alphabet &plain();

    /// 1,781 letters and digits that X counts as one character: 23 characters to 31 bytes.
    static const Alphabet &dense();

    int size() const { return int(m_letters.size()); }
    QChar letter(int digit) const { return m_letters[digit]; }

    /// The letter's value, or -1.
    int digit(QChar letter) const { return letter.unicode() < m_digits.size() ? m_digits[letter.unicode()] : -1; }
    bool contains(QChar letter) const { return digit(letter) >= 0; }

    /// How many letters spell so many bytes.
    qsizetype lettersFor(qsizetype bytes) const;

    QString spell(QByteArrayView bytes) const;

    /// Takes the first `lettersFor(size)` letters of this alphabet. Gives nothing if no bytes are spelled that way.
    std::optional<QByteArray> read(QStringView letters, qsizetype size) const;

private:
    Alphabet(QString letters, int blockBytes);

    QString m_letters;
    std::vector<qint16> m_digits;
    int m_blockBytes;
    std::vector<int> m_lettersForBytes; ///< Up to one block.
};

} // namespace stowpix
