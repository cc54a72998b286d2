#pragma once

#include "training/Pupil.h"

namespace stowpix::training {

/// Learns one folder of resources/models by watching the real models seal samples, and serves as their tables
/// meanwhile. It first gathers words, then priors, and then the weights. For the weights each sample sees only the
/// words and priors of other folds, so that they come to be trusted as far as an unseen game deserves.
class Trainer : public Tables {
public:
    Trainer(std::string folder, const std::vector<const Sample *> &samples);

    /// The size of a sample's envelope. It is given a name of one letter, unless
    /// its content names it, since the compressors that it is compared with carry no name.
    qsizetype sizeOf(const Sample &sample);

    /// The finished tables, by file name within resources/models.
    std::map<std::string, QByteArray> files();

    Lesson lesson(const std::string &name) override;
    const Vocabulary &vocabulary(const std::string &name) override;
    Tutor *tutor(const std::string &name) override;

private:
    /// All that is known without one fold.
    struct Knowledge {
        std::map<std::string, Vocabulary> vocabularies;
        std::map<std::string, QByteArray> lessons;
    };

    bool isLearning(const std::string &name) const { return name.starts_with(m_folder + '/'); }

    /// While it learns, other folders' tables are empty, so that the result depends on the corpus alone.
    bool isBuiltIn(const std::string &name) const { return m_stage == Pupil::Done && !isLearning(name); }

    void study(const Sample &sample);
    void writeVocabularies(int withoutFold);
    void writeLessons(int withoutFold);

    std::string m_folder;
    Pupil::Stage m_stage = Pupil::Words;
    const Sample *m_sample = nullptr;
    int m_withoutFold = noFold;
    double m_pace = 1;
    std::map<std::string, Pupil> m_pupils;
    std::map<int, Knowledge> m_knowledge;
    std::map<const Sample *, qsizetype> m_sizes; ///< A byte saved means more to a short code.
};

} // namespace stowpix::training
