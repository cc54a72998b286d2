#pragma once

#include "base/Files.h"
#include "kinds/level/LevelKind.h"
#include "model/Input.h"
#include "model/Kinds.h"
#include "support/Test.h"

#include <QFileInfo>

namespace stowpix::test {

inline const Format &levelFormat(const char *name)
{
    return *Kinds({&level::kind()}).format(QString::fromLatin1(name));
}

/// Reads with the named format, or else with the first that recognises the bytes.
inline Result<std::vector<Creation>> readLevels(const QByteArray &bytes, const QString &fileName = {},
                                                const char *named = nullptr)
{
    Input input(bytes, fileName);
    for (const Format *format : level::kind().formats()) {
        if (named ? format != &levelFormat(named) : format->recognise(input) == Format::Match::No)
            continue;
        TRY_LET(levels, format->read(input, {}));
        for (Creation &found : levels) {
            found.kind = &level::kind();
            TRY(found.kind->check(found));
        }
        return levels;
    }
    return fail(Error::Unrecognised, u"Not recognised"_s);
}

/// Bytes that are refused stop the test program.
inline Creation levelOf(const QByteArray &bytes, const char *named = nullptr)
{
    const auto levels = readLevels(bytes, {}, named);
    if (!levels)
        qFatal("%s: %s", qPrintable(levels.error().message), bytes.left(200).constData());
    return levels->front();
}

inline GameFile written(const Creation &level, const char *format = nullptr)
{
    const Result<GameFile> file = (format ? levelFormat(format) : *level.format).write(level, {});
    return file ? *file : GameFile{file.error().message.toUtf8()};
}

inline QByteArray csvOf(const Creation &level)
{
    return written(level, "csv").bytes;
}

/// A map of 3 × 2 cells of 8 pixels.
inline QByteArray tmxWith(const QByteArray &children, const QByteArray &attributes = R"(orientation="orthogonal")")
{
    return R"(<map version="1.8" width="3" height="2" tilewidth="8" tileheight="8" )" + attributes + '>' + children +
           "</map>";
}

inline QByteArray layerWith(const QByteArray &data, const QByteArray &attributes = R"(name="floor")")
{
    return R"(<layer width="3" height="2" )" + attributes + '>' + data + "</layer>";
}

inline QByteArray csvData(const QByteArray &cells)
{
    return R"(<data encoding="csv">)" + cells + "</data>";
}

inline QByteArray levelFixture(const QString &name)
{
    return contentOf(sourcePath(u"tests/level/files/"_s + name));
}

} // namespace stowpix::test
