#include "code/Predictor.h"

#include "code/Logistic.h"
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
    m_lesson = m_coder.tables().lesson(m_name);
    m_weights.resize(setCount * m_inputCount + contextCount * Counter::historyCount);

    if (const std::vector<qint16> learned = m_lesson.weights(); learned.size() == m_weights.size()) {
        std::transform(learned.begin(), learned.end(), m_weights.begin(),
                       [](qint16 weight) { return weight * (1 << mixer::spareBits); });
    } else {
        std::fill_n(m_weights.begin(), contextCount * inputsPerContext, (1 << 22) / (contextCount + 1) * 2 / 3);
        for (int i = 0; i < contextCount * Counter::historyCount; ++i)
            m_weights[setCount * m_inputCount + i] = untrainedChance(i % Counter::historyCount);
    }
    m_tutor = m_coder.tables().tutor(m_name);
    if (m_tutor)
        m_tutor->lendWeights(m_weights);
}

bool Predictor::decide(bool value, const Contexts &contexts, Situation situation, quint32 question, int stage)
{
    const int count = contexts.size();
    if (count != m_contextCount)
        start(count);
    if (!m_coder.work(count + 4))
        return false;

    const Logistic &logistic = Logistic::instance();
    qint32 *const historyChances = &m_weights[setCount * m_inputCount];
    std::array<Counter *, Contexts::capacity> counters;
    std::array<qint32 *, Contexts::capacity> chances;
    m_counters.reserve(count);
    std::array<quint32, Contexts::capacity> keys;
    for (int i = 0; i < count; ++i) {
        keys[i] = hashWith(question + quint32(i) * 0x3d4d51cb, contexts[i]);
        m_counters.prefetch(keys[i]);
    }
    for (int i = 0; i < count; ++i) {
        counters[i] = &m_counters.find(keys[i], [&](quint32 newKey) {
            const Prior prior = i < m_learnedContexts ? m_lesson.prior(newKey) : Prior();
            return Counter{newKey, quint16(prior.chance), prior.trust > 0 ? logistic.odds(prior.chance) : qint16(0),
                           quint8(prior.trust)};
        });
    }

    std::array<qint16, inputCountFor(Contexts::capacity)> inputs{};
    qint16 *input = inputs.data();
    int familiar = 0;
    for (int i = 0; i < count; ++i, input += inputsPerContext) {
        const Counter &counter = *counters[i];
        chances[i] = &historyChances[i * Counter::historyCount + counter.history];
        if (counter.seen > 0) {
            ++familiar;
            input[0] = logistic.odds(std::min(*chances[i] >> historyBits, certain - 1));
            input[1] = logistic.odds(counter.chance);
        }
        input[2] = qint16(counter.priorOdds >> std::min<int>(counter.seen, 2));
    }
    *input = 256;

    const auto set = [&](int index) { return &m_weights[index * m_inputCount]; };
    const mixer::Sets sets{set(0), set(firstSituationSet + std::clamp(situation.first, 0, Situation::count - 1)),
                           set(secondSituationSet + std::clamp(situation.second, 0, Situation::count - 1)),
                           set(stageSet + stage),
                           set(familiaritySet + (familiar * (familiarityCount - 1) + count - 1) / count)};
    const int chance = logistic.chance(mixer::mix(inputs.data(), m_inputCount, sets));
    value = m_coder.flag(value, chance);

    if (const int error = (value ? certain : 0) - chance; std::abs(error) >= leastError) {
        qint64 energy = 0;
        for (int i = 0; i < m_inputCount; ++i)
            energy += inputs[i] * inputs[i];
        mixer::train(inputs.data(), m_inputCount, sets, qint16(error * 8 / ((energy >> 16) + 200)));
    }
    const qint32 target = value ? (certain << historyBits) - 1 : 0;
    for (int i = 0; i < count; ++i) {
        if (m_tutor && i < m_learnedContexts)
            m_tutor->noteDecision(counters[i]->key, counters[i]->seen, value);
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
