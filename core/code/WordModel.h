#pragma once

#include "code/TextModel.h"

#include <optional>

namespace stowpix {

/// Codes strings that come again and again, such as keys or block ids. It first offers the words that last followed
/// the same contexts, then points into the stream's earlier words or a learned vocabulary, and else spells it out.
/// The trainer puts into the vocabulary each word that it meets in several games.
class WordModel {
public:
    /// `name` is as for a `Predictor`. `speller` spells the new words.
    WordModel(Coder &coder, const std::string &name, TextModel &speller);

    /// Give up to 12 contexts, always as many, from the most telling to the broadest. `field` is for the speller.
    std::string word(const std::string &value, const Contexts &contexts, quint32 field = 0);

    /// The same without the offers, for a model that has tried candidates of its own. Use one function or the other.
    std::string unexpectedWord(const std::string &value, const Contexts &contexts, quint32 field = 0);

private:
    struct Word {
        std::string text;
        quint32 hash = 0;
    };

    /// These give places in `m_words`.
    std::optional<quint32> codeOffers(const std::string &value, const Contexts &contexts);
    quint32 codeUnexpected(const std::string &value, const Contexts &contexts, quint32 field);
    const std::string &use(quint32 word);

    Coder &m_coder;
    TextModel &m_speller;
    const Vocabulary &m_vocabulary;
    Tutor *m_tutor;
    Predictor m_offers, m_sources, m_places, m_ages;
    std::vector<Word> m_words;
    std::vector<quint32> m_byAge; ///< The latest last.
    std::unordered_map<std::string, quint32> m_known;
    std::unordered_map<quint32, std::vector<quint32>> m_followers; ///< For each context its words, the latest first.
};

} // namespace stowpix
