#include "code/Code.h"

#include "base/Limits.h"
#include "code/Alphabet.h"
#include "code/Envelope.h"

#include <array>

namespace stowpix {
namespace {

/// Sizes are counted off in tiers. Each tier has some of the alphabet as first letters, and so many letters more.
struct SizeTier {
    int firstLetters = 0, moreLetters = 0;
    qint64 sizesPerLetter = 1;
};

std::array<SizeTier, 4> sizeTiersOf(const Alphabet &alphabet)
{
    const qint64 n = alphabet.size();
    return {{{int(n) - 12, 0, 1}, {10, 1, n}, {1, 2, n * n}, {1, 5, n * n * n * n * n}}};
}

constexpr qsizetype smallestEnvelope = 5;

QString spellSize(const Alphabet &alphabet, qint64 size)
{
    size -= smallestEnvelope;
    int firstLetter = 0;
    for (const SizeTier &tier : sizeTiersOf(alphabet)) {
        if (size < tier.firstLetters * tier.sizesPerLetter) {
            QString letters = alphabet.letter(firstLetter + int(size / tier.sizesPerLetter));
            for (int count = 0; count < tier.moreLetters; ++count, size /= alphabet.size())
                letters += alphabet.letter(int(size % alphabet.size()));
            return letters;
        }
        size -= tier.firstLetters * tier.sizesPerLetter;
        firstLetter += tier.firstLetters;
    }
    Q_UNREACHABLE(); // The last tier holds far more than any limit allows.
}

} // namespace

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
    return prefix.toString() + spellSize(alphabet, envelope.size()) + alphabet.spell(envelope);
}

std::optional<Spelling::Extent> Spelling::extentOf(QStringView letters) const
{
    qint64 size = smallestEnvelope;
    int first = letters.isEmpty() ? 0 : alphabet.digit(letters.front());
    for (const SizeTier &tier : sizeTiersOf(alphabet)) {
        if (first < tier.firstLetters && letters.size() > tier.moreLetters) {
            qint64 rest = first;
            for (int place = tier.moreLetters; place > 0; --place)
                rest = rest * alphabet.size() + alphabet.digit(letters[place]);
            size += rest;
            return Extent{1 + tier.moreLetters, size, 1 + tier.moreLetters + alphabet.lettersFor(size)};
        }
        size += tier.firstLetters * tier.sizesPerLetter;
        first -= tier.firstLetters;
    }
    return {};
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
