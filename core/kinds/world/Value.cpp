#include "kinds/world/Value.h"

#include "base/Text.h"

#include <QStringList>

#include <cmath>

namespace stowpix::world {

Value::Value(std::string_view spelling)
{
    constexpr size_t longestTyped = 200;
    if (spelling.size() > longestTyped)
        return;
    QByteArray text = QByteArray(spelling.data(), qsizetype(spelling.size())).trimmed().toLower();
    if (text == "true" || text == "false") {
        type = Boolean;
        return;
    }
    const bool isBracketed = text.startsWith('(') && text.endsWith(')'); // As Unity prints vectors.
    std::vector<double> parts;
    for (const QByteArray &part : (isBracketed ? text.sliced(1).chopped(1) : text).split(',')) {
        bool isNumber = false;
        parts.push_back(part.trimmed().toDouble(&isNumber));
        if (!isNumber || !std::isfinite(parts.back()))
            return;
    }
    type = parts.size() == 4                   ? Quaternion
           : parts.size() == 3                 ? Vector
           : parts.size() == 1 && !isBracketed ? Number
                                               : Words;
    if (type != Words)
        numbers = std::move(parts);
}

QString Value::nameOf(Type type)
{
    static const QStringList names{u"text"_s, u"number"_s, u"boolean"_s, u"vector"_s, u"quaternion"_s};
    return names[type];
}

QString Value::titleOf(Type type)
{
    switch (type) {
    case Number:
        return Text::tr("number");
    case Boolean:
        return Text::tr("boolean");
    case Vector:
        return Text::tr("vector");
    case Quaternion:
        return Text::tr("quaternion");
    default:
        return Text::tr("text");
    }
}

} // namespace stowpix::world
