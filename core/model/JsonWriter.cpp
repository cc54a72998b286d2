#include "model/CellText.h"
#include "model/Json.h"

#include <algorithm>

namespace stowpix {
namespace {

void appendJsonString(QByteArray &out, std::string_view text)
{
    out += '"';
    for (const char c : text) {
        if (c == '"' || c == '\\')
            out.append('\\').append(c);
        else if (c == '\n')
            out += "\\n";
        else if (uchar(c) < ' ')
            out += "\\u00" + QByteArray(1, c).toHex();
        else
            out += c;
    }
    out += '"';
}

void appendJson(QByteArray &out, const Node &node, JsonLayout layout, int depth)
{
    if (node.type == Node::Null) {
        out += "null";
    } else if (node.type == Node::Boolean || node.type == Node::Number) {
        out += QByteArrayView(node.text);
    } else if (node.hasText()) {
        appendJsonString(out, node.text);
    } else if (node.type == Node::Cells) {
        out += '[';
        appendCells(out, *node.grid, layout == JsonLayout::Indented ? ",\n" : ",");
        out += ']';
    } else {
        const bool isArray = node.type == Node::Array;
        // Containers of plain values stay on one line, which keeps positions and colours readable.
        const bool breaks = layout == JsonLayout::Indented &&
                            std::any_of(node.children.begin(), node.children.end(),
                                        [](const Node &child) { return !child.children.empty() || child.grid; });
        out += isArray ? '[' : '{';
        for (const Node &child : node.children) {
            if (&child != node.children.data())
                out += layout == JsonLayout::Indented && !breaks ? ", " : ",";
            if (breaks)
                out.append('\n').append(depth + 1, '\t');
            if (!isArray) {
                appendJsonString(out, child.key);
                out += layout == JsonLayout::Indented ? ": " : ":";
            }
            appendJson(out, child, layout, depth + 1);
        }
        if (breaks)
            out.append('\n').append(depth, '\t');
        out += isArray ? ']' : '}';
    }
}

bool isJsonNumber(std::string_view text)
{
    const auto skip = [&](std::string_view marks) {
        const bool found = !text.empty() && marks.find(text.front()) != std::string_view::npos;
        text.remove_prefix(found ? 1 : 0);
        return found;
    };
    const auto skipDigits = [&] {
        const size_t count = std::min(text.find_first_not_of("0123456789"), text.size());
        text.remove_prefix(count);
        return count > 0;
    };
    skip("-");
    if (!skip("0") && !skipDigits())
        return false;
    if (skip(".") && !skipDigits())
        return false;
    if (skip("eE")) {
        skip("+-");
        return skipDigits() && text.empty();
    }
    return text.empty();
}

} // namespace

QByteArray writeJson(const Node &root, JsonLayout layout)
{
    QByteArray out;
    appendJson(out, root, layout, 0);
    if (layout == JsonLayout::Indented)
        out += '\n';
    return out;
}

bool isJson(const Node &root)
{
    if (!QByteArrayView(root.key).isValidUtf8())
        return false;
    switch (root.type) {
    case Node::Null:
    case Node::Cells:
        return true;
    case Node::Boolean:
        return root.text == "true" || root.text == "false";
    case Node::Number:
        return isJsonNumber(root.text);
    case Node::String:
        return QByteArrayView(root.text).isValidUtf8();
    case Node::Array:
    case Node::Object:
        return std::all_of(root.children.begin(), root.children.end(), [&](const Node &child) {
            return (root.type == Node::Object || child.key.empty()) && isJson(child);
        });
    default:
        return false;
    }
}

} // namespace stowpix
