#include "base/Limits.h"

#include <QLocale>

namespace stowpix {

Error past(Limit limit)
{
    const auto refusal = [](const QString &sentence, qint64 amount) {
        return Error{Error::TooLarge, sentence.arg(QLocale().toString(amount))};
    };
    const qint64 count = most(limit), millions = count >> 20;
    switch (limit) {
    case Limit::FileBytes:
        return refusal(Text::tr("It is larger than the limit of %1 MB for a file."), millions);
    case Limit::ExpandedBytes:
        return refusal(Text::tr("Unpacked, it is larger than the limit of %1 MB."), millions);
    case Limit::Cells:
        return refusal(Text::tr("The level has more than the limit of %1 million cells."), millions);
    case Limit::Items:
        return refusal(Text::tr("It has more than the limit of %1 blocks or items."), count);
    case Limit::Pixels:
        return refusal(Text::tr("The picture is larger than the limit of %1 megapixels."), millions);
    case Limit::Nesting:
        return refusal(Text::tr("It is nested deeper than the limit of %1 levels."), count);
    case Limit::Values:
        return refusal(Text::tr("It holds more than the limit of %1 separate values."), count);
    }
    return {};
}

} // namespace stowpix
