#include "social/x/WeightedLength.h"

#include "base/Text.h"

#include <QRegularExpression>
#include <QUrl>
#include <libpsl.h>

namespace stowpix::x {

namespace {

constexpr qsizetype longestLink = 4096;

qsizetype weightOfCharacters(QStringView text)
{
    qsizetype weight = 0;
    for (const QChar unit : text) {
        const char16_t c = unit.unicode();
        const bool isLight =
            c <= 0x10FF || (c >= 0x2000 && c <= 0x200D) || (c >= 0x2010 && c <= 0x201F) || (c >= 0x2032 && c <= 0x2037);
        weight += isLight || unit.isSurrogate() ? 1 : 2; // A pair of surrogates is one heavy character.
    }
    return weight;
}

qsizetype weightWithoutLinks(const QString &text)
{
    static const QRegularExpression emoji(
        uR"([#*0-9]\x{FE0F}?\x{20E3}|[\x{1F1E6}-\x{1F1FF}]{2}|)"
        uR"((\p{Extended_Pictographic}[\x{FE0F}\x{1F3FB}-\x{1F3FF}\x{E0020}-\x{E007F}]*)(?:\x{200D}(?1))*)"_s);
    qsizetype weight = weightOfCharacters(text);
    for (const QRegularExpressionMatch &match : emoji.globalMatch(text))
        weight -= std::max<qsizetype>(weightOfCharacters(match.capturedView()) - 2, 0);
    return weight;
}

/// The start of a dotted name, as far as its last real top-level domain. Empty if that is no host's name.
QString hostWithin(QString name)
{
    for (qsizetype dot = name.lastIndexOf(u'.'); dot > 0; dot = name.lastIndexOf(u'.')) {
        const QByteArray ending = name.sliced(dot + 1).toLower().toUtf8();
        if (psl_is_public_suffix2(psl_builtin(), ending.constData(), PSL_TYPE_ANY | PSL_TYPE_NO_STAR_RULE))
            return QUrl::toAce(name).isEmpty() ? QString() : name;
        name.truncate(dot);
    }
    return {};
}

} // namespace

qsizetype weightedLength(const QString &text, qsizetype linkLength)
{
    // Without a scheme, only names in ASCII are links. Punctuation at the end belongs to the sentence.
    static const QRegularExpression link(
        uR"((?<![a-z0-9@$#])(?|(https?://)([\p{L}\p{M}\p{N}_-]++(?:\.[\p{L}\p{M}\p{N}_-]++)++)|)"
        uR"((?<![-_./])()([a-z0-9-]++(?:\.[a-z0-9-]++)++)(?![@+])))"
        uR"((?::\d+)?(?:/(?:[-\w\p{Latin}\p{Cyrillic}!*';:=+,.$/%#\[\]~@|&()]*[-\w\p{Latin}\p{Cyrillic}=#/+)])?)?)"
        uR"((?:\?[-\w!?*'@();:&=+$/%#\[\].,~|]*[-\w&=#/])?)"_s,
        QRegularExpression::CaseInsensitiveOption);
    const QString normal = text.normalized(QString::NormalizationForm_C);
    qsizetype weight = 0, counted = 0;
    for (const QRegularExpressionMatch &match : link.globalMatch(normal)) {
        const QString host = match.capturedLength() <= longestLink ? hostWithin(match.captured(2)) : QString();
        if (host.isEmpty())
            continue;
        weight += weightWithoutLinks(normal.sliced(counted, match.capturedStart() - counted)) + linkLength;
        counted = host.size() == match.capturedLength(2) ? match.capturedEnd() : match.capturedStart(2) + host.size();
    }
    return weight + weightWithoutLinks(normal.sliced(counted));
}

} // namespace stowpix::x
