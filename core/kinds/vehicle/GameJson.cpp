#include "kinds/vehicle/GameJson.h"

#include "base/Compression.h"

#include <algorithm>

namespace stowpix::vehicle {
namespace {

bool isGzip(const Input &input)
{
    return input.bytes().startsWith("\x1f\x8b");
}

} // namespace

bool mentionsMember(Input &input, std::initializer_list<QLatin1String> names)
{
    if (isGzip(input)) {
        Input expanded(expand(input.bytes(), Packing::Gzip).value_or(QByteArray()));
        return !isGzip(expanded) && mentionsMember(expanded, names);
    }
    if (input.opening() != u'{' && input.opening() != u'[')
        return false;
    return std::any_of(names.begin(), names.end(),
                       [&](QLatin1String name) { return input.text().contains(u'"' + name + u'"'); });
}

Result<Node> takeGameJson(Input &input)
{
    if (!isGzip(input))
        return std::move(input.json());
    TRY_LET(bytes, expand(input.bytes(), Packing::Gzip));
    return std::move(Input(bytes).json());
}

} // namespace stowpix::vehicle
