#include "base/Files.h"
#include "kinds/BuiltInKinds.h"
#include "support/Paths.h"
#include "training/Trainer.h"

#include <QCommandLineParser>
#include <QDir>

#include <cmath>
#include <cstdio>

using namespace stowpix;
using namespace stowpix::training;

namespace {

using Sizes = std::map<const Sample *, qsizetype>;

struct Options {
    int rounds = 0;
    bool listsFiles = false;
    enum { Write, Try, HoldOut } mode = Write;
};

std::vector<const Sample *> withoutFold(const std::vector<Sample> &samples, std::optional<int> fold)
{
    std::vector<const Sample *> kept;
    for (const Sample &sample : samples) {
        if (sample.fold != fold)
            kept.push_back(&sample);
    }
    return kept;
}

void printSizes(const Sizes &sizes, bool listsFiles)
{
    QMap<QString, std::vector<qsizetype>> groups;
    for (const auto &[sample, size] : sizes) {
        if (listsFiles)
            std::printf("%s\t%lld\n", qPrintable(sample->file), qint64(size));
        groups[sample->group].push_back(size);
        groups[u"every "_s + sample->creation.kind->name()].push_back(size);
    }
    for (const auto &[group, list] : groups.asKeyValueRange()) {
        double logarithms = 0;
        for (const qsizetype size : list)
            logarithms += std::log(size);
        std::printf("%-30s %4zu creations, %8.1f bytes (geometric mean)\n", qPrintable(group), list.size(),
                    std::exp(logarithms / double(list.size())));
    }
}

Status writeTables(const QString &folder, Trainer &trainer)
{
    const QDir models(test::sourcePath(u"resources/models"_s));
    QDir(models.filePath(folder)).removeRecursively();
    models.mkpath(folder);
    qint64 total = 0;
    for (const auto &[name, bytes] : trainer.files()) {
        TRY(writeFile(models.filePath(QString::fromStdString(name)), bytes));
        total += bytes.size();
    }
    std::printf("Wrote %lld bytes to resources/models/%s\n", total, qPrintable(folder));
    return {};
}

Status train(const QString &folder, const Options &options)
{
    const std::vector<Sample> samples = readSamples(folder == u"general" ? QString() : folder);
    if (samples.empty())
        return fail(u"The corpus holds no creation of the kind %1."_s.arg(folder));
    Sizes sizes;
    if (options.mode == Options::HoldOut) {
        for (int fold = 0; fold < foldCount; ++fold) {
            Trainer trainer(folder.toStdString(), withoutFold(samples, fold), options.rounds);
            for (const Sample &sample : samples) {
                if (sample.fold == fold)
                    sizes[&sample] = trainer.sizeOf(sample);
            }
        }
    } else {
        Trainer trainer(folder.toStdString(), withoutFold(samples, {}), options.rounds);
        for (const Sample *sample : withoutFold(samples, noFold)) {
            sizes[sample] = trainer.sizeOf(*sample);
        }
        if (options.mode == Options::Write)
            TRY(writeTables(folder, trainer));
    }
    printSizes(sizes, options.listsFiles);
    return {};
}

} // namespace

int main(int argc, char **argv)
{
    const QCoreApplication application(argc, argv);
    QCommandLineParser parser;
    parser.setApplicationDescription(u"Rebuilds the learned tables in resources/models from the corpus, and prints "
                                     "envelope sizes estimated for unseen games."_s);
    parser.addHelpOption();
    parser.addPositionalArgument(u"folder"_s, u"\"general\" or a kind that has a model; by default, all."_s);
    parser.addOptions({
        {u"try"_s, u"Write nothing."_s},
        {u"hold-out"_s, u"Write nothing; train five times, and measure each fifth of the games on the rest."_s},
        {u"files"_s, u"Also print the size for each file."_s},
        {u"rounds"_s, u"Passes over the corpus for the weights."_s, u"count"_s, u"6"_s},
    });
    parser.process(application);
    const Options options{parser.value(u"rounds"_s).toInt(), parser.isSet(u"files"_s),
                          parser.isSet(u"hold-out"_s) ? Options::HoldOut
                          : parser.isSet(u"try"_s)    ? Options::Try
                                                      : Options::Write};

    QStringList folders = parser.positionalArguments();
    if (folders.isEmpty()) {
        folders << u"general"_s;
        for (const Kind *kind : builtInKinds()) {
            if (kind->model())
                folders << kind->name();
        }
    }
    for (const QString &folder : folders) {
        if (const Status status = train(folder, options); !status) {
            std::fprintf(stderr, "%s\n", qPrintable(status.error().message));
            return 1;
        }
    }
    return 0;
}
