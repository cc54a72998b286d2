#include "code/Tables.h"

#include "code/Mixer.h"

#include <QResource>
#include <QtEndian>

#include <algorithm>
#include <mutex>

// A lesson, all little-endian: the counts of weights and of buckets (32 bits each); the weights (16 bits); where each
// bucket starts among the entries, and where the last ends (32 bits); the entries. An entry is its key's low 16 bits,
// 12 bits of chance and 4 of trust. The key's high bits choose its bucket.

namespace stowpix {
namespace {

constexpr size_t entriesPerBucket = 6;

quint32 bucketOf(quint32 key, quint64 buckets)
{
    return quint32(key * buckets >> 32);
}

template <typename T>
T itemAt(QByteArrayView bytes, size_t index)
{
    return qFromLittleEndian<T>(bytes.data() + index * sizeof(T));
}

template <typename T>
void appendItem(QByteArray &bytes, T value)
{
    bytes.resize(bytes.size() + qsizetype(sizeof(T)));
    qToLittleEndian(value, bytes.end() - sizeof(T));
}

class BuiltInTables : public Tables {
public:
    Lesson lesson(const std::string &name) override { return Lesson(resource(name + ".bin")); }

    const Vocabulary &vocabulary(const std::string &name) override
    {
        const std::lock_guard lock(m_mutex);
        const auto [found, isNew] = m_vocabularies.try_emplace(name);
        if (isNew) {
            const QByteArrayView lines = resource(name + ".txt");
            found->second = Vocabulary::ofLines({lines.data(), size_t(lines.size())});
        }
        return found->second;
    }

private:
    static QByteArrayView resource(const std::string &file)
    {
        const QResource resource(QString::fromStdString(":/models/" + file));
        return {resource.data(), qsizetype(resource.size())};
    }

    std::mutex m_mutex;
    std::map<std::string, Vocabulary> m_vocabularies;
};

} // namespace

QByteArray Lesson::write(std::span<const qint16> weights, std::vector<Entry> entries)
{
    std::sort(entries.begin(), entries.end(), [](const Entry &a, const Entry &b) { return a.key < b.key; });
    const auto buckets = quint32(entries.size() / entriesPerBucket + 1);
    QByteArray bytes;
    appendItem(bytes, quint32(weights.size()));
    appendItem(bytes, buckets);
    for (const qint16 weight : weights)
        appendItem(bytes, weight);
    for (quint32 bucket = 0, start = 0; bucket <= buckets; ++bucket) {
        while (start < entries.size() && bucketOf(entries[start].key, buckets) < bucket)
            ++start;
        appendItem(bytes, start);
    }
    for (const auto &[key, prior] : entries)
        appendItem(bytes, quint32(key << 16 | (prior.chance & 0xfff0) | prior.trust));
    return bytes;
}

Lesson::Lesson(QByteArrayView bytes)
{
    if (bytes.isEmpty())
        return;
    m_weights = bytes.sliced(8, 2 * qsizetype(itemAt<quint32>(bytes, 0)));
    m_bucketStarts = bytes.sliced(8 + m_weights.size(), 4 * qsizetype(itemAt<quint32>(bytes, 1) + 1));
    m_entries = bytes.sliced(8 + m_weights.size() + m_bucketStarts.size());
}

bool Lesson::readWeights(std::span<qint32> weights) const
{
    if (size_t(m_weights.size()) != 2 * weights.size())
        return false;
    for (size_t i = 0; i < weights.size(); ++i)
        weights[i] = itemAt<qint16>(m_weights, i) * (1 << mixer::spareBits);
    return true;
}

Prior Lesson::prior(quint32 key) const
{
    if (m_entries.isEmpty())
        return {};
    const quint32 bucket = bucketOf(key, m_bucketStarts.size() / 4 - 1);
    const auto end = itemAt<quint32>(m_bucketStarts, bucket + 1);
    for (auto i = itemAt<quint32>(m_bucketStarts, bucket); i < end; ++i) {
        if (const auto entry = itemAt<quint32>(m_entries, i); entry >> 16 == (key & 0xffff))
            return {int(entry & 0xfff0) + 8, int(entry & 15)};
    }
    return {};
}

Vocabulary Vocabulary::ofLines(std::string_view lines)
{
    Vocabulary vocabulary;
    for (size_t end = 0; (end = lines.find('\n')) != std::string_view::npos; lines.remove_prefix(end + 1)) {
        vocabulary.places.emplace(lines.substr(0, end), quint32(vocabulary.words.size()));
        vocabulary.words.emplace_back(lines.substr(0, end));
    }
    return vocabulary;
}

Tables &builtInTables()
{
    static BuiltInTables tables;
    return tables;
}

} // namespace stowpix
