#include "kinds/plot/Field.h"

#include "kinds/plot/Items.h"
#include "model/Json.h"

#include <algorithm>
#include <cmath>

namespace stowpix::plot {
namespace {

constexpr int radix = 94;
constexpr qint64 colourCodes = 1 << 24;

qint64 numberCodes(const Field &field)
{
    return field.capacity() - qint64(field.values.size());
}

double numberFor(const Field &field, qint64 code)
{
    const double number = field.lowest + double(code) * field.step;
    // Steps such as 0.1 leave a trace of binary rounding.
    return number == std::trunc(number) ? number : QString::number(number, 'f', 7).toDouble();
}

Node numberNode(const std::string &key, double number)
{
    const bool isWhole = number == std::trunc(number) && std::abs(number) <= 0x1p53;
    return isWhole ? Node::ofInteger(key, qint64(number)) : Node::ofReal(key, number);
}

std::optional<qint64> colourCode(const Node &colour)
{
    qint64 code = 0;
    for (const char *channel : channelNames) {
        const qint64 value = member(colour, channel).integer().value_or(-1);
        if (value < 0 || value > 255)
            return {};
        code = 256 * code + value;
    }
    return colour.children.size() == channelNames.size() ? std::optional(code) : std::nullopt;
}

std::optional<qint64> codeFor(const Field &field, const Node &value)
{
    if (field.isColour)
        return colourCode(value);
    const std::optional<double> number = value.real();
    const auto listed = std::ranges::find_if(field.values, [&](const Node &known) {
        return number ? known.real() == number : known.type == value.type && known.text == value.text;
    });
    if (listed != field.values.end())
        return field.capacity() - 1 - (listed - field.values.begin());
    if (!number)
        return {};
    const double code = std::round((*number - field.lowest) / field.step);
    if (code < 0 || code >= double(numberCodes(field)) || numberFor(field, qint64(code)) != *number)
        return {};
    return qint64(code);
}

QString misfit(const Field &field, Node value)
{
    value.key.clear();
    const QString name = QString::fromStdString(field.name),
                  shown = tidyName(QString::fromUtf8(writeJson(value).left(80)));
    if (field.isColour)
        return Text::tr("%1 is %2, but its field holds r, g and b as whole numbers from 0 to 255.").arg(name, shown);
    if (!field.values.empty())
        return Text::tr("%1 is %2, which the schema does not list.").arg(name, shown);
    const auto spelled = [](double number) { return QString::fromStdString(numberNode({}, number).text); };
    return Text::tr("%1 is %2, but its field holds %3 to %4 in steps of %5.")
        .arg(name, shown, spelled(field.lowest), spelled(numberFor(field, field.capacity() - 1)), spelled(field.step));
}

} // namespace

qint64 Field::capacity() const
{
    qint64 codes = 1;
    for (int digit = 0; digit < width; ++digit)
        codes *= radix;
    return codes;
}

Status Field::write(const Node &value, QByteArray &out) const
{
    const std::optional<qint64> code = codeFor(*this, value);
    if (!code)
        return fail(misfit(*this, value));
    for (qint64 place = capacity() / radix; place > 0; place /= radix)
        out += char('!' + *code / place % radix);
    return {};
}

std::optional<Node> Field::read(std::string_view digits) const
{
    qint64 code = 0;
    for (const char digit : digits)
        code = radix * code + (digit - '!');
    if (isColour) {
        if (code >= colourCodes)
            return {};
        return Node{Node::Object,
                    name,
                    {},
                    {Node::ofInteger("r", code >> 16), Node::ofInteger("g", code >> 8 & 255),
                     Node::ofInteger("b", code & 255)}};
    }
    if (code < numberCodes(*this))
        return numberNode(name, numberFor(*this, code));
    const Node &listed = values[capacity() - 1 - code];
    return Node{listed.type, name, listed.text};
}

} // namespace stowpix::plot
