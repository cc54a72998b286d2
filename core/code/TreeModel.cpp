#include "code/TreeModel.h"

#include "code/WordModel.h"

namespace stowpix {

class TreeModel::Walker {
public:
    explicit Walker(Coder &coder)
        : m_coder(coder), m_text(coder), m_keys(coder, "general/key", m_text), m_values(coder, "general/value", m_text),
          m_cells(coder, "general/cell")
    {
    }

    /// Codes a node, or the end of its parent for null.
    std::optional<Node> node(const Node *given, quint32 parent, quint32 previous, int depth)
    {
        static const Node none;
        const std::string label =
            m_keys.word(given ? char('a' + given->type) + given->key : "", {hashOf(parent, previous), parent});
        if (label.empty() || !m_coder.spend(Limit::Values, 1) ||
            !m_coder.require(label[0] >= 'a' && label[0] <= 'a' + Node::Cells && depth <= most(Limit::Nesting)))
            return {};
        const Node &value = given ? *given : none;
        Node coded{Node::Type(label[0] - 'a'), label.substr(1)};
        const quint32 field = hashOf(coded.key.empty() ? parent : 0, coded.key);
        if (coded.hasText()) {
            coded.text = m_values.word(value.text, {hashOf(field, previous), field}, field);
        } else if (coded.hasChildren()) {
            for (quint32 last = 0;; last = hashOf(coded.children.back().key)) {
                const size_t i = coded.children.size();
                auto child = node(i < value.children.size() ? &value.children[i] : nullptr, field, last, depth + 1);
                if (!child)
                    break;
                coded.children.push_back(std::move(*child));
            }
        } else if (coded.type == Node::Cells) {
            coded.grid = std::make_shared<const Grid>(grid(value.grid ? *value.grid : Grid()));
        }
        return coded;
    }

private:
    Grid grid(const Grid &value)
    {
        const quint64 width = m_cells.number(value.width, {-1, -1, -1});
        const quint64 height = m_cells.number(value.height, {-2, -2, -2});
        if (!m_coder.require(std::max(width, height) <= quint64(most(Limit::Cells))) ||
            !m_coder.spend(Limit::Cells, width * height))
            return {};
        Grid coded{int(width), int(height), std::vector<quint32>(width * height)};
        for (size_t i = 0; i < coded.cells.size() && m_coder.ok(); ++i) {
            const quint32 west = i > 0 ? coded.cells[i - 1] : 0, north = i >= width ? coded.cells[i - width] : 0;
            coded.cells[i] =
                quint32(m_cells.number(m_coder.isDecoding() ? 0 : value.cells[i], {0, west, hashOf(west, north)}));
        }
        return coded;
    }

    Coder &m_coder;
    TextModel m_text;
    WordModel m_keys, m_values;
    Predictor m_cells;
};

TreeModel::TreeModel(Coder &coder) : m_walker(std::make_unique<Walker>(coder)) {}

TreeModel::~TreeModel() = default;

Node TreeModel::tree(const Node &value)
{
    return m_walker->node(&value, 0, 0, 0).value_or(Node());
}

} // namespace stowpix
