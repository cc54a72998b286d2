#include "model/Node.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <utility>

namespace stowpix {
namespace {

template <typename T>
std::optional<T> wholeTextAs(const std::string &text)
{
    T value{};
    const char *end = text.data() + text.size();
    const auto [stop, error] = std::from_chars(text.data(), end, value);
    return error == std::errc() && stop == end ? std::optional(value) : std::nullopt;
}

} // namespace

Node Node::ofString(std::string key, std::string text)
{
    return {String, std::move(key), std::move(text)};
}

Node Node::ofInteger(std::string key, qint64 value)
{
    return {Number, std::move(key), std::to_string(value)};
}

Node Node::ofReal(std::string key, double value)
{
    std::array<char, 32> digits{};
    char *end = std::to_chars(digits.data(), digits.data() + digits.size(), value).ptr;
    return {Number, std::move(key), std::string(digits.data(), end)};
}

Node Node::ofBoolean(std::string key, bool value)
{
    return {Boolean, std::move(key), value ? "true" : "false"};
}

Node Node::ofGrid(std::string key, Grid grid)
{
    return {Cells, std::move(key), {}, {}, std::make_shared<const Grid>(std::move(grid))};
}

const Node *Node::find(std::string_view name) const
{
    const auto found = std::find_if(children.begin(), children.end(),
                                    [&](const Node &child) { return child.key == name && child.type != Markup; });
    return found == children.end() ? nullptr : &*found;
}

Node *Node::find(std::string_view name)
{
    return const_cast<Node *>(std::as_const(*this).find(name));
}

const Node &Node::operator[](std::string_view name) const
{
    static const Node missing;
    const Node *found = find(name);
    return found ? *found : missing;
}

std::optional<qint64> Node::integer() const
{
    if (const auto value = wholeTextAs<qint64>(text))
        return value;
    constexpr double exactUpTo = 0x1p53;
    const auto value = real();
    if (value && std::abs(*value) <= exactUpTo && *value == std::trunc(*value))
        return qint64(*value);
    return {};
}

std::optional<double> Node::real() const
{
    const auto value = wholeTextAs<double>(text);
    return value && std::isfinite(*value) ? value : std::nullopt;
}

bool Node::operator==(const Node &other) const
{
    return type == other.type && key == other.key && text == other.text && children == other.children &&
           (grid == other.grid || (grid && other.grid && *grid == *other.grid));
}

} // namespace stowpix
