#include "model/FlatTree.h"

#include "base/Limits.h"

#include <unordered_map>

// A node is its type, its key, and then its text, its children or its cells. Numbers take seven bits a byte, low bits
// first. A key is its place among the keys so far; the first unused place announces a new one, which follows.

namespace stowpix {
namespace {

class Flattener {
public:
    void add(const Node &node)
    {
        addNumber(node.type);
        const auto [key, isNew] = m_keys.try_emplace(node.key, quint32(m_keys.size()));
        addNumber(key->second);
        if (isNew)
            addText(node.key);
        if (node.hasText()) {
            addText(node.text);
        } else if (node.hasChildren()) {
            addNumber(quint32(node.children.size()));
            for (const Node &child : node.children)
                add(child);
        } else if (node.type == Node::Cells) {
            addNumber(node.grid->width);
            addNumber(node.grid->height);
            for (const quint32 cell : node.grid->cells)
                addNumber(cell);
        }
    }

    QByteArray bytes() const { return QByteArray::fromStdString(m_out); }

private:
    void addNumber(quint32 value)
    {
        for (; value >= 0x80; value >>= 7)
            m_out += char(value | 0x80);
        m_out += char(value);
    }

    void addText(std::string_view text)
    {
        addNumber(quint32(text.size()));
        m_out += text;
    }

    std::string m_out;
    std::unordered_map<std::string_view, quint32> m_keys;
};

class Unflattener {
public:
    explicit Unflattener(QByteArrayView bytes) : m_rest(bytes.data(), bytes.size()) {}

    Result<Node> tree()
    {
        Node root;
        read(root, 0);
        require(m_rest.empty());
        if (m_error)
            return fail(*m_error);
        return root;
    }

private:
    bool require(bool condition)
    {
        if (!condition && !m_error)
            m_error = {Error::Invalid, Text::tr("Its content is damaged.")};
        return !m_error;
    }

    bool requireWithin(Limit limit, qint64 amount)
    {
        if (amount > most(limit) && !m_error)
            m_error = past(limit);
        return !m_error;
    }

    quint32 number()
    {
        quint32 value = 0;
        for (int shift = 0; require(shift < 32 && !m_rest.empty()); shift += 7) {
            const auto byte = uchar(m_rest.front());
            m_rest.remove_prefix(1);
            value |= quint32(byte & 0x7f) << shift;
            if (byte < 0x80)
                break;
        }
        return value;
    }

    std::string_view text()
    {
        const size_t size = number();
        if (!require(size <= m_rest.size()))
            return {};
        const std::string_view text = m_rest.substr(0, size);
        m_rest.remove_prefix(size);
        return text;
    }

    void readCells(Node &node)
    {
        const quint32 width = number(), height = number();
        if (!requireWithin(Limit::ExpandedBytes, std::max(width, height)) ||
            !require(quint64(width) * height <= m_rest.size()) ||
            !requireWithin(Limit::Cells, m_cells += qint64(width) * height))
            return;
        Grid grid{int(width), int(height), std::vector<quint32>(size_t(width) * height)};
        for (quint32 &cell : grid.cells)
            cell = number();
        node.grid = std::make_shared<const Grid>(std::move(grid));
    }

    void readChildren(Node &node, int depth)
    {
        const quint32 count = number();
        if (!require(count <= m_rest.size() / 2) || !requireWithin(Limit::Values, m_values += count) ||
            !requireWithin(Limit::Nesting, depth + 1))
            return;
        node.children.resize(count);
        for (Node &child : node.children)
            read(child, depth + 1);
    }

    void read(Node &node, int depth)
    {
        const quint32 type = number(), key = number();
        if (key == m_keys.size())
            m_keys.push_back(text());
        if (!require(type <= Node::Cells && key < m_keys.size()) ||
            !requireWithin(Limit::ExpandedBytes, m_keyBytes += qint64(m_keys[key].size())))
            return;
        node.type = Node::Type(type);
        node.key = m_keys[key];
        if (node.hasText())
            node.text = text();
        else if (node.hasChildren())
            readChildren(node, depth);
        else if (node.type == Node::Cells)
            readCells(node);
    }

    std::string_view m_rest;
    std::vector<std::string_view> m_keys;
    qint64 m_values = 0, m_cells = 0, m_keyBytes = 0;
    std::optional<Error> m_error;
};

} // namespace

QByteArray flatten(const Node &root)
{
    Flattener flattener;
    flattener.add(root);
    return flattener.bytes();
}

Result<Node> unflatten(QByteArrayView bytes)
{
    return Unflattener(bytes).tree();
}

} // namespace stowpix
