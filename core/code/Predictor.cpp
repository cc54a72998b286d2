#include "code/Predictor.h"

#include "code/Mixer.h"

#include <bit>

namespace stowpix {
namespace {

constexpr int inputsPerContext = 3, stageCount = 16, familiarityCount = 8;

/// The sets of weights: one for all decisions, then those chosen by situation, stage and how many contexts are known.
constexpr int firstSituationSet = 1, secondSituationSet = firstSituationSet + Situation::count,
              stageSet = secondSituationSet + Situation::count, familiaritySet = stageSet + stageCount,
              setCount = familiaritySet + familiarityCount;

/// Stages of a number: its length takes the first ones.
constexpr int lengthStages = 9, digitStages = 6, signStage = 15;

/// The chance after a history is kept as 24 bits, to share the weights' scale in the tables.
constexpr int historyBits = 8, historyRate = 7;

/// Errors below this, in 65,536ths, teach the mixer too little to be worth the time.
constexpr int leastError = 24;

constexpr int inputCountFor(int contexts)
{
    return (contexts * inputsPerContext + mixer::blockSize) / mixer::blockSize * mixer::blockSize;
}

/// What a history suggests before any training.
qint32 untrainedChance(int history)
{
    Counter counter{.chance = certain / 2};
    if (history < Counter::firstUnbroken) {
        for (int bit = int(std::bit_width(unsigned(history))) - 2; bit >= 0; --bit)
            counter.add(history >> bit & 1);
    } else if (history < Counter::firstMixed) {
        for (int i = 0; i < 5 + (1 << history % 8); ++i)
            counter.add(history & 8);
    } else {
        counter.chance =
            quint16(4096 + (history - Counter::firstMixed) / 16 * 12288 + std::popcount(history % 16U) * 8192);
    }
    return counter.chance << historyBits;
}

} // namespace

Predictor::Predictor(Coder &coder, std::string name, int learnedContexts)
    : m_coder(coder), m_name(std::move(name)), m_learnedContexts(learnedContexts)
{
}

Predictor::~Predictor()
{
    if (m_tutor)
        m_tutor->noteWeights(m_weights, m_inputCount, setCount * m_inputCount);
}

void Predictor::start(int contextCount)
{
    if (m_contextCount != 0)
        qFatal("The predictor %s was given %d contexts, then %d", m_name.c_str(), m_contextCount, contextCount);
    m_contextCount = contextCount;
    m_inputCount = inputCountFor(contextCount);
    m_inputs.resize(m_inputCount);
    m_lesson = m_coder.tables().lesson(m_name);
    m_weights.resize(setCount * m_inputCount + contextCount * Counter::historyCount);
    m_coder.work(m_weights.size() / 16);

    if (!m_lesson.readWeights(m_weights)) {
        std::fill_n(m_weights.begin(), contextCount * inputsPerContext, (1 << 22) / (contextCount + 1) * 2 / 3);
        for (int i = 0; i < contextCount * Counter::historyCount; ++i)
            m_weights[setCount * m_inputCount + i] = untrainedChance(i % Counter::historyCount);
    }
    m_tutor = m_coder.tables().tutor(m_name);
    if (m_tutor)
        m_tutor->lendWeights(m_weights);
}

void Predictor::findCounters(const Contexts &contexts, quint32 question, Counter **counters)
{
    const int count = contexts.size();
    m_counters.reserve(count);
    std::array<quint32, Contexts::capacity> keys;
    for (int i = 0; i < count; ++i) {
        keys[i] = hashWith(question + quint32(i) * 0x3d4d51cb, contexts[i]);
        m_counters.prefetch(keys[i]);
    }
    for (int i = 0; i < count; ++i) {
        counters[i] = &m_counters.find(keys[i], [&](quint32 key) {
            const Prior prior = i < m_learnedContexts ? m_lesson.prior(key) : Prior();
            return Counter{key, quint16(prior.chance), prior.trust > 0 ? m_logistic.odds(prior.chance) : qint16(0),
                           quint8(prior.trust)};
        });
    }
}

bool Predictor::decide(bool value, const Contexts &contexts, Situation situation, quint32 question, int stage)
{
    const int count = contexts.size();
    if (count != m_contextCount)
        start(count);
    if (!m_coder.work(count + 4))
        return false;
    std::array<Counter *, Contexts::capacity> counters;
    findCounters(contexts, question, counters.data());

    // Each context gives three inputs: what its history has led to, its own chance, and its prior, which fades.
    qint32 *const historyChances = &m_weights[size_t(setCount) * m_inputCount];
    std::array<qint32 *, Contexts::capacity> chances;
    qint16 *input = m_inputs.data();
    int familiar = 0;
    for (int i = 0; i < count; ++i, input += inputsPerContext) {
        const Counter counter = *counters[i];
        const int isFamiliar = counter.seen > 0;
        chances[i] = &historyChances[i * Counter::historyCount + counter.history];
        familiar += isFamiliar;
        input[0] = qint16(m_logistic.odds(std::min(*chances[i] >> historyBits, certain - 1)) & -isFamiliar);
        input[1] = qint16(m_logistic.odds(counter.chance) & -isFamiliar);
        input[2] = qint16(counter.priorOdds >> std::min<int>(counter.seen, 2));
    }
    *input = 256;

    const auto set = [&](int index) { return &m_weights[size_t(index) * m_inputCount]; };
    const mixer::Sets sets{set(0), set(firstSituationSet + std::clamp(situation.first, 0, Situation::count - 1)),
                           set(secondSituationSet + std::clamp(situation.second, 0, Situation::count - 1)),
                           set(stageSet + stage),
                           set(familiaritySet + (familiar * (familiarityCount - 1) + count - 1) / count)};
    const int chance = m_logistic.chance(mixer::mix(m_inputs, sets));
    value = m_coder.flag(value, chance);

    if (const int error = (value ? certain : 0) - chance; std::abs(error) >= leastError)
        mixer::train(m_inputs, sets, error);
    for (int i = 0; m_tutor && i < std::min(count, m_learnedContexts); ++i)
        m_tutor->noteDecision(counters[i]->key, counters[i]->seen, value);
    const qint32 target = value ? (certain << historyBits) - 1 : 0;
    for (int i = 0; i < count; ++i) {
        *chances[i] += (target - *chances[i]) >> historyRate;
        counters[i]->add(value);
    }
    return value;
}

bool Predictor::flag(bool value, const Contexts &contexts, Situation situation, quint32 question)
{
    return decide(value, contexts, situation, hashOf(question), 0);
}

quint32 Predictor::symbol(quint32 value, int bitCount, const Contexts &contexts, Situation situation)
{
    quint32 coded = 0;
    for (int place = 0; place < bitCount; ++place) {
        const bool bit = value >> (bitCount - 1 - place) & 1;
        coded = coded << 1 |
                quint32(decide(bit, contexts, situation, hashOf(place, coded), std::min(place + 1, stageCount - 1)));
    }
    return coded;
}

quint64 Predictor::number(quint64 value, const Contexts &contexts, Situation situation)
{
    int length = 0;
    while (length < 64 && decide(length < int(std::bit_width(value)), contexts, situation, hashOf(-1, length),
                                 std::min(length, lengthStages - 1)))
        ++length;
    quint64 coded = length > 0;
    for (int place = 0; place < length - 1; ++place) {
        const bool bit = value >> (length - 2 - place) & 1;
        coded = coded << 1 | quint64(decide(bit, contexts, situation, hashOf(-2, length, coded),
                                            lengthStages + std::min(place, digitStages - 1)));
    }
    return coded;
}

qint64 Predictor::signedNumber(qint64 value, const Contexts &contexts, Situation situation)
{
    const quint64 size = number(value < 0 ? 0 - quint64(value) : quint64(value), contexts, situation);
    const bool isNegative =
        size != 0 && decide(value < 0, contexts, situation, hashOf(-3, std::min<quint64>(size, 4)), signStage);
    return qint64(isNegative ? 0 - size : size);
}

} // namespace stowpix
