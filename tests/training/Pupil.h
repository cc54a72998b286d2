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
    /// What followed a context in one game.
    struct Tally {
        quint32 key = 0;
        qint16 game = 0, fold = 0;
        float total = 0, trues = 0;
    };

    void closeGame();

    Stage m_stage = Words;
    int m_game = 0, m_fold = 0;
    double m_pace = 1, m_importance = 1;
    std::vector<std::string> m_wordsInOrder;
    std::map<std::string, std::map<int, int>> m_wordGames; ///< For each word, its games and their folds.
    std::unordered_map<quint32, Tally> m_openTallies;
    std::vector<Tally> m_tallies;
    std::vector<qint32> m_weights, m_untrained;
    std::vector<double> m_slopes, m_squares; ///< Running means, for each of the mixer's weights.
    int m_steps = 0;
};

} // namespace stowpix::training
