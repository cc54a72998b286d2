#pragma once

#include "code/Chooser.h"
#include "code/TextModel.h"

#include <map>

namespace stowpix {

/// Codes strings that come again and again, such as keys or block ids. It first offers the words that followed the
/// same contexts, then points into a learned vocabulary or the stream's earlier words, and else spells it out.
/// The trainer puts into the vocabulary each word that it meets in several games.
class WordModel {
public:
    /// `name` is as for a `Predictor`. `speller` spells the new words.
    WordModel(Coder &coder, const std::string &name, TextModel &speller);

    /// Give up to 12 contexts, always as many. `field` is for the speller.
    std::string word(const std::string &value, const Contexts &contexts, quint32 field = 0);

    /// The same without the offers, for a model that has tried candidates of its own. Use one function or the other.
    std::string unexpectedWord(const std::string &value, const Contexts &contexts, quint32 field = 0);

    /// Each word of the stream has its own id, which is nearly always the same in other streams.
    /// A word not yet met has `Chooser::noHint`.
    static constexpr quint32 lowestId = 1U << 31;
    quint32 idOf(const std::string &word) const;
    const std::string &wordOf(quint32 id);

    bool isLearned(const std::string &word) const { return m_vocabulary.places.contains(word); }

    /// Makes a word known that was coded some other way, and gives its id.
    quint32 adopt(const std::string &word);

private:
    Coder &m_coder;
    TextModel &m_speller;
    const Vocabulary &m_vocabulary;
    Tutor *m_tutor;
    Chooser m_chooser;
    Predictor m_sources, m_places, m_ages;
    std::map<std::string, quint32> m_ids;
    std::map<quint32, std::string> m_words;
    std::vector<quint32> m_byAge; ///< Those last pointed to or spelled come last.
};

} // namespace stowpix
