#include "code/ValueModel.h"

#include <charconv>

namespace stowpix {
namespace {

constexpr size_t longestFraction = 24;

/// Only the plainest spelling, which is the one that comes back.
std::optional<qint64> plainInteger(std::string_view text)
{
    qint32 value = 0;
    std::from_chars(text.data(), text.data() + text.size(), value);
    const bool isPlain = std::abs(qint64(value)) < NumberModel::bound && std::to_string(value) == text;
    return isPlain ? std::optional<qint64>(value) : std::nullopt;
}

/// The part before the point of "12.5". That of "-0.5" would lose its sign, so negative ones are one less.
std::optional<qint64> wholePart(std::string_view text)
{
    const size_t point = text.find('.');
    if (point == std::string_view::npos || text.size() - point - 1 > longestFraction ||
        text.find_first_not_of("0123456789", point + 1) != std::string_view::npos)
        return {};
    const bool isNegative = text.starts_with('-');
    const auto size = plainInteger(text.substr(isNegative, point - isNegative));
    if (!size || *size < 0 || *size + 1 >= NumberModel::bound)
        return {};
    return isNegative ? -*size - 1 : *size;
}

/// The numbers of "0,0 16,-8", or none if it is anything else.
std::vector<std::string> coordinatesOf(std::string_view text)
{
    std::vector<std::string> numbers;
    for (size_t end = 0; end != std::string_view::npos; text.remove_prefix(std::min(end + 1, text.size()))) {
        end = text.find(numbers.size() % 2 == 0 ? ',' : ' ');
        numbers.emplace_back(text.substr(0, end));
        if (!plainInteger(numbers.back()) && !wholePart(numbers.back()))
            return {};
    }
    return numbers.size() % 2 == 0 ? numbers : std::vector<std::string>();
}

/// Integers have the ids below those of words.
quint32 idOfInteger(std::optional<qint64> value)
{
    return value && std::abs(*value) < NumberModel::bound ? quint32(*value + NumberModel::bound) : Chooser::noHint;
}

} // namespace

ValueModel::ValueModel(Coder &coder, TextModel &speller, Facts &facts)
    : m_coder(coder), m_facts(facts), m_chooser(coder, "general/value-offer"), m_words(coder, "general/word", speller),
      m_numbers(coder, "general/number"), m_forms(coder, "general/form"), m_digits(coder, "general/digit"),
      m_pointCounts(coder, "general/point-count")
{
}

std::string ValueModel::value(const std::string &given, const Place &place)
{
    if (place.key != hashOf("points"))
        return codeSingle(given, place);
    const std::vector<std::string> numbers = coordinatesOf(given);
    const quint64 count =
        2 * m_pointCounts.number(numbers.size() / 2, {0, place.field, hashOf(place.field, place.subject)});
    std::string coded = count == 0 ? codeSingle(given, place) : std::string();
    quint32 record = hashOf(count);
    for (size_t i = 0; i < count && m_coder.ok(); ++i) {
        const quint32 key = hashOf(place.key, i % 2, i < 2);
        coded += i == 0 ? "" : i % 2 == 0 ? " " : ",";
        coded += codeSingle(m_coder.isDecoding() ? given : numbers[i], {key, key, hashOf(count, i), record});
        record = hashOf(record, recent());
    }
    return coded;
}

std::string ValueModel::codeSingle(const std::string &given, const Place &place)
{
    const std::optional<quint32> chosen = m_chooser.choose(idOf(given), cluesFor(place));
    std::string coded = !chosen                         ? codeUnexpected(given, place)
                        : *chosen < WordModel::lowestId ? std::to_string(*chosen - NumberModel::bound)
                                                        : m_words.wordOf(*chosen);
    const quint32 id = chosen ? *chosen : plainInteger(coded) ? idOf(coded) : m_words.adopt(coded);
    m_chooser.learn(id);
    note(id, coded, place);
    return coded;
}

quint32 ValueModel::idOf(const std::string &text) const
{
    const std::optional<qint64> integer = plainInteger(text);
    return integer ? idOfInteger(integer) : m_words.idOf(text);
}

Chooser::Clues ValueModel::cluesFor(const Place &place)
{
    const quint32 field = place.field;
    const Series series = m_series[field], sameValue = m_series[series.sameValueField];
    const qint64 sameStep = m_series[series.sameStepField].step;
    const auto ifCounted = [&](qint64 value) { return series.count > 0 ? idOfInteger(value) : Chooser::noHint; };
    const auto ifMoved = [&](qint64 step) { return step != 0 ? ifCounted(series.last + step) : Chooser::noHint; };
    const bool isNumeric = series.count > 0 || series.lastId == Chooser::noHint;
    return {
        {field, place.key, hashOf(field, place.subject), hashOf(field, place.record), hashOf(field, recent()),
         hashOf(field, recent(), recent(1)), hashOf(field, recent(1)), hashOf(field, series.lastId),
         hashOf(field, recent(), recent(1), recent(2), recent(3)), hashOf(field, recent(2), recent(3)), recent()},
        {ifCounted(series.last + 1), ifMoved(series.step), ifMoved(sameStep), idOfInteger(m_facts.expected(place.key)),
         series.sameValueField != 0 ? sameValue.lastId : Chooser::noHint, ifCounted(series.highest + 1),
         ifMoved(series.last % m_facts.tileSize() == 0 && series.last != 0 ? m_facts.tileSize() : 0),
         isNumeric ? idOfInteger(m_recentNumbers[0]) : Chooser::noHint, series.lastId},
        {field, hashOf(field, recent()), place.key, hashOf(field, place.subject)},
        {field, hashOf(field, place.subject), hashOf(field, series.lastForm & 077), 0},
        std::min(sizeClass(series.count), 7) * 4 + int(series.lastForm & 3),
    };
}

std::string ValueModel::codeUnexpected(const std::string &given, const Place &place)
{
    quint32 &lastForm = m_series[place.field].lastForm;
    const Contexts contexts{place.field, place.key, hashOf(place.field, place.subject), hashOf(place.field, recent()),
                            lastForm & 077};
    const auto hasForm = [&](Form form, bool value) {
        const bool has = m_forms.flag(value, contexts, {form}, form);
        lastForm = has ? lastForm << 3 | 4 | form : lastForm;
        return has;
    };
    const std::optional<qint64> integer = plainInteger(given);
    if (hasForm(Integer, integer.has_value()))
        return std::to_string(codeInteger(integer.value_or(0), place, true));
    const bool isRare = m_words.idOf(given) == Chooser::noHint && !m_words.isLearned(given);
    if (hasForm(Decimal, isRare && wholePart(given)))
        return codeDecimal(given, place);
    lastForm = lastForm << 3 | 4 | Word;
    return m_words.unexpectedWord(
        given, {place.field, place.key, hashOf(place.field, recent()), hashOf(place.field, place.subject)},
        hashOf(place.field, place.record == 0                 ? 0
                            : recent() >= WordModel::lowestId ? recent()
                                                              : 0));
}

qint64 ValueModel::codeInteger(qint64 given, const Place &place, bool isWhole)
{
    const Series &series = m_series[place.field];
    const qint64 tile = m_facts.tileSize();
    const auto isMultiple = [&](qint64 unit, int question) {
        const Contexts contexts{
            place.field, place.key, hashOf(place.field, place.subject),
            hashOf(series.last % unit == 0, m_recentNumbers[0] % unit == 0, series.count > 0, place.key),
            hashOf(series.last % unit == 0, m_recentNumbers[0] % unit == 0)};
        return m_forms.flag(given % unit == 0, contexts, {question}, question);
    };
    const qint64 half = std::max<qint64>(tile / 2, 1);
    const qint64 unit = !isWhole ? 1 : isMultiple(tile, WholeTiles) ? tile : isMultiple(half, HalfTiles) ? half : 1;
    const int grain = unit == 1 ? 0 : unit == tile ? 1 : 2;
    const quint32 field = hashOf(place.field, grain);
    const NumberModel::Clues clues{
        {grain, field, hashOf(place.key, grain), hashOf(field, place.subject), hashOf(field, recent())},
        {series.last / unit, (series.last + series.step) / unit, m_recentNumbers[0] / unit, m_recentNumbers[1] / unit,
         series.highest / unit},
        field};
    const qint64 coded = unit * m_numbers.integer(given / unit, clues);
    return m_coder.require(std::abs(coded) < NumberModel::bound) ? coded : 0;
}

std::string ValueModel::codeDecimal(const std::string &given, const Place &place)
{
    const qint64 whole = codeInteger(wholePart(given).value_or(0), place, false);
    std::string coded = (whole < 0 ? '-' + std::to_string(-whole - 1) : std::to_string(whole)) + '.';
    const size_t start = coded.size();
    constexpr quint32 end = 10;
    for (quint32 digits = 0, last = end; m_coder.require(coded.size() - start <= longestFraction);) {
        const size_t at = coded.size();
        last = m_digits.symbol(at < given.size() ? given[at] - '0' : end, 4,
                               {at - start, at - (whole < 0), digits, last, hashOf(at - (whole < 0), last),
                                hashOf(place.field, at), hashOf(digits, at - (whole < 0))});
        if (last >= end)
            break;
        coded += char('0' + last);
        digits = hashOf(digits, last);
    }
    return coded;
}

void ValueModel::note(quint32 id, const std::string &text, const Place &place)
{
    Series &series = m_series[place.field];
    series.lastId = id;
    if (const quint32 field = std::exchange(m_fieldsById[id], place.field); field != place.field)
        series.sameValueField = field;
    std::shift_right(m_recent.begin(), m_recent.end(), 1);
    m_recent[0] = id;

    const std::optional<qint64> number = id < WordModel::lowestId ? id - NumberModel::bound : wholePart(text);
    if (!number)
        return;
    series.step = series.count > 0 ? *number - series.last : 0;
    series.highest = series.count > 0 ? std::max(series.highest, *number) : *number;
    series.last = *number;
    ++series.count;
    if (const quint32 field = std::exchange(m_fieldsByStep[quint32(series.step)], place.field);
        field != place.field && series.step != 0)
        series.sameStepField = field;
    m_recentNumbers = {*number, m_recentNumbers[0]};
    m_facts.note(place.key, *number);
}

} // namespace stowpix
