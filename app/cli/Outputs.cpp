#include "cli/Outputs.h"

#include "base/Files.h"
#include "exchange/Reader.h"
#include "exchange/Writer.h"

#include <QFileInfo>

namespace stowpix::cli {

Result<QString> outputPath(Call &call)
{
    const QString path = call.value(u"output"_s);
    if (path.isEmpty() || path == u"-")
        return call.misuse(Text::tr("Say where to write, with -o."));
    // Files are put in place by renaming, which would replace a pipe or a device.
    if (const QFileInfo place(path); place.exists() && !place.isFile() && !place.isDir())
        return fail(explain(path, {Error::Invalid, Text::tr("It is not an ordinary file.")}));
    return path;
}

Result<Output> cardOutput(const Kinds &kinds, const Creation &creation, const CardOptions &options)
{
    TRY_LET(card, makeCard(kinds, creation, options));
    QStringList notes = creation.kind->describe(creation).notices;
    if (!card.isSturdy && !options.pictureOnly)
        notes << card.survival;
    return Output{card.png, u"png"_s, notes, !options.pictureOnly};
}

Result<Output> gameFileOutput(const Creation &creation, const Format &format, const Companions &companions)
{
    TRY_LET(file, writeAs(creation, format, companions));
    return Output{file.bytes, format.info().suffixes.front(), creation.kind->describe(creation).notices + file.losses,
                  file.losses.isEmpty()};
}

void noteAll(const Call &call, const Creation &creation, const QStringList &sentences)
{
    for (const QString &sentence : sentences)
        call.note(creation.title() + u": "_s + tidyName(sentence));
}

Outputs::Outputs(Call &call, QString folder, Maker make)
    : m_call(call), m_folder(std::move(folder)), m_make(std::move(make))
{
}

Status Outputs::add(const Creation &creation)
{
    m_making.add([this, creation] { return m_make(creation); },
                 [this, creation](const Result<Output> &output) {
                     if (const Status delivered = deliver(creation, output); !delivered)
                         m_call.refuse(creation.title(), delivered.error());
                 });
    return {};
}

Status Outputs::deliver(const Creation &creation, const Result<Output> &output) const
{
    TRY(output);
    TRY_LET(line, output->suffix.isEmpty() ? QString::fromUtf8(output->bytes)
                                           : writeNewFile(m_folder, creation.name, output->suffix, output->bytes));
    m_call.print(line);
    noteAll(m_call, creation, output->notes);
    return {};
}

} // namespace stowpix::cli
