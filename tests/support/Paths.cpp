#include "support/Paths.h"

#include "base/Files.h"
#include "model/Json.h"

#include <QDir>

namespace stowpix::test {

QString sourcePath(const QString &relative)
{
    return QDir::cleanPath(QDir(QStringLiteral(SOURCE_FOLDER)).filePath(relative));
}

QString samplePath(const QString &name)
{
    return sourcePath(u"resources/samples/"_s + name);
}

QStringList sampleFiles(const QString &suffix)
{
    QStringList paths;
    for (const QFileInfo &file : QDir(samplePath({})).entryInfoList({u"*."_s + suffix}, QDir::Files))
        paths << file.filePath();
    return paths;
}

bool hasCorpus()
{
    return QDir(corpusPath({})).exists();
}

QString corpusPath(const QString &relative)
{
    return sourcePath(u"../shared/corpus/"_s + relative);
}

QStringList corpusFiles(const QString &folder)
{
    QStringList paths;
    for (const QByteArray &line : contentOf(corpusPath(folder + u"/manifest.jsonl"_s)).split('\n')) {
        if (const Result<Node> row = readJson(line))
            paths << corpusPath(folder + u'/' + QString::fromStdString((*row)["file"].text));
    }
    return paths;
}

QByteArray contentOf(const QString &path)
{
    const Result<QByteArray> bytes = readFile(path);
    if (!bytes)
        qFatal("%s: %s", qPrintable(path), qPrintable(bytes.error().message));
    return *bytes;
}

} // namespace stowpix::test
