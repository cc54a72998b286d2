#pragma once

#include <QByteArray>

#include <map>
#include <span>
#include <string>
#include <vector>

namespace stowpix {

/// What training found for one context.
struct Prior {
    int chance = 1 << 15;
    int trust = 0; ///< Worth this many observations, up to 15. Zero for a context that was not learned.
};

/// One predictor's learned starting state, read in place: its weights, and a prior for each context worth keeping.
class Lesson {
public:
    struct Entry {
        quint32 key = 0;
        Prior prior;
    };

    static QByteArray write(std::span<const qint16> weights, std::vector<Entry> entries);

    /// The bytes are from `write`, or empty, and must outlive it.
    explicit Lesson(QByteArrayView bytes = {});

    /// False, and no change, unless it holds just that many.
    bool readWeights(std::span<qint32> weights) const;
    Prior prior(quint32 key) const;

private:
    QByteArrayView m_weights, m_bucketStarts, m_entries;
};

/// The words that a model knows from the start, the commonest first.
struct Vocabulary {
    std::vector<std::string> words;
    std::map<std::string, quint32> places;

    /// Each word is followed by a line feed.
    static Vocabulary ofLines(std::string_view lines);
};

/// Watches one model at work, in order to learn its tables.
class Tutor {
public:
    virtual ~Tutor() = default;

    /// The context `key`, met `seen` times before in this stream, was followed by `value`.
    virtual void noteDecision(quint32 key, int seen, bool value) = 0;
    virtual void noteWord(const std::string &word) = 0;

    /// The weights to start from, and those that a stream ended with: the mixer's common set, its other
    /// sets, and then chances.
    virtual void lendWeights(std::vector<qint32> &weights) = 0;
    virtual void noteWeights(const std::vector<qint32> &weights, size_t commonEnd, size_t mixerEnd) = 0;

    /// The same for weights that are simply summed, after so many choices.
    virtual void noteTraitWeights(const std::vector<qint32> &weights, qint64 choices) = 0;
};

/// The learned state of all models, by names such as "vehicle/block". An unknown name starts from nothing.
class Tables {
public:
    virtual ~Tables() = default;

    virtual Lesson lesson(const std::string &name) = 0;
    virtual const Vocabulary &vocabulary(const std::string &name) = 0;
    virtual Tutor *tutor(const std::string & /*name*/) { return nullptr; }
};

/// The tables in resources/models. Safe from any thread.
Tables &builtInTables();

} // namespace stowpix
