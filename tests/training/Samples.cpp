#include "training/Samples.h"

#include "exchange/Reader.h"
#include "kinds/BuiltInKinds.h"
#include "support/Paths.h"

#include <QDir>

#include <algorithm>

namespace stowpix::training {
namespace {

/// A file's game is its folder, as in "levels/tuxemon"; a folder whose name begins with another's is the same game.
/// A file in no such folder is a game by itself, and so is a whole LDtk project or a Sokoban puzzle.
QString gameOf(const QString &file, const QDir &corpus)
{
    if (file.count(u'/') < 2 || file.endsWith(u".ldtk") || file.endsWith(u".xsb"))
        return file;
    QString game = file.section(u'/', 0, 1);
    for (qsizetype size = file.indexOf(u'/') + 2; size < game.size(); ++size) {
        if (corpus.exists(game.left(size)))
            game.truncate(size);
    }
    return game;
}

/// What is held out together: a game, or a collection of vehicles, such as "author" in "author-old_Sampler.rawtech".
QString familyOf(const QString &file, const QDir &corpus)
{
    if (file.startsWith(u"vehicles/") || file.startsWith(u"snapshots/"))
        return u"vehicles/"_s + file.section(u'/', 1).section(u'_', 0, 0).section(u'-', 0, 0);
    return gameOf(file, corpus);
}

/// The vehicles all come from one mod, the dogs from a few collections, and "vglc-mario" and "vglc-doom" from one
/// study.
QString sourceOf(const QString &file)
{
    return file.startsWith(u"levels/") ? file.section(u'/', 1, 1).section(u'-', 0, 0)
           : file.startsWith(u"dogs/") ? u"dogs"_s
                                       : u"vehicles"_s;
}

int numberIn(QStringList &names, const QString &name)
{
    if (!names.contains(name))
        names << name;
    return ownGame + 1 + int(names.indexOf(name));
}

/// Deals the families out, the largest first, so that the folds are about equal.
void dealFolds(std::vector<Sample> &samples, const QDir &corpus)
{
    QMap<QString, int> sizes;
    for (const Sample &sample : samples)
        ++sizes[familyOf(sample.file, corpus)];
    QStringList families = sizes.keys();
    std::stable_sort(families.begin(), families.end(), [&](auto &a, auto &b) { return sizes[a] > sizes[b]; });
    QMap<QString, int> folds;
    QMap<QString, int> dealt; // For each folder of the corpus, so that its folds do not depend on the others.
    for (const QString &family : families)
        folds[family] = dealt[family.section(u'/', 0, 0)]++ % foldCount;
    for (Sample &sample : samples)
        sample.fold = folds[familyOf(sample.file, corpus)];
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
    QStringList games, sources;
    for (const QString &folder : {u"dogs"_s, u"vehicles"_s, u"levels"_s, u"snapshots"_s}) {
        const bool hasManifest = folder != u"snapshots";
        for (const QString &path : hasManifest ? test::corpusFiles(folder) : filesUnder(corpus.filePath(folder))) {
            const QString file = corpus.relativeFilePath(path);
            const QString group = file.section(u'/', 0, std::min(file.count(u'/') - 1, qsizetype(1)));
            add(path, {{}, file, group, numberIn(games, gameOf(file, corpus)), numberIn(sources, sourceOf(file))});
        }
    }
    dealFolds(samples, corpus);
    for (Sample &sample : samples) {
        if (sample.file.startsWith(u"vehicles/")) // The corpus calls a "Tank" "author_Tank_4f2a1c".
            sample.creation.name = sample.creation.name.section(u'_', 1, -2).replace(u'-', u' ');
    }

    const QDir checkout(test::sourcePath({}));
    for (const QString &path : filesUnder(checkout.filePath(u"tests/training/formats"_s)))
        add(path, {{}, checkout.relativeFilePath(path), u"formats"_s, ownGame, ownGame, noFold});
    return samples;
}

} // namespace stowpix::training
