#include "kinds/vehicle/code/SpellingModel.h"

#include "kinds/vehicle/Conversion.h"

#include <algorithm>
#include <numeric>

namespace stowpix::vehicle {
namespace {

constexpr size_t mostOfferedForms = 12;
constexpr char firstSpelling = 'a', lastSpelling = 'd';

/// A blank is an `Attribute`, which JSON never holds. Its text is a letter that says how to spell the value.
Node blankFor(const std::string &key, char spelling)
{
    return {Node::Attribute, key, std::string(1, spelling)};
}

/// What goes into a blank, or a `Null` node if there is no such blank.
Node filling(const Node &blank, const Block &block, const Part &part)
{
    const std::string &key = blank.key;
    const int spelling = blank.text.size() == 1 ? blank.text[0] - firstSpelling : -1;
    if (key == "x" || key == "y" || key == "z")
        return {Node::Number, key, std::to_string(block.position[key[0] - 'x']) + (spelling == 0 ? ".0" : "")};
    if (key == "r" || key == "orthoRotation")
        return Node::ofInteger(key, key == "r" ? block.rotation : rotations[block.rotation].packed);
    if (key != "t" && key != "block" && key != "m_BlockType")
        return {};
    if (spelling == 0 || spelling == 1)
        return Node::ofString(key, spelling == 1 && part.stock ? std::string(part.stock->enumName) : part.name);
    return {spelling == 2 ? Node::Number : Node::String, key, std::to_string(part.id.value_or(0))};
}

Node filledIn(const Node &form, const Block &block, const Part &part)
{
    if (form.type == Node::Attribute)
        return filling(form, block, part);
    Node json{form.type, form.key, form.text, {}, form.grid};
    json.children.reserve(form.children.size());
    for (const Node &child : form.children)
        json.children.push_back(filledIn(child, block, part));
    return json;
}

Node formOf(Node json, const Block &block, const Part &part)
{
    for (char spelling = firstSpelling; spelling <= lastSpelling && json.hasText(); ++spelling) {
        if (Node blank = blankFor(json.key, spelling); filling(blank, block, part) == json)
            return blank;
    }
    for (Node &child : json.children)
        child = formOf(std::move(child), block, part);
    return json;
}

/// Counts a block against the limits, since a short stream can repeat a long form.
bool spendOn(Coder &coder, const Node &json)
{
    const size_t cells = json.grid ? json.grid->cells.size() : 0;
    return coder.spend(Limit::Values, 1) &&
           coder.spend(Limit::ExpandedBytes, json.key.size() + json.text.size() + 4 * cells) && coder.work(8) &&
           std::all_of(json.children.begin(), json.children.end(),
                       [&](const Node &child) { return spendOn(coder, child); });
}

} // namespace

SpellingModel::SpellingModel(Coder &coder, TreeModel &trees, bool isSnapshot)
    : m_coder(coder), m_trees(trees), m_offers(coder, "vehicle/form"), m_changes(coder, "vehicle/form-change")
{
    const Part part = partOf(0, {});
    if (isSnapshot)
        m_forms.push_back(formOf(snapshotBlock(0, part.name, {}, 0), {}, part));
    for (char spelling = firstSpelling; spelling <= lastSpelling && !isSnapshot; ++spelling)
        m_forms.push_back(formOf(rawTechBlock(blankFor({}, spelling), {}, 0), {}, part));
    m_latest.resize(m_forms.size());
    std::iota(m_latest.begin(), m_latest.end(), 0);
}

Node SpellingModel::code(const Node &json, const Block &block, const Part &part)
{
    const bool isNewPart = size_t(block.part) == m_formOfPart.size();
    if (isNewPart)
        m_formOfPart.push_back(m_latest.front());
    size_t &form = m_formOfPart[block.part];
    std::vector<size_t> offers{form};
    std::copy_if(m_latest.begin(), m_latest.end(), std::back_inserter(offers),
                 [&](size_t each) { return each != form; });

    const int sort = !part.stock ? 2 : part.name == part.stock->enumName;
    const auto isChosen = [&](size_t offer, int rank) {
        const bool fits = !m_coder.isDecoding() && filledIn(m_forms[offer], block, part) == json;
        return m_offers.flag(fits,
                             {hashOf(isNewPart, sort, rank),
                              hashOf(isNewPart, sort, rank, std::min<size_t>(offer, 4), block.part == 0),
                              hashOf(rank, offer == m_latest.front(), m_hasNewForms), hashOf(rank, part.name)},
                             {rank, isNewPart});
    };
    size_t rank = 0;
    while (rank < offers.size() && !isChosen(offers[rank], int(rank)))
        ++rank;
    if (rank == offers.size()) {
        m_forms.push_back(codeNewForm(formOf(json, block, part)));
        m_hasNewForms = true;
    }
    form = rank < offers.size() ? offers[rank] : m_forms.size() - 1;

    std::erase(m_latest, form);
    m_latest.insert(m_latest.begin(), form);
    m_latest.resize(std::min(m_latest.size(), mostOfferedForms));
    Node coded = filledIn(m_forms[form], block, part);
    spendOn(m_coder, coded);
    return coded;
}

/// A new form mostly has the members of the last one, with another skin or setting.
Node SpellingModel::codeNewForm(const Node &form)
{
    Node coded = m_forms[m_latest.front()];
    const auto sameKey = [](const Node &a, const Node &b) { return a.key == b.key; };
    if (!m_changes.flag(std::ranges::equal(form.children, coded.children, sameKey), {0, 0}))
        return m_trees.tree(form);
    for (size_t i = 0; i < coded.children.size() && m_coder.ok(); ++i) {
        Node member = m_coder.isDecoding() ? Node() : form.children[i];
        if (!m_changes.flag(member != coded.children[i], {1, hashOf(coded.children[i].key)}))
            continue;
        member.key.clear();
        member = m_trees.tree(member);
        member.key = coded.children[i].key;
        coded.children[i] = std::move(member);
    }
    return coded;
}

} // namespace stowpix::vehicle
