#include "base/Files.h"
#include "kinds/BuiltInKinds.h"
#include "support/Paths.h"
#include "training/Trainer.h"

#include <QCommandLineParser>
#include <QDir>

#include <algorithm>
#include <cmath>
#include <cstdio>

using namespace stowpix;
using namespace stowpix::training;

namespace {

using Sizes = std::map<const Sample *, qsizetype>;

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

/// Each fold is measured by tables that were trained without it.
Sizes heldOutSizes(const QString &folder, const std::vector<Sample> &samples)
{
    Sizes sizes;
    for (int fold = 0; fold < foldCount; ++fold) {
        Trainer trainer(folder.toStdString(), withoutFold(samples, fold));
        for (const Sample &sample : samples) {
            if (sample.fold == fold)
                sizes[&sample] = trainer.sizeOf(sample);
        }
    }
    return sizes;
}

Status train(const QString &folder, bool holdsOut, bool listsFiles)
{
    const std::vector<Sample> samples = readSamples(folder == u"general" ? QString() : folder);
    if (std::ranges::all_of(samples, [](const Sample &sample) { return sample.game == ownGame; }))
        return fail(u"The corpus holds nothing for %1."_s.arg(folder));
    if (holdsOut) {
        printSizes(heldOutSizes(folder, samples), listsFiles);
        return {};
    }
    Trainer trainer(folder.toStdString(), withoutFold(samples, {}));
    return writeTables(folder, trainer);
}

} // namespace

int main(int argc, char **argv)
{
    const QCoreApplication application(argc, argv);
    QCommandLineParser parser;
    parser.setApplicationDescription(u"Rebuilds the learned tables in resources/models from the corpus."_s);
    parser.addHelpOption();
    parser.addPositionalArgument(u"folder"_s, u"\"general\" or a kind that has a model; by default, all."_s);
    parser.addOptions({
        {u"hold-out"_s, u"Write nothing; train five times, and print envelope sizes for the games left out."_s},
        {u"files"_s, u"With --hold-out, also print the size for each file."_s},
    });
    parser.process(application);

    QStringList folders = parser.positionalArguments();
    if (folders.isEmpty()) {
        folders << u"general"_s;
        for (const Kind *kind : builtInKinds()) {
            if (kind->model())
                folders << kind->name();
        }
    }
    for (const QString &folder : folders) {
        if (const Status status = train(folder, parser.isSet(u"hold-out"_s), parser.isSet(u"files"_s)); !status) {
            std::fprintf(stderr, "%s\n", qPrintable(status.error().message));
            return 1;
        }
    }
    return 0;
}
