#include "code/Code.h"

#include "base/Limits.h"
#include "code/Alphabet.h"
#include "code/Envelope.h"

namespace stowpix {

Spelling Spelling::plain()
{
    return {u"sP", Alphabet::plain()}; // No word begins this way.
}

Spelling Spelling::dense()
{
    return {u"ǂ", Alphabet::dense()};
}

QString Spelling::spell(QByteArrayView envelope) const
{
    return prefix.toString() + alphabet.letter(int(envelope.size() % alphabet.size())) + alphabet.spell(envelope);
}

Result<Codes> makeCodes(const Kinds &kinds, const Creation &creation)
{
    TRY_LET(envelope, seal(creation, Effort::Shortest));
    const Codes codes{Spelling::plain().spell(envelope), Spelling::dense().spell(envelope)};
    TRY(within(Limit::FileBytes, codes.plain.size()));
    const std::vector<Result<Creation>> found = findCodes(kinds, codes.plain);
    if (found.size() != 1 || !found[0] || *found[0]->content != *creation.content || found[0]->name != creation.name)
        return fail(Text::tr("Its code did not read back as the same creation, so none was made."));
    return codes;
}

} // namespace stowpix
