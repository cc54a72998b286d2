#include "code/TextModel.h"

#include <bit>
#include <utility>

namespace stowpix {
namespace {

/// Repeats are looked for by this many letters, the longest first.
constexpr std::array echoOrders{12, 5, 3, 2};
constexpr int longestEcho = 24;

enum LetterClass : quint8 { LowerCase = 1, UpperCase, Digit, Space, Punctuation, Foreign };

LetterClass classOf(int letter)
{
    if (letter >= 'a' && letter <= 'z')
        return LowerCase;
    if (letter >= 'A' && letter <= 'Z')
        return UpperCase;
    if (letter >= '0' && letter <= '9')
        return Digit;
    if (letter == ' ' || letter == '_')
        return Space;
    return letter < 128 ? Punctuation : Foreign;
}

int lengthClass(int length)
{
    return std::min(int(std::bit_width(unsigned(length))), 5);
}

} // namespace

TextModel::TextModel(Coder &coder, const std::string &name)
    : m_coder(coder), m_guesses(coder, name + "-guess", 9), m_letters(coder, name + "-letter", 9),
      m_past(longestEcho + 1, endOfText)
{
}

std::string TextModel::text(std::string_view value, quint32 field)
{
    begin(field);
    std::string coded;
    while (m_coder.spend(Limit::ExpandedBytes, 1)) {
        const Letter letter = codeLetter(coded.size() < value.size() ? uchar(value[coded.size()]) : endOfText, field);
        append(letter);
        if (letter == endOfText)
            break;
        coded += char(letter);
    }
    return coded;
}

void TextModel::remember(std::string_view text, quint32 field)
{
    begin(field);
    for (const char c : text)
        append(uchar(c));
    append(endOfText);
}

void TextModel::begin(quint32 field)
{
    m_aligned = {std::exchange(m_fieldStarts[field], quint32(m_past.size()))};
    m_longest = {};
    m_last = m_whole = m_word = m_previousWord = m_shape = 0;
}

void TextModel::append(Letter letter)
{
    m_coder.work(4 * echoOrders.size());
    const LetterClass letterClass = classOf(letter);
    const bool isAlphabetic = letterClass <= UpperCase;
    if (m_word != 0 && (!isAlphabetic || (letterClass == UpperCase && (m_shape & 7) == LowerCase)))
        m_previousWord = std::exchange(m_word, 0);
    if (isAlphabetic)
        m_word = hashOf(m_word, letter | 32);
    m_last = m_last << 8 | uchar(letter);
    m_whole = hashOf(m_whole, letter);
    m_shape = m_shape << 3 | letterClass;

    m_past += letter;
    for (Echo *echo : {&m_longest, &m_aligned}) {
        if (echo->place == 0)
            continue;
        const Letter expected = foretold(*echo);
        echo->length = expected == letter ? echo->length + 1 : 0;
        echo->misses += expected != letter;
        echo->place += expected != endOfText;
    }
    // After a miss, the field's last string is taken up again at the next mark that both have.
    if (m_aligned.place != 0 && m_aligned.length == 0 && letterClass >= Space) {
        const auto ahead = std::u16string_view(m_past).substr(m_aligned.place - 1, longestEcho);
        if (const size_t mark = ahead.find(letter); mark < ahead.find(endOfText))
            m_aligned.place += mark;
    }

    const size_t end = m_past.size();
    for (const int order : echoOrders) {
        quint32 hash = order;
        for (size_t i = end - order; i < end; ++i)
            hash = hash * 0x2f0b4a87 + m_past[i];
        const size_t place = std::exchange(m_places[hash], quint32(end));
        if (place == 0 || m_longest.length >= order)
            continue;
        int length = 0;
        while (length < longestEcho && m_past[place - 1 - length] == m_past[end - 1 - length])
            ++length;
        m_longest = {place, length};
    }
}

TextModel::Letter TextModel::codeLetter(Letter letter, quint32 field)
{
    const Letter byLongest = foretold(m_longest), byAligned = foretold(m_aligned);
    const int longest = byLongest == noLetter ? 0 : 1 + lengthClass(m_longest.length);
    const int aligned = byAligned == noLetter ? 0 : 1 + lengthClass(m_aligned.length);
    const auto last = [&](int count) { return m_last & ((quint64(1) << 8 * count) - 1); };
    Contexts contexts{0,
                      last(1),
                      last(2),
                      last(3),
                      hashOf(m_word, m_shape & 7),
                      m_shape & 0777,
                      hashOf(field, m_whole),
                      hashOf(last(5)),
                      hashOf(field, m_shape & 7),
                      last(4),
                      hashOf(m_word, m_previousWord),
                      hashOf(field, last(1)),
                      hashOf(field, m_shape & 0777777),
                      m_whole};

    // A good guess is put as one question, which is quicker and cheaper than nine.
    const Letter guess = m_longest.length >= 4 && m_longest.length >= m_aligned.length ? byLongest
                         : m_aligned.length >= 2 || m_aligned.misses == 0              ? byAligned
                                                                                       : noLetter;
    if (guess != noLetter) {
        const int votes = (guess == byLongest) + 2 * (guess == byAligned);
        Contexts about;
        about.add(hashOf(longest, aligned, votes, std::min(m_aligned.misses, 3)));
        about.add(hashOf(classOf(guess), guess == endOfText, m_shape & 077, votes));
        for (int i = 0; i < contexts.size(); ++i)
            about.add(hashOf(contexts[i], guess));
        if (m_guesses.flag(letter == guess, about, {longest * 4 + votes, aligned * 4 + std::min(m_aligned.misses, 3)}))
            return guess;
    }

    contexts.add(hashOf(byLongest, longest, guess == byLongest));
    contexts.add(hashOf(byAligned, guess == byAligned));
    contexts.add(guess);
    const Situation situation{int(m_shape & 7) + 8 * (guess != noLetter), longest};
    if (guess != endOfText && m_letters.flag(letter == endOfText, contexts, situation))
        return endOfText;
    return Letter(m_letters.symbol(letter, 8, contexts, situation));
}

} // namespace stowpix
