#include "code/TreeModel.h"

#include "code/GridModel.h"
#include "code/ValueModel.h"

namespace stowpix {
namespace {

/// The items of an array up to this place are told apart, as in [x, y] or [r, g, b, a].
constexpr size_t namedItems = 4;

/// A node's label is a digit for its type, then its key. An empty label ends its parent.
constexpr char firstTypeDigit = '0';

} // namespace

class TreeModel::Walker {
public:
    explicit Walker(Coder &coder)
        : m_coder(coder), m_speller(coder), m_labels(coder, "general/label", m_speller),
          m_values(coder, m_speller, m_facts), m_grids(coder, m_facts)
    {
    }

    /// A node whose children are being coded, as hashes.
    struct Parent {
        quint32 key = 0, field = 0, subject = 0;
        int depth = 0;
        quint32 record = 0;    ///< Its values so far.
        quint32 labels = 0;    ///< Its children's labels so far.
        quint32 lastLabel = 0; ///< And the last of them.
        size_t count = 0;
        bool hasSubject = false;
    };

    /// Codes the parent's next child, or its end for null.
    std::optional<Node> child(const Node *given, Parent &parent)
    {
        const std::string label = codeLabel(given, parent);
        if (label.empty() || !m_coder.spend(Limit::Values, 1) ||
            !m_coder.require(label[0] >= firstTypeDigit && label[0] <= firstTypeDigit + Node::Cells))
            return {};
        static const Node nothing;
        const Node &value = given ? *given : nothing;
        Node coded{Node::Type(label[0] - firstTypeDigit), label.substr(1)};

        const bool isItem = coded.key.empty();
        const size_t index = coded.hasText() ? std::min(parent.count, namedItems) : 0;
        const quint32 key = isItem ? hashOf(parent.key, index) : hashOf(coded.key);
        const quint32 field = hashOf(isItem ? parent.field : parent.key, key);
        if (coded.hasText()) {
            coded.text = m_values.value(value.text, {key, field, parent.subject, parent.record});
            noteValue(parent);
        } else if (coded.hasChildren()) {
            codeChildren(value, coded, {key, field, parent.subject, parent.depth + 1});
        } else if (coded.type == Node::Cells) {
            coded.grid = m_grids.grid(value.grid.get(), field);
        }
        parent.lastLabel = hashOf(label);
        parent.labels = hashOf(parent.labels, parent.lastLabel);
        ++parent.count;
        return coded;
    }

private:
    std::string codeLabel(const Node *given, const Parent &parent)
    {
        const quint32 after = hashOf(parent.key, parent.lastLabel);
        const quint32 twinCount = m_lastCounts[parent.field];
        return m_labels.word(given ? char(firstTypeDigit + given->type) + given->key : std::string(),
                             {after, hashOf(parent.field, parent.labels), hashOf(after, m_values.recent()),
                              hashOf(after, parent.field, parent.subject),
                              hashOf(parent.labels, parent.field, parent.subject),
                              hashOf(after, parent.field, twinCount == parent.count), parent.lastLabel, parent.key},
                             hashOf("label"));
    }

    /// A record's first word, such as its name or type, says most about what follows.
    void noteValue(Parent &parent) const
    {
        parent.record = hashOf(parent.record, m_values.recent());
        if (!parent.hasSubject && m_values.recent() >= WordModel::lowestId) {
            parent.subject = m_values.recent();
            parent.hasSubject = true;
        }
    }

    void codeChildren(const Node &value, Node &coded, Parent parent)
    {
        m_coder.requireWithin(Limit::Nesting, parent.depth);
        while (auto next =
                   child(parent.count < value.children.size() ? &value.children[parent.count] : nullptr, parent))
            coded.children.push_back(std::move(*next));
        m_lastCounts[parent.field] = quint32(parent.count);
    }

    Coder &m_coder;
    Facts m_facts;
    TextModel m_speller;
    WordModel m_labels;
    ValueModel m_values;
    GridModel m_grids;
    Memo<quint32> m_lastCounts; ///< How many children each field had the last time.
};

TreeModel::TreeModel(Coder &coder) : m_walker(std::make_unique<Walker>(coder)) {}

TreeModel::~TreeModel() = default;

Node TreeModel::tree(const Node &value, quint32 sort)
{
    Walker::Parent top{sort, sort};
    return m_walker->child(&value, top).value_or(Node());
}

} // namespace stowpix
