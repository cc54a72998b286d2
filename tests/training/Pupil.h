#pragma once

#include "code/Tables.h"
#include "training/Samples.h"

#include <map>
#include <unordered_map>

namespace stowpix::training {

/// Gathers what one predictor or word model has to learn, in three stages.
class Pupil : public Tutor {
public:
    enum Stage { Words, Priors, Weights, Done };

    /// A context that several games show, and how much keeping it is worth.
    struct Candidate {
        Lesson::Entry entry;
        float worth = 0;
    };

    /// `name` is its table's.
    explicit Pupil(const std::string &name);

    /// Until further notice, what is noted comes from this sample. `pace` scales changes to the weights, and
    /// `importance` is its say among the samples.
    void attend(Stage stage, const Sample &sample, double pace, double importance);

    /// These leave out what only the given fold shows; `noFold` leaves out nothing.
    Vocabulary vocabulary(int withoutFold) const;
    std::vector<Candidate> candidates(int withoutFold);

    std::vector<qint16> weights() const;

    void noteDecision(quint32 key, int seen, bool value) override;
    void noteWord(const std::string &word) override;
    void lendWeights(std::vector<qint32> &weights) override;
    void noteWeights(const std::vector<qint32> &weights, size_t commonEnd, size_t mixerEnd) override;
    void noteTraitWeights(const std::vector<qint32> &weights, qint64 choices) override;

private:
    /// A game that shows a word or a context.
    struct Witness {
        qint16 game = 0, source = 0, fold = 0;

        auto operator<=>(const Witness &) const = default;
    };

    /// What followed a context in one game.
    struct Tally {
        quint32 key = 0;
        Witness witness;
        float total = 0, trues = 0;
    };

    void closeGame();
    int witnessCount(const std::vector<Witness> &witnesses, int withoutFold) const;

    bool m_isWording; ///< It learns what people write, not the shape of a format.
    Stage m_stage = Words;
    Witness m_witness;
    double m_pace = 1, m_importance = 1;
    std::vector<std::string> m_wordsInOrder;
    std::map<std::string, std::vector<Witness>> m_wordWitnesses;
    std::unordered_map<quint32, Tally> m_openTallies;
    std::vector<Tally> m_tallies;
    std::vector<qint32> m_weights, m_untrained;
    std::vector<double> m_slopes, m_squares; ///< Running means, for each of the mixer's weights.
    int m_steps = 0;
};

} // namespace stowpix::training
