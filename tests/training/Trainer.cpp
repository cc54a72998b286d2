#include "training/Trainer.h"

#include "code/Envelope.h"

#include <algorithm>
#include <random>

namespace stowpix::training {
namespace {

/// Passes over the samples for the weights.
constexpr int rounds = 6;

/// An entry takes under 5 bytes, and all tables together must stay under 2 MB.
size_t mostEntriesIn(const std::string &folder)
{
    return folder == "general" ? 170'000 : 50'000;
}

/// In bytes. A longer sample costs much time and has little say, so it is studied in fewer rounds.
constexpr quint32 usualSize = 400;

} // namespace

Trainer::Trainer(std::string folder, const std::vector<const Sample *> &samples) : m_folder(std::move(folder))
{
    for (const Sample *sample : samples)
        study(*sample);
    for (int fold = noFold; fold < foldCount; ++fold)
        writeVocabularies(fold);

    m_stage = Pupil::Priors;
    std::vector<const Sample *> order = samples;
    std::stable_sort(order.begin(), order.end(), [](auto *a, auto *b) { return a->game < b->game; });
    for (const Sample *sample : order)
        study(*sample);
    for (int fold = 0; fold < foldCount; ++fold)
        writeLessons(fold);

    m_stage = Pupil::Weights;
    std::erase_if(order, [](auto *sample) { return sample->fold == noFold; });
    std::mt19937 random; // NOLINT(cert-msc51-cpp): the same corpus must give the same tables.
    for (int round = 0; round < rounds; ++round) {
        for (size_t i = 1; i < order.size(); ++i)
            std::swap(order[i], order[random() % (i + 1)]);
        for (const Sample *sample : order) {
            m_pace -= 1 / double(rounds * order.size() + 1);
            if (random() % m_sizes[sample] > usualSize)
                continue;
            m_withoutFold = sample->fold;
            study(*sample);
        }
    }

    m_stage = Pupil::Done;
    m_withoutFold = noFold;
    writeLessons(noFold);
}

void Trainer::study(const Sample &sample)
{
    m_sample = &sample;
    m_sizes[&sample] = sealWith(*this, sample.creation).size();
}

qsizetype Trainer::sizeOf(const Sample &sample)
{
    Creation creation = sample.creation;
    if (creation.name != creation.kind->nameInContent(creation))
        creation.name = u"a"_s;
    return sealWith(*this, creation).size();
}

void Trainer::writeVocabularies(int withoutFold)
{
    for (const auto &[name, pupil] : m_pupils)
        m_knowledge[withoutFold].vocabularies[name] = pupil.vocabulary(withoutFold);
}

void Trainer::writeLessons(int withoutFold)
{
    std::map<std::string, std::vector<Pupil::Candidate>> candidates;
    std::vector<float> worths;
    for (auto &[name, pupil] : m_pupils) {
        for (const Pupil::Candidate &candidate : candidates[name] = pupil.candidates(withoutFold))
            worths.push_back(candidate.worth);
    }
    std::sort(worths.begin(), worths.end(), std::greater());
    const float tooLittle = worths.size() > mostEntriesIn(m_folder) ? worths[mostEntriesIn(m_folder)] : 0;

    for (const auto &[name, pupil] : m_pupils) {
        std::vector<Lesson::Entry> entries;
        for (const Pupil::Candidate &candidate : candidates[name]) {
            if (candidate.worth > tooLittle)
                entries.push_back(candidate.entry);
        }
        if (const std::vector<qint16> weights = pupil.weights(); !weights.empty())
            m_knowledge[withoutFold].lessons[name] = Lesson::write(weights, std::move(entries));
    }
}

std::map<std::string, QByteArray> Trainer::files()
{
    std::map<std::string, QByteArray> files;
    for (const auto &[name, lesson] : m_knowledge[noFold].lessons) {
        if (!lesson.isEmpty())
            files[name + ".bin"] = lesson;
    }
    for (const auto &[name, vocabulary] : m_knowledge[noFold].vocabularies) {
        for (const std::string &word : vocabulary.words)
            files[name + ".txt"] += QByteArray::fromStdString(word + '\n');
    }
    return files;
}

Lesson Trainer::lesson(const std::string &name)
{
    return isBuiltIn(name) ? builtInTables().lesson(name) : Lesson(m_knowledge[m_withoutFold].lessons[name]);
}

const Vocabulary &Trainer::vocabulary(const std::string &name)
{
    return isBuiltIn(name) ? builtInTables().vocabulary(name) : m_knowledge[m_withoutFold].vocabularies[name];
}

Tutor *Trainer::tutor(const std::string &name)
{
    if (!isLearning(name) || m_stage == Pupil::Done)
        return nullptr;
    Pupil &pupil = m_pupils.try_emplace(name, name).first->second;
    pupil.attend(m_stage, *m_sample, m_pace, 1 / double(m_sizes[m_sample] + 50));
    return &pupil;
}

} // namespace stowpix::training
