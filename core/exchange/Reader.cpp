#include "exchange/Reader.h"

#include "base/Files.h"
#include "base/Limits.h"
#include "card/Card.h"
#include "code/Code.h"
#include "model/Input.h"

#include <QDirIterator>

#include <algorithm>

namespace stowpix {
namespace {

using Findings = std::vector<Finding>;

Findings findingsOf(Result<std::vector<Creation>> creations)
{
    if (!creations)
        return {fail(creations.error())};
    return {std::make_move_iterator(creations->begin()), std::make_move_iterator(creations->end())};
}

template <typename T>
bool isUnrecognised(const Result<T> &result)
{
    return !result && result.error().cause == Error::Unrecognised;
}

/// One input on its way through the carriers and formats, from the surest to the least sure.
class Reading {
public:
    /// `folder` is where the input lies on disk, or empty.
    Reading(const Kinds &kinds, Input input, const ReadOptions &options, QString folder)
        : m_kinds(kinds), m_input(std::move(input)), m_options(options), m_folder(std::move(folder))
    {
    }

    Findings run()
    {
        Findings findings = m_options.format ? readAs(*m_options.format) : recognise();
        const QString stem = QFileInfo(m_input.fileName()).completeBaseName();
        int number = 0;
        for (Finding &finding : findings) {
            ++number;
            if (finding && finding->name.isEmpty() && !stem.isEmpty())
                finding->name = tidyName(findings.size() > 1 ? stem + u' ' + QString::number(number) : stem);
        }
        return findings;
    }

private:
    Covers covers() const { return m_options.withPictures ? Covers::Keep : Covers::Skip; }

    Findings recognise()
    {
        if (const Status size = within(Limit::FileBytes, m_input.bytes().size()); !size)
            return {fail(size.error())};
        Finding exact = readExactLayer(m_kinds, m_input, covers());
        if (exact || exact.error().cause == Error::TooNew || exact.error().cause == Error::TooLarge)
            return {std::move(exact)};

        for (const Format *format : m_kinds.formats()) {
            const Format::Match match = format->recognise(m_input);
            if (match == Format::Match::Whole)
                return readAs(*format);
            if (match == Format::Match::InText)
                m_inText.push_back(format);
            else if (match == Format::Match::Guess && !m_options.isProse)
                m_guesses.push_back(format);
        }
        if (isUnrecognised(m_input.picture()))
            return readText();
        if (!m_input.picture())
            return {fail(m_input.picture().error())};
        auto sturdy = readSturdyLayers(m_kinds, *m_input.picture(), covers());
        if (isUnrecognised(sturdy) && !isUnrecognised(exact))
            return {std::move(exact)};
        return findingsOf(std::move(sturdy));
    }

    Findings readText()
    {
        Findings findings = findCodes(m_kinds, m_input.text());
        for (const Format *format : m_inText) {
            for (Finding &finding : readAs(*format)) {
                if (!isUnrecognised(finding))
                    findings.push_back(std::move(finding));
            }
        }
        if (!findings.empty())
            return findings;
        for (const Format *format : m_guesses) {
            if (findings = readAs(*format); !isUnrecognised(findings.front()))
                return findings;
        }
        return {fail(whyNothing())};
    }

    Error whyNothing()
    {
        if (m_input.opening() == 0 && m_input.isText())
            return {Error::Unrecognised, Text::tr("It is empty.")};
        if (!m_input.isText())
            return {Error::Unrecognised,
                    Text::tr("It is not a picture, Unicode text or a game file that Stowpix knows.")};
        for (const Result<Node> *document : {&m_input.json(), &m_input.xml()}) {
            if (*document)
                return {Error::Unrecognised, Text::tr("It is not in a game format that Stowpix knows.")};
            if (!isUnrecognised(*document))
                return document->error();
        }
        return {Error::Unrecognised, Text::tr("The text holds no code and no level.")};
    }

    Findings readAs(const Format &format)
    {
        Findings findings = findingsOf(format.read(m_input, m_options.companions));
        for (Error &error : m_input.takeRefusedParts())
            findings.emplace_back(fail(std::move(error)));
        if (findings.empty())
            return {fail(Error::Unrecognised, Text::tr("It holds no creation."))};
        const Kind *kind = m_kinds.owning(&format);
        for (Finding &finding : findings) {
            if (!finding)
                continue;
            finding->kind = kind;
            // What a receiver would refuse must not be stored or shared.
            if (const Status sound = kind->check(*finding); !sound)
                finding = fail(sound.error());
            else if (m_options.withPictures && !m_folder.isEmpty())
                kind->attachFiles(*finding, m_folder);
        }
        return findings;
    }

    const Kinds &m_kinds;
    Input m_input;
    const ReadOptions &m_options;
    QString m_folder;
    std::vector<const Format *> m_inText, m_guesses;
};

} // namespace

std::vector<Finding> readBytes(const Kinds &kinds, const QByteArray &bytes, const QString &fileName,
                               const ReadOptions &options)
{
    return Reading(kinds, Input(bytes, fileName), options, {}).run();
}

std::vector<Finding> readPath(const Kinds &kinds, const QString &path, const ReadOptions &options)
{
    const Result<QByteArray> bytes = readFile(path);
    if (!bytes)
        return {fail(bytes.error())};
    const QFileInfo file(path);
    return Reading(kinds, Input(*bytes, file.fileName()), options, file.absolutePath()).run();
}

QStringList filesUnder(const QString &folder, const std::stop_token &stop)
{
    QStringList paths;
    for (QDirIterator files(folder, QDir::Files, QDirIterator::Subdirectories);
         files.hasNext() && !stop.stop_requested();)
        paths << files.next();
    paths.sort();
    return paths;
}

QString explain(const QString &source, const Error &error)
{
    return source.isEmpty() ? error.message : tidyName(QDir::toNativeSeparators(source)) + u": "_s + error.message;
}

} // namespace stowpix
