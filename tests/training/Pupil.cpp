#include "training/Pupil.h"

#include "code/Coder.h"
#include "code/Mixer.h"

#include <algorithm>
#include <bitset>
#include <cmath>

namespace stowpix::training {
namespace {

/// A context, or a key of a format, needs two witnesses. Any other word needs three.
constexpr int fewestWitnesses = 2, fewestForWording = 3;
constexpr size_t longestWord = 40;

} // namespace

Pupil::Pupil(const std::string &name) : m_isWording(name.starts_with("general/text") || name == "general/word") {}

void Pupil::attend(Stage stage, const Sample &sample, double pace, double importance)
{
    if (sample.game != m_witness.game)
        closeGame();
    m_stage = stage;
    m_witness = {qint16(sample.game), qint16(sample.source), qint16(sample.fold)};
    m_pace = pace;
    m_importance = importance;
}

int Pupil::witnessCount(const std::vector<Witness> &witnesses, int withoutFold) const
{
    int count = 0;
    std::bitset<256> sources;
    for (const Witness &witness : witnesses) {
        if (witness.game == ownGame) {
            count += fewestForWording;
        } else if (witness.fold != withoutFold) {
            count += !m_isWording || !sources.test(witness.source);
            sources.set(witness.source);
        }
    }
    return count;
}

void Pupil::noteWord(const std::string &word)
{
    if (m_stage != Words || word.size() > longestWord || word.find('\n') != std::string::npos)
        return;
    std::vector<Witness> &witnesses = m_wordWitnesses[word];
    if (witnesses.empty())
        m_wordsInOrder.push_back(word);
    if (std::ranges::find(witnesses, m_witness) == witnesses.end())
        witnesses.push_back(m_witness);
}

Vocabulary Pupil::vocabulary(int withoutFold) const
{
    const int fewest = m_isWording ? fewestForWording : fewestWitnesses;
    const auto witnesses = [&](const std::string &word, int without) {
        return witnessCount(m_wordWitnesses.at(word), without);
    };
    Vocabulary vocabulary{m_wordsInOrder};
    std::erase_if(vocabulary.words, [&](auto &word) { return witnesses(word, noFold) < fewest; });
    std::stable_sort(vocabulary.words.begin(), vocabulary.words.end(),
                     [&](auto &a, auto &b) { return witnesses(a, noFold) > witnesses(b, noFold); });
    // A word that is left out keeps its place, which the priors depend on, but an encoder cannot find it.
    for (quint32 place = 0; place < vocabulary.words.size(); ++place) {
        if (witnesses(vocabulary.words[place], withoutFold) >= fewest)
            vocabulary.places[vocabulary.words[place]] = place;
    }
    return vocabulary;
}

void Pupil::noteDecision(quint32 key, int seen, bool value)
{
    // A prior matters most while a context is new to a stream.
    if (m_stage != Priors || seen > 100)
        return;
    Tally &tally = m_openTallies.try_emplace(key, Tally{key, m_witness}).first->second;
    const float weight = 1 / float(1 + seen);
    tally.total += weight;
    tally.trues += value ? weight : 0;
}

void Pupil::closeGame()
{
    for (const auto &[key, tally] : m_openTallies)
        m_tallies.push_back(tally);
    m_openTallies = {};
}

std::vector<Pupil::Candidate> Pupil::candidates(int withoutFold)
{
    closeGame();
    const auto byKey = [](const Tally &a, const Tally &b) { return a.key < b.key; };
    if (!std::is_sorted(m_tallies.begin(), m_tallies.end(), byKey))
        std::stable_sort(m_tallies.begin(), m_tallies.end(), byKey);

    std::vector<Candidate> candidates;
    std::vector<Witness> witnesses;
    for (auto tally = m_tallies.begin(); tally != m_tallies.end();) {
        const quint32 key = tally->key;
        witnesses.clear();
        double total = 0, trues = 0, squares = 0;
        for (; tally != m_tallies.end() && tally->key == key; ++tally) {
            if (tally->witness.fold == withoutFold && withoutFold != noFold)
                continue;
            // A game of many files must not drown the others.
            const double weight = std::sqrt(tally->total), share = tally->trues / tally->total;
            witnesses.push_back(tally->witness);
            total += weight;
            trues += weight * share;
            squares += weight * share * share;
        }
        if (witnessCount(witnesses, withoutFold) < fewestWitnesses)
            continue;
        constexpr double doubt = 0.08;
        const double mean = trues / total, chance = (trues + doubt) / (total + 2 * doubt);
        const double disagreement = (squares / total - mean * mean) / (chance * (1 - chance));
        const int trust = std::clamp(int(3 / (disagreement + 1 / total)), 1, 15);
        candidates.push_back({{key, {std::min(int(chance * certain), certain - 1), trust}},
                              float(total * (0.1 + std::abs(chance - 0.5)))});
    }
    return candidates;
}

void Pupil::lendWeights(std::vector<qint32> &weights)
{
    if (m_weights.empty())
        m_weights = m_untrained = weights;
    weights = m_weights;
}

void Pupil::noteWeights(const std::vector<qint32> &weights, size_t commonEnd, size_t mixerEnd)
{
    if (m_stage != Weights)
        return;
    // How far the stream moved each weight stands for the gradient. Steps are scaled as in Adam, but partly by the
    // typical gradient of all weights, so that a situation which hardly occurs moves little.
    m_slopes.resize(mixerEnd);
    m_squares.resize(mixerEnd);
    double typical = 0;
    const double decay = std::max(1.0 / ++m_steps, 0.005);
    for (size_t i = 0; i < mixerEnd; ++i) {
        const double slope = (double(weights[i]) - m_weights[i]) * m_importance;
        m_slopes[i] += (slope - m_slopes[i]) / 4;
        m_squares[i] += (slope * slope - m_squares[i]) * decay;
        typical += m_squares[i] / double(mixerEnd);
    }
    constexpr double stride = 0.005, commonPull = 0.005, situationPull = 0.05;
    const double step = m_pace * stride * (1 << 22);
    for (size_t i = 0; i < mixerEnd; ++i) {
        const double change = step * m_slopes[i] / std::sqrt(m_squares[i] + typical + 1e-9);
        // Every weight is drawn back to where it began, lest it learn the few games at hand by heart.
        const double pull = (m_weights[i] - m_untrained[i]) * m_pace * (i < commonEnd ? commonPull : situationPull);
        m_weights[i] += qint32(change - pull);
    }
    for (size_t i = mixerEnd; i < weights.size(); ++i)
        m_weights[i] += qint32(m_pace / 2 * (double(weights[i]) - m_weights[i]));
}

void Pupil::noteTraitWeights(const std::vector<qint32> &weights, qint64 choices)
{
    if (m_stage != Weights)
        return;
    // The start moves part of the way to where each stream ended; less after a long one, which has drifted further.
    const double share = (0.1 + 0.9 * m_pace) / std::sqrt(1 + double(choices) / 500);
    for (size_t i = 0; i < weights.size(); ++i)
        m_weights[i] += qint32(share * (double(weights[i]) - m_weights[i]));
}

std::vector<qint16> Pupil::weights() const
{
    std::vector<qint16> rounded(m_weights.size());
    std::transform(m_weights.begin(), m_weights.end(), rounded.begin(), [](qint32 weight) {
        return qint16(std::clamp((weight + (1 << mixer::spareBits) / 2) >> mixer::spareBits, -32768, 32767));
    });
    return rounded;
}

} // namespace stowpix::training
