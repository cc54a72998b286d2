#include "base/Limits.h"
#include "code/Alphabet.h"
#include "code/Code.h"
#include "code/Envelope.h"

#include <QRegularExpression>
#include <QUrl>

#include <algorithm>

namespace stowpix {
namespace {

/// What mail and chat put inside a code when they wrap or quote it.
bool isFiller(QChar c)
{
    return c.isSpace() || c == u'>' || c.category() == QChar::Other_Format;
}

/// A browser shows a dense code in a link as %XX escapes.
QString unescaped(const QString &text)
{
    static const QRegularExpression escapes(u"(?:%[0-9A-Fa-f]{2})++"_s);
    if (!text.contains(u'%'))
        return text;
    QString out;
    qsizetype done = 0;
    for (const QRegularExpressionMatch &match : escapes.globalMatch(text)) {
        out += QStringView(text).sliced(done, match.capturedStart() - done);
        out += QUrl::fromPercentEncoding(match.capturedView().toLatin1());
        done = match.capturedEnd();
    }
    return out.append(QStringView(text).sliced(done));
}

/// Scrambled letters seldom repeat, unlike a row of tiles that happens to begin like a code.
bool looksScrambled(QStringView letters)
{
    constexpr qsizetype fewest = 6, sampled = 16;
    std::u16string sample(letters.utf16(), std::min(letters.size(), sampled));
    std::sort(sample.begin(), sample.end());
    const qsizetype different = std::unique(sample.begin(), sample.end()) - sample.begin();
    return letters.size() >= fewest && 2 * different > qsizetype(sample.size());
}

class CodeFinder {
public:
    CodeFinder(const Kinds &kinds, const QString &text)
        : m_kinds(kinds), m_text(unescaped(text)), m_patience(8 * m_text.size() + (1 << 22))
    {
    }

    std::vector<Result<Creation>> findAll()
    {
        const Spelling plain = Spelling::plain(), dense = Spelling::dense();
        while (m_place < m_text.size()) {
            const QStringView rest = QStringView(m_text).sliced(m_place);
            if (rest.front() == dense.prefix.front())
                readCode(dense);
            else if (rest.front() == plain.prefix.front() && rest.startsWith(plain.prefix))
                readCode(plain);
            else
                m_place += std::max<qsizetype>(1, runAt(m_place, plain.alphabet).size());
        }
        return std::move(m_found);
    }

private:
    QStringView runAt(qsizetype start, const Alphabet &alphabet, qsizetype longest = most(Limit::FileBytes)) const
    {
        const QStringView rest = QStringView(m_text).mid(start, longest);
        return {rest.begin(), std::find_if(rest.begin(), rest.end(), [&](QChar c) { return !alphabet.contains(c); })};
    }

    qsizetype offsetOf(const QChar *place) const { return place - m_text.cbegin(); }

    QStringView runAfter(QStringView run, const Alphabet &alphabet) const
    {
        return runAt(offsetOf(std::find_if_not(run.end(), m_text.cend(), isFiller)), alphabet);
    }

    /// Joins run after run of letters until there are as many as the code's size calls for.
    void readCode(const Spelling &spelling)
    {
        const Alphabet &alphabet = spelling.alphabet;
        const qsizetype start = m_place + spelling.prefix.size();
        std::optional<Spelling::Extent> extent = spelling.extentOf(runAt(start, alphabet, longestSize));
        // Looking no further than needed keeps a row of codes that touch each other linear.
        const QStringView first = runAt(start, alphabet, extent ? extent->allLetters + 1 : longestSize);
        m_place = offsetOf(first.end());

        QString letters = first.toString();
        QStringView run = first;
        bool looksWrapped = true; // Or else words that follow a cut code could make up its length.
        while (m_patience > 0 && (!extent || letters.size() < extent->allLetters)) {
            const QStringView next = runAfter(run, alphabet);
            m_patience -= next.end() - run.end();
            if (next.isEmpty())
                break;
            looksWrapped &= QStringView(run.end(), next.begin()) != u" " || next.size() >= shortestLine;
            letters += run = next;
            extent = spelling.extentOf(letters);
        }

        if (extent && letters.size() >= extent->allLetters) {
            const auto envelope = alphabet.read(QStringView(letters).sliced(extent->sizeLetters), extent->bytes);
            if (envelope && isIntact(*envelope)) {
                m_found.push_back(unseal(m_kinds, *envelope));
                m_place = offsetOf(run.end()) - (letters.size() - extent->allLetters);
                return;
            }
        }
        const bool hasItsLength = extent && letters.size() == extent->allLetters && looksWrapped;
        if (looksScrambled(first))
            m_found.emplace_back(fail(hasItsLength ? Text::tr("The code has been altered. Ask for it again.")
                                                   : Text::tr("The code is cut short, or has lost or gained "
                                                              "characters. Copy all of it again.")));
    }

    static constexpr qsizetype longestSize = 6, shortestLine = 16; // In letters.

    const Kinds &m_kinds;
    const QString m_text;
    qsizetype m_place = 0;
    qsizetype m_patience; ///< Letters left to spend on joining runs, which keeps the search linear.
    std::vector<Result<Creation>> m_found;
};

} // namespace

std::vector<Result<Creation>> findCodes(const Kinds &kinds, const QString &text)
{
    return CodeFinder(kinds, text).findAll();
}

} // namespace stowpix
