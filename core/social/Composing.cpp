#include "social/Composing.h"

#include "base/Picture.h"
#include "exchange/Reader.h"
#include "social/Reach.h"

#include <QLocale>
#include <QRegularExpression>

namespace stowpix {

namespace {

/// X stops taking a link for one at about this length.
constexpr qsizetype longestPostedLink = 4000;

bool givesBack(const Kinds &kinds, const QByteArray &file, const Creation &creation)
{
    const Finding read = readBytes(kinds, file, {}).front();
    return read && read->id() == creation.id();
}

} // namespace

Result<CardFile> cardWithin(const Kinds &kinds, const Creation &creation, CardOptions options, qint64 mostBytes)
{
    TRY_LET(finished, makeCard(kinds, creation, options));
    if (finished.png.size() <= mostBytes)
        return CardFile{finished.png, finished.picture, finished.isSturdy ? QString() : finished.survival};

    options.finish = false;
    TRY_LET(smooth, makeCard(kinds, creation, options));
    if (smooth.png.size() <= mostBytes)
        return CardFile{smooth.png, smooth.picture, smooth.isSturdy ? QString() : smooth.survival};

    const QString limit = QLocale().formattedDataSize(mostBytes, 0, QLocale::DataSizeSIFormat);
    const Card &sturdy = smooth.isSturdy ? smooth : finished;
    for (const int quality : {95, 88, 75}) {
        const QByteArray jpeg = encodePicture(sturdy.picture, "jpeg", quality);
        if (jpeg.size() <= mostBytes && givesBack(kinds, jpeg, creation)) {
            const QString remark =
                Text::tr("To stay under %1 the card goes as a JPEG, which Stowpix reads but the game does not.");
            return CardFile{jpeg, sturdy.picture, sturdy.hasGameLayer ? remark.arg(limit) : QString()};
        }
    }
    return fail(Error::TooLarge,
                Text::tr("This creation does not fit in a picture of %1, the most that this server takes.").arg(limit));
}

QString suggestedMessage(const Creation &creation)
{
    // An invisible word joiner keeps the sign from taking hold of what follows it.
    static const QRegularExpression sign(uR"(([@#＠＃]|:(?=//)|\.(?=\p{L}{2})))"_s);
    static const QRegularExpression opening(uR"(^\X{0,100})"_s);
    return opening.match(creation.title()).captured().replace(sign, u"\\1\u2060"_s);
}

QString suggestedDescription(const Creation &creation)
{
    const QStringList facts = QStringList{creation.kind->info().title} + creation.kind->describe(creation).highlights;
    return Text::tr("A Stowpix card of “%1”: %2. The creation itself is hidden in the picture.")
        .arg(creation.title(), facts.join(u", "));
}

Result<QString> pageLink(const QString &page, const QString &plainCode)
{
    const QString typed = page.trimmed();
    QUrl url(typed.contains("://"_L1) ? typed : "https://"_L1 + typed, QUrl::TolerantMode);
    if (!isWebAddress(url))
        return fail(Text::tr("“%1” is not the address of a web page.").arg(typed));
    if (url.path().isEmpty())
        url.setPath(u"/"_s);
    if (!typed.endsWith(u'?') && !typed.endsWith(u'='))
        url.setFragment(u""_s);
    return url.toString(QUrl::FullyEncoded) + plainCode;
}

QStringList carriersFor(const Codes &codes, const QString &page)
{
    const QString link = pageLink(page, codes.plain).value_or(QString());
    if (link.isEmpty() || link.size() > longestPostedLink)
        return {codes.dense};
    return {codes.dense, link};
}

PostText composeText(const Network &network, const Allowance &allowance, const QString &message,
                     const QStringList &carriers)
{
    static const QRegularExpression tag(uR"((?<!\S)#%1\b)"_s.arg(postTag));
    QString text = message.trimmed();
    if (!text.contains(tag))
        text += (text.isEmpty() ? "#"_L1 : " #"_L1) + postTag;
    for (const QString &carrier : carriers) {
        if (carrier.size() > allowance.text + longestPostedLink) // Not worth counting on every key press.
            continue;
        const QString whole = text + "\n\n"_L1 + carrier;
        if (const PostLength length = network.measure(whole, allowance); length.fits())
            return {whole, carrier, length};
    }
    return {text, {}, network.measure(text, allowance)};
}

Result<Draft> makeDraft(const PostText &text, const CardFile &card, const QString &description,
                        const Allowance &allowance)
{
    if (!text.length.fits())
        return fail(Error::TooLarge,
                    Text::tr("The text is longer than the limit of %n characters.", nullptr, int(allowance.text)));
    if (description.toUcs4().size() > allowance.description)
        return fail(Error::TooLarge, Text::tr("The description is longer than the limit of %n characters.", nullptr,
                                              int(allowance.description)));
    return Draft{text.text, card.bytes, card.picture.size(), description};
}

} // namespace stowpix
