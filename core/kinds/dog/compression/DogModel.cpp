#include "kinds/dog/compression/DogModel.h"

#include "code/TextModel.h"
#include "kinds/dog/Packing.h"
#include "kinds/dog/compression/GeneModel.h"

#include <algorithm>

namespace stowpix::dog {
namespace {

class RecordCoder {
public:
    explicit RecordCoder(Coder &coder) : m_coder(coder) {}

    Record code(const Record &record)
    {
        // Chances that follow the corpus would favour the old layouts, but the game now writes only the newest.
        const bool isNewest =
            m_coder.flag(record.layout == Record::WithVersion && record.version == u"3", certain * 2 / 3);
        m_coded.layout =
            isNewest ? Record::WithVersion : Record::Layout(choice(record.layout, Record::Early + 1, Layouts));
        for (QString Record::*field : m_coded.fields())
            m_coded.*field = isNewest && field == &Record::version ? u"3"_s : codeField(field, record.*field);
        return m_coded;
    }

private:
    enum Question : int { Layouts, Version, Ages, DigitCount, FirstDigit, Personality };

    QString codeField(QString Record::*field, const QString &text)
    {
        if (field == &Record::version)
            return QString::number(choice(text.toInt(), 10, Version));
        if (field == &Record::gene || field == &Record::pairs)
            return codePacked(text, field == &Record::pairs);
        if (field == &Record::age)
            return ageWords
                .at(choice(int(std::find(ageWords.begin(), ageWords.end(), text) - ageWords.begin()), ageWords.size(),
                           Ages))
                .toString();
        if (field == &Record::personality)
            return codePersonality(text);
        if (field == &Record::name)
            return spelledOut(text, hashOf("name of a creation"));
        return codeNumber(text, field == &Record::progress ? 0 : field == &Record::lifespan ? 1 : 2);
    }

    /// One of a few values, asked about in turn.
    int choice(int value, int count, Question question, int detail = 0)
    {
        int coded = 0;
        while (coded < count - 1 &&
               m_choices.flag(coded < value, {0, detail}, {question}, hashOf(int(question), coded)))
            ++coded;
        return coded;
    }

    QString spelledOut(const QString &text, quint32 field)
    {
        return QString::fromStdString(TextModel(m_coder).text(text.toStdString(), field));
    }

    QString codePacked(const QString &packed, bool isPairs)
    {
        const GeneLayout layout{m_coded.version.toInt()};
        const std::string gene = unpack(packed);
        const bool fits = !isPairs || (int(gene.size()) == 2 * layout.pairs() && gene.find('|') == std::string::npos);
        if (!m_coder.flag(fits && pack(gene) == packed, certain - certain / 64))
            return spelledOut(packed, 0);
        return pack(isPairs ? codePairs(m_coder, layout, gene) : codeGene(m_coder, layout, gene));
    }

    QString codePersonality(const QString &digits)
    {
        const int count = 6 + choice(int(digits.size()) - 6, 2, DigitCount, m_coded.layout);
        QString coded;
        for (int place = 0; place < count; ++place) {
            const int digit = m_coder.isDecoding() ? 0 : digits[place].digitValue();
            coded += QString::number(choice(digit, 10, Question(Personality + place), int(coded.count(u'1')) == place));
        }
        return coded;
    }

    /// The game writes about seven digits, of which only the first can be foretold.
    QString codeNumber(const QString &text, int field)
    {
        constexpr QStringView marks = u".-,";
        constexpr int digitSort = 3, endSort = 4, otherSort = 5, longest = 100;
        QString coded;
        int digits = 0, lastSort = endSort;
        while (m_coder.require(coded.size() < longest)) {
            const QChar next = coded.size() < text.size() ? text[coded.size()] : QChar();
            const int wanted = next.isNull()          ? endSort
                               : next.isDigit()       ? digitSort
                               : marks.contains(next) ? int(marks.indexOf(next))
                                                      : otherSort;
            const bool hasPoint = coded.contains(u'.') || coded.contains(u',');
            const Contexts contexts{hashOf(digits, hasPoint, lastSort),
                                    hashOf(field, digits, hasPoint, lastSort, coded == u"0"),
                                    hashOf(hasPoint, lastSort)};
            lastSort = otherSort;
            for (const int sort : {digitSort, endSort, 0, 1, 2}) {
                if (m_numbers.flag(wanted == sort, contexts, {}, sort)) {
                    lastSort = sort;
                    break;
                }
            }
            if (lastSort == endSort)
                break;
            if (lastSort == otherSort) {
                coded += char16_t(m_coder.bits(next.unicode(), 7));
            } else if (lastSort == digitSort) {
                const int wantedDigit = std::max(0, next.digitValue());
                const int digit = coded.isEmpty() ? choice(wantedDigit, 10, FirstDigit, field)
                                                  : int(m_coder.uniform(wantedDigit, 10));
                digits += digits > 0 || digit > 0;
                coded += QString::number(digit);
            } else {
                coded += marks[lastSort];
            }
        }
        return coded;
    }

    Coder &m_coder;
    Predictor m_choices{m_coder, "dog/choices"}, m_numbers{m_coder, "dog/numbers"};
    Record m_coded;
};

} // namespace

Node DogModel::code(Coder &coder, const Format &, const Node &content) const
{
    const std::optional<Record> record = Record::parse(QString::fromStdString(content.text));
    if (!record && !coder.isDecoding())
        return {};
    return RecordCoder(coder).code(record.value_or(Record())).content();
}

} // namespace stowpix::dog
