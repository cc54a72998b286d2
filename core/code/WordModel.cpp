#include "code/WordModel.h"

#include <algorithm>

namespace stowpix {
namespace {

enum WordSource : quint8 { Earlier, Learned };

} // namespace

WordModel::WordModel(Coder &coder, const std::string &name, TextModel &speller)
    : m_coder(coder), m_speller(speller), m_vocabulary(coder.tables().vocabulary(name)),
      m_tutor(coder.tables().tutor(name)), m_chooser(coder, name + "-offer"), m_sources(coder, name + "-source"),
      m_places(coder, name + "-place"), m_ages(coder, name + "-age")
{
}

std::string WordModel::word(const std::string &value, const Contexts &contexts, quint32 field)
{
    const std::optional<quint32> id = m_chooser.choose(idOf(value), {contexts, {}, contexts, {contexts[0]}});
    std::string coded = id ? wordOf(*id) : unexpectedWord(value, contexts, field);
    m_chooser.learn(id ? *id : adopt(coded));
    return coded;
}

std::string WordModel::unexpectedWord(const std::string &value, const Contexts &contexts, quint32 field)
{
    Contexts about = contexts;
    about.add(0);

    std::string coded;
    if (m_sources.flag(isLearned(value), about, {Learned}, Learned)) {
        const quint64 place = m_places.number(isLearned(value) ? m_vocabulary.places.at(value) + 1 : 0, about) - 1;
        if (!m_coder.require(place < m_vocabulary.words.size()))
            return {};
        coded = m_vocabulary.words[place];
        m_coder.spend(Limit::ExpandedBytes, coded.size());
        if (!m_ids.contains(coded))
            m_speller.remember(coded, field);
    } else if (!m_byAge.empty() && m_sources.flag(m_ids.contains(value), about, {Earlier}, Earlier)) {
        const auto latest = m_byAge.rbegin();
        const auto found = m_coder.isDecoding() ? latest : std::find(latest, m_byAge.rend(), idOf(value));
        const quint64 age = m_ages.number(found - latest, about);
        if (!m_coder.require(age < m_byAge.size()) || !m_coder.work(age / 16))
            return {};
        std::rotate(latest, latest + qsizetype(age), latest + qsizetype(age) + 1);
        return wordOf(m_byAge.back());
    } else {
        coded = m_speller.text(value, field);
    }
    adopt(coded);
    return coded;
}

quint32 WordModel::idOf(const std::string &word) const
{
    const auto found = m_ids.find(word);
    return found == m_ids.end() ? Chooser::noHint : found->second;
}

const std::string &WordModel::wordOf(quint32 id)
{
    const std::string &word = m_words[id];
    m_coder.spend(Limit::ExpandedBytes, word.size());
    return word;
}

quint32 WordModel::adopt(const std::string &word)
{
    const auto [found, isNew] = m_ids.try_emplace(word);
    if (isNew) {
        if (m_tutor)
            m_tutor->noteWord(word);
        quint32 id = hashOf(word) | lowestId;
        while (m_coder.work(16) && (id == Chooser::noHint || !m_words.try_emplace(id, word).second))
            id = hashOf(id, m_words.size()) | lowestId;
        m_byAge.push_back(found->second = id);
    }
    return found->second;
}

} // namespace stowpix
