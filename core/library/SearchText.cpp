#include "library/SearchText.h"

#include "base/Text.h"

#include <algorithm>

namespace stowpix {
namespace {

/// Without case or accents.
QString folded(const QString &text)
{
    if (std::ranges::all_of(text, [](QChar c) { return c.unicode() < 0x80; }))
        return text.toLower();

    QString plain = text.normalized(QString::NormalizationForm_KD).toCaseFolded();
    plain.removeIf([](QChar c) { // Other marks, such as those of Japanese, make another letter.
        const bool isAccent = c >= u'\u0300' && c <= u'\u036F', isEmojiStyle = c >= u'\uFE00' && c <= u'\uFE0F';
        return isAccent || isEmojiStyle;
    });
    // Unicode does not take these apart.
    static constexpr std::pair<char16_t, const char16_t *> spellings[] = {
        {u'ß', u"ss"}, {u'æ', u"ae"}, {u'œ', u"oe"}, {u'ø', u"o"}, {u'ł', u"l"}, {u'đ', u"d"}, {u'ı', u"i"}};
    for (const auto &[letter, spelling] : spellings)
        plain.replace(QChar(letter), QString::fromUtf16(spelling));
    return plain.normalized(QString::NormalizationForm_C);
}

bool isWordByItself(char32_t c)
{
    switch (QChar::script(c)) {
    case QChar::Script_Han:
    case QChar::Script_Hiragana:
    case QChar::Script_Katakana:
    case QChar::Script_Hangul:
    case QChar::Script_Thai:
    case QChar::Script_Lao:
    case QChar::Script_Khmer:
    case QChar::Script_Myanmar:
        return true;
    default:
        return c == U'ー' || QChar::category(c) == QChar::Symbol_Other;
    }
}

} // namespace

QString searchWords(const QString &text)
{
    QString words;
    bool isInWord = false;
    for (const char32_t c : folded(text).toUcs4()) {
        const bool isAlone = isWordByItself(c), isLetter = QChar::isLetterOrNumber(c) || QChar::isMark(c);
        if (isAlone || isLetter) {
            if (!words.isEmpty() && (isAlone || !isInWord))
                words += u' ';
            words += QStringView(QChar::fromUcs4(c));
        }
        isInWord = isLetter && !isAlone;
    }
    return words;
}

QString searchQuery(const QString &typed)
{
    QStringList phrases;
    for (const QString &part : typed.simplified().split(u' ')) {
        if (const QString words = searchWords(part); !words.isEmpty())
            phrases << u'"' + words + u"\"*"_s;
    }
    return phrases.join(u' ');
}

QString sortingName(const QString &name)
{
    constexpr qsizetype numberWidth = 10;
    const QString plain = folded(name);
    QString key;
    for (auto at = plain.begin(); at != plain.end();) {
        const auto numberEnd = std::find_if(at, plain.end(), [](QChar c) { return c < u'0' || c > u'9'; });
        if (numberEnd == at)
            key += *at++;
        else
            key += QStringView(std::exchange(at, numberEnd), numberEnd).toString().rightJustified(numberWidth, u'0');
    }
    return key;
}

} // namespace stowpix
