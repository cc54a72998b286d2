#include "base/Files.h"
#include "base/Picture.h"
#include "cli/Commands.h"
#include "cli/Inputs.h"
#include "cli/Outputs.h"
#include "code/Code.h"
#include "exchange/Writer.h"
#include "social/Composing.h"

#include <QFileInfo>

#include <algorithm>

namespace stowpix::cli {
namespace {

/// Makes the file for a creation, on any thread. `path` is where it will go, or empty if it is to be named after it.
using FileMaker = std::function<Result<Output>(const Creation &, const QString &path)>;

QCommandLineOption outputOption()
{
    return {{u"o"_s, u"output"_s}, Text::tr("The file to write, or a folder for many creations."), u"OUT"_s};
}

bool isInput(const Call &call, const QString &path)
{
    const QString file = QFileInfo(path).canonicalFilePath();
    return !file.isEmpty() && std::ranges::any_of(call.arguments(), [&](const QString &input) {
        return QFileInfo(input).canonicalFilePath() == file;
    });
}

/// Writes into OUT if it is a folder, overwriting nothing there. Otherwise OUT is the file for the one creation.
Status writeOutputs(Call &call, const ReadOptions &reading, const FileMaker &make)
{
    TRY_LET(out, outputPath(call));
    if (QFileInfo(out).isDir() || out.endsWith(u'/')) {
        Outputs outputs(call, out, [&](const Creation &creation) { return make(creation, {}); });
        return forEachCreation(call, reading, std::bind_front(&Outputs::add, &outputs));
    }

    std::optional<Creation> only;
    int count = 0;
    TRY(forEachCreation(call, reading, [&](const Creation &creation) {
        only = creation;
        ++count;
        return Status();
    }));
    if (call.exit() != Call::Success || !only)
        return {};
    if (count > 1)
        return fail(Text::tr("The input holds %n creations, so OUT must be a folder.", nullptr, count));
    TRY_LET(output, make(*only, out));
    noteAll(call, *only, output.notes);
    if (!output.isWhole && isInput(call, out))
        return fail(Text::tr("OUT is the input, and some of it would be lost. Choose another name."));
    return writeFile(out, output.bytes);
}

Status runCode(Call &call)
{
    TRY_LET(reading, readOptions(call));
    Outputs outputs(call, {}, [&](const Creation &creation) -> Result<Output> {
        TRY_LET(codes, makeCodes(call.kinds(), creation));
        const QString own = call.has(u"link"_s) ? codes.link() : call.has(u"dense"_s) ? codes.dense : codes.plain;
        TRY_LET(line, call.has(u"page"_s) ? pageLink(call.value(u"page"_s), codes.plain) : own);
        return Output{line.toUtf8(), {}, creation.kind->describe(creation).notices};
    });
    return forEachCreation(call, reading, std::bind_front(&Outputs::add, &outputs));
}

Status runCard(Call &call)
{
    TRY_LET(reading, readOptions(call));
    reading.withPictures = true;
    CardOptions options;
    options.pictureOnly = call.has(u"picture-only"_s);
    if (call.has(u"cover"_s)) {
        const Result<QImage> cover = readFile(call.value(u"cover"_s)).and_then([](const QByteArray &bytes) {
            return decodePicture(bytes, Orientation::Upright);
        });
        if (!cover)
            return fail(explain(call.value(u"cover"_s), cover.error()));
        options.cover = *cover;
    }
    return writeOutputs(call, reading, [&](const Creation &creation, const QString &) {
        return cardOutput(call.kinds(), creation, options);
    });
}

Status runConvert(Call &call)
{
    TRY_LET(reading, readOptions(call));
    TRY_LET(named, namedFormat(call, u"to"_s));
    return writeOutputs(call, reading, [&](const Creation &creation, const QString &path) -> Result<Output> {
        TRY_LET(format, named ? named : formatForFile(creation, path));
        return gameFileOutput(creation, *format, reading.companions);
    });
}

} // namespace

Command codeCommand(const Kinds &kinds)
{
    QList<QCommandLineOption> options = inputOptions(kinds);
    options.emplace_back(u"dense"_s, Text::tr("Use the shorter spelling, for posts."));
    options.emplace_back(u"link"_s, Text::tr("Print a link that Stowpix opens."));
    options.emplace_back(u"page"_s, Text::tr("Put the code in a link to this page."), u"ADDRESS"_s);
    return {Text::tr("Print one code a line."), u"INPUT..."_s, 1, Command::many, options, runCode};
}

Command cardCommand(const Kinds &kinds)
{
    QList<QCommandLineOption> options = inputOptions(kinds) << outputOption();
    options.emplace_back(u"cover"_s, Text::tr("Show this picture instead of the portrait."), u"PICTURE"_s);
    options.emplace_back(u"picture-only"_s, Text::tr("Write the same picture with nothing hidden in it."));
    return {Text::tr("Write a card."), u"INPUT -o OUT.png"_s, 1, Command::many, options, runCard};
}

Command convertCommand(const Kinds &kinds)
{
    QList<QCommandLineOption> options = inputOptions(kinds) << outputOption();
    options.emplace_back(u"to"_s, Text::tr("Write this format, whatever OUT is called."), u"FORMAT"_s);
    return {Text::tr("Write a file in a game's format."), u"INPUT -o OUT"_s, 1, Command::many, options, runConvert};
}

} // namespace stowpix::cli
