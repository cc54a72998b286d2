#include "exchange/Writer.h"

#include <QFileInfo>

#include <algorithm>

namespace stowpix {
namespace {

QString choicesFor(const Creation &creation)
{
    QStringList choices;
    for (const Format *format : formatsFor(creation))
        choices << u"%1 (.%2)"_s.arg(format->name(), format->info().suffixes.front());
    return choices.join(u", ");
}

} // namespace

std::vector<const Format *> formatsFor(const Creation &creation)
{
    std::vector<const Format *> formats = creation.kind->formats();
    std::erase_if(formats, [&](const Format *format) { return !format->canWrite(creation); });
    std::stable_partition(formats.begin(), formats.end(),
                          [&](const Format *format) { return format == creation.format; });
    return formats;
}

Result<const Format *> formatForFile(const Creation &creation, const QString &fileName)
{
    const QString suffix = QFileInfo(fileName).suffix().toLower();
    for (const Format *format : formatsFor(creation)) {
        if (suffix.isEmpty() || format->info().suffixes.contains(suffix))
            return format;
    }
    return fail(Text::tr("It cannot be saved as %1. Its formats are %2.").arg(u'.' + suffix, choicesFor(creation)));
}

Result<GameFile> writeAs(const Creation &creation, const Format &format, const Companions &companions)
{
    const std::vector<const Format *> formats = formatsFor(creation);
    if (std::find(formats.begin(), formats.end(), &format) == formats.end())
        return fail(Text::tr("It cannot be saved as %1. Its formats are %2.").arg(format.name(), choicesFor(creation)));
    return format.write(creation, companions);
}

} // namespace stowpix
