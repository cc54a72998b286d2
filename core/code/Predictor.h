#pragma once

#include "code/Coder.h"
#include "code/ContextTable.h"
#include "code/Contexts.h"
#include "code/Counter.h"
#include "code/Logistic.h"

namespace stowpix {

/// Codes one sort of value, in few bits when its contexts foretell it. For each context it knows what followed in
/// training and what has followed in this stream, and it mixes those by learned weights.
///
///     Predictor turns(coder, "vehicle/turn");
///     turn = turns.symbol(turn, 5, {0, block, hashOf(block, previousTurn)});
///
/// Make one for each sort of value, once for a stream. Every call on it must give the same number of contexts, with
/// the same meaning in each place. Time grows with the number of contexts.
class Predictor {
public:
    /// `name` is "folder/file" in resources/models, where the folder is the kind's name. Only the first
    /// `learnedContexts` get priors from training: put last those that mean nothing in another creation.
    Predictor(Coder &coder, std::string name, int learnedContexts = Contexts::capacity);
    ~Predictor();
    Q_DISABLE_COPY_MOVE(Predictor)

    /// `question` becomes part of every context: use it for the candidate in "is it this one?".
    bool flag(bool value, const Contexts &contexts, Situation situation = {}, quint32 question = 0);

    /// A value of up to 32 bits, one decision for each, from the highest.
    quint32 symbol(quint32 value, int bitCount, const Contexts &contexts, Situation situation = {});

    /// Any number, by its length in bits and then those bits. Small ones take few decisions.
    quint64 number(quint64 value, const Contexts &contexts, Situation situation = {});
    qint64 signedNumber(qint64 value, const Contexts &contexts, Situation situation = {});

private:
    void start(int contextCount);
    void findCounters(const Contexts &contexts, quint32 question, Counter **counters);
    bool decide(bool value, const Contexts &contexts, Situation situation, quint32 question, int stage);

    Coder &m_coder;
    const Logistic &m_logistic = Logistic::instance();
    std::string m_name;
    int m_learnedContexts;
    int m_contextCount = 0, m_inputCount = 0;
    Lesson m_lesson;
    Tutor *m_tutor = nullptr;
    ContextTable<Counter, 21> m_counters;
    std::vector<qint16> m_inputs;
    std::vector<qint32> m_weights; ///< The mixer's sets, then for each context the chance after each history.
};

} // namespace stowpix
