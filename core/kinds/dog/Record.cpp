#include "kinds/dog/Record.h"

#include "base/Text.h"
#include "kinds/dog/Packing.h"

#include <QRegularExpression>

#include <algorithm>

namespace stowpix::dog {
namespace {

/// Its own inverse, because the character that chooses the exchange never takes part in it.
void exchangeAt(QChar *text, quint32 size, quint32 place)
{
    const quint32 next = place + 1 == size ? 0 : place + 1;
    quint32 other = place + text[next].unicode();
    if (other >= size) // Most steps need no division, which is most of the cost of a search.
        other %= size;
    if (other != next)
        std::swap(text[place], text[other]);
}

bool isDigits(QStringView text, int fewest, int most)
{
    return text.size() >= fewest && text.size() <= most &&
           std::all_of(text.begin(), text.end(), [](QChar c) { return c >= u'0' && c <= u'9'; });
}

bool isNumber(const QString &text)
{
    static const QRegularExpression number(uR"(\A-?(\d{1,40}([.,]\d{1,40})?([Ee][-+]?\d{1,3})?|NaN|Infinity)\z)"_s);
    return number.match(text).hasMatch();
}

bool isName(QStringView text)
{
    return text.size() <= longestName && text.isValidUtf16() &&
           std::none_of(text.begin(), text.end(), [](QChar c) { return c < u' '; });
}

bool isValid(const Record &record, QString Record::*field)
{
    const QString &text = record.*field;
    if (field == &Record::gene || field == &Record::pairs)
        return isPacked(text);
    if (field == &Record::age)
        return std::find(ageWords.begin(), ageWords.end(), text) != ageWords.end();
    if (field == &Record::personality)
        return isDigits(text, 6, 7);
    if (field == &Record::version)
        return isDigits(text, 1, 1);
    return field == &Record::name ? isName(text) : isNumber(text);
}

QChar separatorOf(Record::Layout layout)
{
    return layout == Record::Early ? u'!' : u'^';
}

} // namespace

QString scramble(QString record)
{
    QChar *text = record.data();
    const auto size = quint32(record.size());
    for (quint32 place = 0; place < size; ++place)
        exchangeAt(text, size, place);
    return record;
}

QString unscramble(QString code)
{
    QChar *text = code.data();
    const auto size = quint32(code.size());
    for (quint32 place = size; place-- > 0;)
        exchangeAt(text, size, place);
    return code;
}

std::optional<Record> Record::parse(QStringView text)
{
    if (text.size() > longestCode)
        return {};
    int carets = 0;
    while (carets < WithVersion && text.sliced(carets).startsWith(u'^'))
        ++carets;
    Record record;
    const bool isEarly = carets == 0 && size_t(text.indexOf(u'!')) < size_t(text.indexOf(u'^'));
    record.layout = isEarly ? Early : Layout(carets);
    text = text.sliced(carets);

    const QChar separator = separatorOf(record.layout);
    const std::vector<QString Record::*> fields = record.fields();
    for (size_t i = 0; i < fields.size(); ++i) {
        qsizetype end = i + 1 < fields.size() ? text.indexOf(separator) : text.size();
        if (fields[i] == &Record::name) { // It may hold separators, so its end is counted from the right.
            end = text.size();
            for (size_t later = i + 1; later < fields.size() && end >= 0; ++later)
                end = text.first(end).lastIndexOf(separator);
        }
        if (end < 0)
            return {};
        record.*fields[i] = text.first(end).toString();
        if (!isValid(record, fields[i]))
            return {};
        text = text.mid(end + 1);
    }
    return record;
}

Record Record::of(const Creation &dog)
{
    return parse(QString::fromStdString(dog.content->text)).value_or(Record());
}

std::vector<QString Record::*> Record::fields() const
{
    using R = Record;
    switch (layout) {
    case Bare:
        return {&R::gene, &R::pairs, &R::age, &R::progress, &R::name};
    case WithPersonality:
        return {&R::gene, &R::pairs, &R::age, &R::progress, &R::personality, &R::name};
    case WithLifespan:
        return {&R::gene, &R::pairs, &R::age, &R::progress, &R::lifespan, &R::extension, &R::personality, &R::name};
    case WithVersion:
        return {&R::version,  &R::gene,      &R::pairs,       &R::age, &R::progress,
                &R::lifespan, &R::extension, &R::personality, &R::name};
    case Early:
        return {&R::gene, &R::progress, &R::name, &R::firstFace, &R::secondFace};
    }
    return {};
}

QString Record::text() const
{
    QStringList values;
    for (QString Record::*field : fields())
        values << this->*field;
    return QString(layout == Early ? 0 : int(layout), u'^') + values.join(separatorOf(layout));
}

Node Record::content() const
{
    return Node::ofString({}, text().toStdString());
}

} // namespace stowpix::dog
