#include "training/Samples.h"

#include "exchange/Reader.h"
#include "kinds/BuiltInKinds.h"
#include "support/Paths.h"

#include <QDir>

#include <algorithm>

namespace stowpix::training {
namespace {

/// "levels/vglc-mario/1-1.txt" is from the game "vglc-mario", of the family "vglc". A file that lies in no folder of
/// its own, or is a whole LDtk project, is a game by itself.
QString gameOf(const QString &file)
{
    return file.count(u'/') < 2 || file.endsWith(u".ldtk") ? file : file.section(u'/', 0, 1);
}

/// "vehicles/author-old_Sampler.rawtech", and any snapshot of it, is from the collection "author".
QString familyOf(const QString &file)
{
    if (file.startsWith(u"vehicles/") || file.startsWith(u"snapshots/"))
        return u"vehicles/"_s + file.section(u'/', 1).section(u'_', 0, 0).section(u'-', 0, 0);
    const QString game = gameOf(file);
    return game == file ? file : game.section(u'-', 0, 0);
}

/// Deals the families out, the largest first, so that the folds are about equal.
void dealFolds(std::vector<Sample> &samples)
{
    QMap<QString, int> sizes;
    for (const Sample &sample : samples)
        ++sizes[familyOf(sample.file)];
    QStringList families = sizes.keys();
    std::stable_sort(families.begin(), families.end(), [&](auto &a, auto &b) { return sizes[a] > sizes[b]; });
    QMap<QString, int> folds;
    QMap<QString, int> dealt; // For each folder of the corpus, so that its folds do not depend on the others.
    for (const QString &family : families)
        folds[family] = dealt[family.section(u'/', 0, 0)]++ % foldCount;
    for (Sample &sample : samples)
        sample.fold = folds[familyOf(sample.file)];
}

} // namespace

std::vector<Sample> readSamples(const QString &kind)
{
    std::vector<Sample> samples;
    const auto add = [&](const QString &path, const Sample &origin) {
        for (const Finding &finding : readPath(builtInKinds(), path)) {
            if (finding && (kind.isEmpty() || finding->kind->name() == kind))
                samples.emplace_back(origin).creation = *finding;
        }
    };

    const QDir corpus(test::corpusPath({}));
    QStringList games;
    for (const QString &folder : {u"dogs"_s, u"vehicles"_s, u"levels"_s, u"snapshots"_s}) {
        const bool hasManifest = folder != u"snapshots";
        for (const QString &path : hasManifest ? test::corpusFiles(folder) : filesUnder(corpus.filePath(folder))) {
            const QString file = corpus.relativeFilePath(path);
            if (!games.contains(gameOf(file)))
                games << gameOf(file);
            add(path, {{}, file, file.section(u'/', 0, -2), ownGame + 1 + int(games.indexOf(gameOf(file)))});
        }
    }
    dealFolds(samples);

    const QDir checkout(test::sourcePath({}));
    for (const QString &path : filesUnder(checkout.filePath(u"tests/training/formats"_s)))
        add(path, {{}, checkout.relativeFilePath(path), u"formats"_s, ownGame, noFold});
    return samples;
}

} // namespace stowpix::training
