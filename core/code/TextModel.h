#pragma once

#include "code/Predictor.h"

namespace stowpix {

/// Spells out strings of any bytes, drawing on learned spelling, a learned dictionary and the earlier strings of the
/// stream.
class TextModel {
public:
    /// The default tables know the names and words of all kinds; another name learns its own.
    explicit TextModel(Coder &coder, const std::string &name = "general/text");

    /// `field` says what the string is for. It is expected to resemble the last one of that field.
    std::string text(std::string_view value, quint32 field = 0);

    /// Lets later strings draw on one that was coded some other way.
    void remember(std::string_view text, quint32 field = 0);

private:
    /// A place in `m_past` whose bytes may come again.
    struct Echo {
        size_t place = 0; ///< Zero for none.
        int length = 0;   ///< How many bytes it has foretold in a row.
        int misses = 0;
    };

    /// A byte, or `endOfText`.
    using Letter = char16_t;
    static constexpr Letter endOfText = 256, noLetter = 257;

    /// How much of the dictionary goes on from the present word with each letter from a to z, or ends there.
    using Completions = std::array<int, 27>;

    void begin(quint32 field);
    void append(Letter letter);
    Letter foretold(const Echo &echo) const { return echo.place != 0 ? m_past[echo.place] : noLetter; }
    void followEchoes(Letter letter);
    void endWord();
    Completions completions();
    Letter codeLetter(Letter letter, quint32 field);
    Letter spell(Letter letter, const Contexts &contexts, Letter refused);

    Coder &m_coder;
    const Vocabulary &m_dictionary;
    Tutor *m_tutor;
    Predictor m_guesses, m_letters;
    std::u16string m_past;
    Memo<quint32> m_fieldStarts, m_places;
    Echo m_longest, m_aligned;
    quint64 m_last = 0; ///< The string's last eight bytes.
    std::string m_word; ///< Its last word so far, in lower case.
    quint32 m_whole = 0, m_previousWord = 0, m_shape = 0;
};

} // namespace stowpix
