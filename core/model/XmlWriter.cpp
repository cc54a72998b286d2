#include "model/CellText.h"
#include "model/Xml.h"

#include <algorithm>

namespace stowpix {
namespace {

void appendEscaped(QByteArray &out, std::string_view text, bool inAttribute)
{
    for (const char c : text) {
        if (c == '&')
            out += "&amp;";
        else if (c == '<')
            out += "&lt;";
        else if (c == '>')
            out += "&gt;";
        else if (c == '"' && inAttribute)
            out += "&quot;";
        else if (c == '\r' || (inAttribute && (c == '\n' || c == '\t')))
            out += "&#" + QByteArray::number(c) + ';';
        else
            out += c;
    }
}

bool isInside(const Node &child)
{
    return child.type != Node::Attribute && (child.type != Node::Markup || child.key.empty());
}

void appendElement(QByteArray &out, const Node &element, int depth)
{
    const std::vector<Node> &children = element.children;
    out.append('<').append(QByteArrayView(element.key));
    for (const Node &child : children) {
        if (child.type == Node::Attribute) {
            out.append(' ').append(QByteArrayView(child.key)).append("=\"");
            appendEscaped(out, child.text, true);
            out += '"';
        }
    }
    if (std::none_of(children.begin(), children.end(), isInside)) {
        out += "/>";
        return;
    }
    out += '>';
    const bool indents =
        std::none_of(children.begin(), children.end(), [](const Node &child) { return child.type == Node::String; });
    for (const Node &child : children) {
        if (!isInside(child))
            continue;
        if (indents)
            out.append('\n').append(child.grid ? 0 : depth + 1, ' ');
        if (child.type == Node::Element)
            appendElement(out, child, depth + 1);
        else if (child.type == Node::Markup)
            out += QByteArrayView(child.text);
        else if (child.type == Node::Cells)
            appendCells(out, *child.grid, ",\n");
        else
            appendEscaped(out, child.text, false);
    }
    if (indents)
        out.append('\n').append(children.back().grid ? 0 : depth, ' ');
    out.append("</").append(QByteArrayView(element.key)).append('>');
}

void appendOuterMarkup(QByteArray &out, const Node &root, std::string_view place)
{
    for (const Node &child : root.children) {
        if (child.type == Node::Markup && child.key == place)
            out.append(QByteArrayView(child.text)).append('\n');
    }
}

void replaceCellsWithText(Node &node)
{
    if (node.type == Node::Cells)
        node = Node::ofString(node.key, "0");
    for (Node &child : node.children)
        replaceCellsWithText(child);
}

} // namespace

QByteArray writeXml(const Node &root)
{
    QByteArray out = "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n";
    appendOuterMarkup(out, root, "before");
    appendElement(out, root, 0);
    out += '\n';
    appendOuterMarkup(out, root, "after");
    return out;
}

bool isXml(const Node &root)
{
    Node outline = root;
    replaceCellsWithText(outline);
    const Result<Node> again = readXml(writeXml(outline));
    return again && *again == outline;
}

} // namespace stowpix
