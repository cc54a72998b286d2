#pragma once

#include <QStringList>

namespace stowpix::test {

/// A path within the checkout, such as "resources/samples".
QString sourcePath(const QString &relative);

/// A file in resources/samples.
QString samplePath(const QString &name);

/// The files in resources/samples, or only those with this suffix.
QStringList sampleFiles(const QString &suffix = QStringLiteral("*"));

/// The corpus holds other people's creations, so it is kept beside the checkout and may be missing.
bool hasCorpus();
QString corpusPath(const QString &relative);

/// The files that a corpus folder's manifest lists: "dogs", "vehicles", "levels" or "covers".
QStringList corpusFiles(const QString &folder);

/// A file's bytes. A missing file stops the test program.
QByteArray contentOf(const QString &path);

} // namespace stowpix::test
