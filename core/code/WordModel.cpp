#include "code/WordModel.h"

#include <algorithm>

namespace stowpix {
namespace {

constexpr size_t mostFollowers = 12, mostWordOffers = 16;

enum WordSource : quint8 { Earlier, Learned };

} // namespace

WordModel::WordModel(Coder &coder, const std::string &name, TextModel &speller)
    : m_coder(coder), m_speller(speller), m_vocabulary(coder.tables().vocabulary(name)),
      m_tutor(coder.tables().tutor(name)), m_offers(coder, name + "-offer"), m_sources(coder, name + "-source"),
      m_places(coder, name + "-place"), m_ages(coder, name + "-age")
{
}

std::string WordModel::word(const std::string &value, const Contexts &contexts, quint32 field)
{
    const std::optional<quint32> offered = codeOffers(value, contexts);
    const quint32 word = offered ? *offered : codeUnexpected(value, contexts, field);
    for (int i = 0; i < contexts.size(); ++i) {
        std::vector<quint32> &followers = m_followers[hashOf(i, contexts[i])];
        std::erase(followers, word);
        followers.insert(followers.begin(), word);
        followers.resize(std::min(followers.size(), mostFollowers));
    }
    m_coder.work(4 * contexts.size());
    return use(word);
}

std::string WordModel::unexpectedWord(const std::string &value, const Contexts &contexts, quint32 field)
{
    return use(codeUnexpected(value, contexts, field));
}

std::optional<quint32> WordModel::codeOffers(const std::string &value, const Contexts &contexts)
{
    std::vector<const std::vector<quint32> *> lists;
    for (int i = 0; i < contexts.size(); ++i)
        lists.push_back(&m_followers[hashOf(i, contexts[i])]);

    std::vector<quint32> refused;
    for (size_t source = 0; source < lists.size(); ++source) {
        for (const quint32 word : *lists[source]) {
            if (refused.size() == mostWordOffers || std::count(refused.begin(), refused.end(), word) != 0)
                continue;
            quint32 votes = 0;
            Contexts about;
            for (int i = 0; i < contexts.size(); ++i) {
                votes = votes * 3 + (lists[i]->empty() ? 0 : lists[i]->front() == word ? 1 : 2);
                about.add(hashOf(contexts[i], m_words[word].hash));
            }
            const int rank = int(refused.size());
            const quint32 broadest = contexts[contexts.size() - 1];
            about.add(hashOf(votes, rank));
            about.add(hashOf(votes, rank, broadest));
            about.add(hashOf(rank, contexts[0]));
            about.add(hashOf(source, rank, lists[source]->size()));
            if (m_offers.flag(value == m_words[word].text, about,
                              {rank, int(source) * 2 + (lists[source]->size() > 1)}))
                return word;
            refused.push_back(word);
        }
    }
    return {};
}

quint32 WordModel::codeUnexpected(const std::string &value, const Contexts &contexts, quint32 field)
{
    Contexts about = contexts;
    about.add(0);
    const auto known = m_known.find(value);
    const auto learned = m_vocabulary.places.find(value);
    const bool isLearned = learned != m_vocabulary.places.end();

    std::string text;
    if (m_sources.flag(isLearned, about, {Learned}, Learned)) {
        const quint64 place = m_places.number(isLearned ? learned->second + 1 : 0, about) - 1;
        if (m_coder.require(place < m_vocabulary.words.size()))
            text = m_vocabulary.words[place];
        if (!m_known.contains(text))
            m_speller.remember(text, field);
    } else if (!m_words.empty() && m_sources.flag(known != m_known.end(), about, {Earlier}, Earlier)) {
        const auto found =
            m_coder.isDecoding() ? m_byAge.rbegin() : std::find(m_byAge.rbegin(), m_byAge.rend(), known->second);
        const quint64 age = m_ages.number(found - m_byAge.rbegin(), about);
        return m_coder.require(age < m_byAge.size()) ? m_byAge[m_byAge.size() - 1 - age] : 0;
    } else {
        text = m_speller.text(value, field);
    }

    const auto [place, isNew] = m_known.try_emplace(text, quint32(m_words.size()));
    if (isNew) {
        m_byAge.push_back(place->second);
        m_words.push_back({text, hashOf(text)});
        if (m_tutor)
            m_tutor->noteWord(text);
    }
    return place->second;
}

const std::string &WordModel::use(quint32 word)
{
    const auto found = std::find(m_byAge.rbegin(), m_byAge.rend(), word);
    m_coder.work((found - m_byAge.rbegin()) / 16);
    std::rotate(m_byAge.rbegin(), found, found + 1);
    m_coder.spend(Limit::ExpandedBytes, m_words[word].text.size());
    return m_words[word].text;
}

} // namespace stowpix
