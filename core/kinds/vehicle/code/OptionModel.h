#pragma once

#include "code/Coder.h"
#include "code/Contexts.h"

namespace stowpix::vehicle {

/// Something known of an option, as a hash of a few small numbers.
struct Trait {
    enum Sort : quint32 {
        Common, ///< It has few values, all met often.
        Rare,   ///< It has many, such as the sorts of block, and so learns faster.
        Own,    ///< It means nothing in another vehicle, and is not learned in training.
    };

    template <typename... Parts>
    Trait(Sort sort, Parts... parts) : sort(sort)
    {
        ((key = key * 0x2f0b4c47 + quint32(parts)), ...);
    }

    Sort sort;
    quint32 key = 0;
};

/// Codes one choice among many options, such as the free places for a block. An option's log-odds are the sum of a
/// weight for each of its traits; the weights start from training and follow the stream.
///
/// Unlike a `Chooser`, which finds its own few candidates and asks about each in turn, it weighs all options at once.
class OptionModel {
public:
    /// `name` is as for a `Predictor`. It learns 2^`bits` weights.
    OptionModel(Coder &coder, const std::string &name, int bits);
    ~OptionModel();
    Q_DISABLE_COPY_MOVE(OptionModel)

    /// Adds an option. Those of one `sort` list the same traits in the same order.
    void offer(quint32 sort, std::initializer_list<Trait> traits)
    {
        m_options.push_back({m_traitCount});
        m_place = sort << 8;
        describe(traits);
    }

    /// Gives the last option more traits.
    void describe(std::initializer_list<Trait> traits);

    /// Codes the place of one of the options offered since the last choice. There must be at least one.
    size_t choose(size_t value);

private:
    struct Option {
        size_t firstTrait = 0;
        qint64 score = 0;
    };

    void learn(size_t chosen);

    Coder &m_coder;
    Tutor *m_tutor;
    int m_shift;
    quint32 m_learnedCount;
    quint32 m_place = 0;
    qint64 m_choices = 0;
    std::vector<qint32> m_weights; ///< The learned ones, then this stream's own.
    std::vector<Option> m_options;
    std::vector<quint32> m_traits; ///< Each is a weight's index and the trait's sort.
    size_t m_traitCount = 0;       ///< Those in use.
    std::vector<qint64> m_sums;    ///< For each option, the shares of those before it.
};

/// A count or distance as one of a few steps: exact up to 3, then two steps to each doubling. The sign is kept.
constexpr int stepOf(int amount)
{
    return amount < 0 ? -sizeClass(-amount) : sizeClass(amount);
}

} // namespace stowpix::vehicle
