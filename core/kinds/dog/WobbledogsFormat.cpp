#include "kinds/dog/WobbledogsFormat.h"

#include "base/Limits.h"
#include "kinds/dog/Finder.h"
#include "model/Input.h"

namespace stowpix::dog {

Format::Info WobbledogsFormat::info() const
{
    return {u"wobbledogs"_s, Text::tr("Wobbledogs code"), {u"txt"_s}};
}

Format::Match WobbledogsFormat::recognise(Input &input) const
{
    return input.isText() && hasDogCode(input.text()) ? Match::InText : Match::No;
}

Result<std::vector<Creation>> WobbledogsFormat::read(Input &input, const Companions &) const
{
    const Findings findings = findDogs(input.text());
    if (findings.isEmpty())
        return fail(Error::Unrecognised, Text::tr("It holds no Wobbledogs code."));
    if (findings.dogs.empty())
        return fail(Text::tr("This Wobbledogs code was cut short or altered. Chat programs can hide some of its "
                             "characters: ask for it again between backticks."));
    TRY(within(Limit::Items, qint64(findings.dogs.size())));
    for (const qsizetype line : findings.damagedLines)
        input.refusePart(
            {Error::Invalid, Text::tr("The Wobbledogs code on line %1 was cut short or altered.").arg(line)});
    if (findings.gaveUp)
        input.refusePart(
            {Error::TooLarge, Text::tr("It holds too many damaged Wobbledogs codes to search. Try a part of it.")});

    std::vector<Creation> dogs;
    dogs.reserve(findings.dogs.size());
    for (const Record &record : findings.dogs)
        dogs.push_back(creation(record.content(), record.name));
    return dogs;
}

Result<GameFile> WobbledogsFormat::write(const Creation &dog, const Companions &) const
{
    const QString code = scramble(QString::fromStdString(dog.content->text));
    if (!code.isValidUtf16())
        return fail(Text::tr("A Wobbledogs code cannot hold the emoji in this dog's name."));
    return GameFile{code.toUtf8()};
}

} // namespace stowpix::dog
