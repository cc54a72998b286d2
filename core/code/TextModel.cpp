#include "code/TextModel.h"

#include <bit>
#include <numeric>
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
    : m_coder(coder), m_dictionary(coder.tables().vocabulary(name)), m_tutor(coder.tables().tutor(name)),
      m_guesses(coder, name + "-guess", 7), m_letters(coder, name + "-letter", 13), m_past(longestEcho + 1, endOfText)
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
    m_last = m_whole = m_previousWord = m_shape = 0;
}

void TextModel::append(Letter letter)
{
    m_coder.work(4 * echoOrders.size());
    const LetterClass letterClass = classOf(letter);
    const bool isAlphabetic = letterClass <= UpperCase;
    if (!isAlphabetic || (letterClass == UpperCase && (m_shape & 7) == LowerCase) || m_word.size() == longestEcho)
        endWord();
    if (isAlphabetic)
        m_word += char(letter | 32);
    m_last = m_last << 8 | uchar(letter);
    m_whole = hashOf(m_whole, letter);
    m_shape = m_shape << 3 | letterClass;

    m_past += letter;
    followEchoes(letter);
}

void TextModel::endWord()
{
    if (m_word.empty())
        return;
    if (m_tutor && m_word.size() > 1 && m_word.find_first_not_of("abcdef") != std::string::npos)
        m_tutor->noteWord(m_word); // The others are mostly pieces of hexadecimal numbers.
    m_previousWord = hashOf(std::exchange(m_word, {}));
}

void TextModel::followEchoes(Letter letter)
{
    for (Echo *echo : {&m_longest, &m_aligned}) {
        if (echo->place == 0)
            continue;
        const Letter expected = foretold(*echo);
        echo->length = expected == letter ? echo->length + 1 : 0;
        echo->misses += expected != letter;
        echo->place += expected != endOfText;
    }
    // After a miss, the field's last string is taken up again at the next mark that both have.
    if (m_aligned.place != 0 && m_aligned.length == 0 && classOf(letter) >= Space) {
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

TextModel::Completions TextModel::completions()
{
    Completions weights{};
    if (m_word.empty())
        return weights;
    const auto &words = m_dictionary.places;
    for (auto word = words.lower_bound(m_word); word != words.end() && word->first.starts_with(m_word); ++word) {
        const size_t next = word->first.size() > m_word.size() ? word->first[m_word.size()] - 'a' : weights.size() - 1;
        weights.at(next) += 1 + 600 / int(word->second + 60); // Commoner words come first.
        m_coder.work(1);
    }
    return weights;
}

TextModel::Letter TextModel::codeLetter(Letter letter, quint32 field)
{
    const auto last = [&](int count) { return m_last & ((quint64(1) << 8 * count) - 1); };
    const quint32 word = hashOf(m_word, m_shape & 7);
    const Contexts contexts{last(1),
                            m_shape & 0777,
                            last(2),
                            word,
                            last(3),
                            0,
                            hashOf(field, m_shape & 7),
                            hashOf(field, m_whole),
                            hashOf(word, m_previousWord),
                            last(4),
                            hashOf(last(6)),
                            hashOf(field, m_shape & 0777777)};

    // A good guess is put as one question, which is quicker and cheaper than nine.
    const Letter byLongest = foretold(m_longest), byAligned = foretold(m_aligned);
    const Letter guess = m_longest.length >= 4 && m_longest.length >= m_aligned.length ? byLongest
                         : m_aligned.length >= 2 || m_aligned.misses == 0              ? byAligned
                                                                                       : noLetter;
    if (guess != noLetter) {
        const int longest = lengthClass(m_longest.length), aligned = lengthClass(m_aligned.length);
        const int votes = (guess == byLongest) + 2 * (guess == byAligned), misses = std::min(m_aligned.misses, 3);
        Contexts about{
            hashOf(longest, aligned, votes, misses), hashOf(classOf(guess), guess == endOfText, m_shape & 077, votes),
            hashOf(sizeClass(m_longest.length), m_longest.misses > 0, votes),
            hashOf(m_dictionary.places.contains(m_word), classOf(guess), std::min<size_t>(m_word.size(), 4), votes)};
        for (const quint32 context : contexts)
            about.add(hashOf(context, guess));
        if (m_guesses.flag(letter == guess, about, {longest * 4 + votes, aligned * 4 + misses}))
            return guess;
    }
    return spell(letter, contexts, guess);
}

TextModel::Letter TextModel::spell(Letter letter, const Contexts &contexts, Letter refused)
{
    // Nine bits, the first of which ends the text. Bit 5 tells a letter's case; the lower five are its place from 1.
    constexpr int caseBit = 5;
    const Completions weights = completions();
    const int goingOn = std::accumulate(weights.begin(), weights.end() - 1, 0);
    int coded = 0;
    for (int bit = 8; bit >= 0 && coded != endOfText; --bit) {
        const auto vote = [&](Letter guess) {
            return guess == noLetter || (guess ^ coded) >> bit > 1 ? 0 : 1 + (guess >> bit & 1);
        };
        const auto echoVote = [&](const Echo &echo) { return foretold(echo) == refused ? 0 : vote(foretold(echo)); };
        std::array<int, 2> sides{weights.back(), goingOn};
        if (bit < caseBit) {
            sides = {};
            for (int place = 1; place <= 26 && coded >> 6 == 1; ++place)
                sides[place >> bit & 1] += (place ^ coded % 32) >> bit <= 1 ? weights[place - 1] : 0;
        }
        const quint32 question = hashOf(bit, coded), stage = bit < caseBit ? 0 : question;
        const int longest = echoVote(m_longest), aligned = echoVote(m_aligned);
        const int known = (sides[0] > 0) + (sides[1] > 0);
        Contexts about{
            hashOf(stage, sizeClass(sides[0]) / 2, sizeClass(sides[1]) / 2, std::min<size_t>(m_word.size(), 5)),
            hashOf(stage, sizeClass(sides[0]), sizeClass(sides[1])),
            hashOf(longest, longest ? sizeClass(m_longest.length) : 0, m_longest.misses > 0, bit),
            hashOf(aligned, aligned ? std::min(m_aligned.misses, 4) : 0, m_aligned.length > 0, bit),
            hashOf(vote(refused), bit, classOf(refused))};
        for (const quint32 context : contexts)
            about.add(hashOf(context, question));
        const Situation situation{bit * 3 + known, int(m_shape & 7) * 4 + (longest > 0) + 2 * (aligned > 0)};
        coded |= m_letters.flag(letter >> bit & 1, about, situation) << bit;
    }
    return Letter(coded);
}

} // namespace stowpix
