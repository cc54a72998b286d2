#include "kinds/vehicle/RawTech.h"

#include "base/Limits.h"
#include "kinds/vehicle/Conversion.h"
#include "kinds/vehicle/GameJson.h"
#include "kinds/vehicle/Vehicle.h"
#include "model/Json.h"

#include <QRegularExpression>

#include <algorithm>
#include <span>

namespace stowpix::vehicle {
namespace {

/// Finds and reads the blueprints in a text.
class BlueprintScanner {
public:
    /// Backslashes are dropped, as the mods do, so a blueprint copied out of a JSON string reads too.
    explicit BlueprintScanner(QByteArray utf8)
        : m_text(std::move(utf8.replace('\\', ""))), m_subject(QString::fromLatin1(m_text))
    {
    }

    static bool isAnyIn(const QString &text)
    {
        // The first two tests spare most other texts from being copied.
        return (text.contains(uR"("p")") || text.contains(uR"("p\")")) && BlueprintScanner(text.toUtf8()).find();
    }

    /// Moves to the next blueprint, if there is one.
    bool find()
    {
        static const QRegularExpression opening(
            uR"(\{\s*+(?:"[tr]"\s*+:[^{},]{1,300}+,\s*+){0,2}"p"\s*+:\s*+\{\s*+"[xyz]")"_s);
        const qsizetype start = opening
                                    .match(m_subject, m_at, QRegularExpression::NormalMatch,
                                           QRegularExpression::DontCheckSubjectStringMatchOption)
                                    .capturedStart();
        if (start < 0)
            return false;
        // Blocks before this one that did not look like blocks are part of the same, damaged, blueprint.
        const QByteArrayView before = QByteArrayView(m_text).first(start).sliced(m_at).trimmed();
        const bool continues = before.endsWith('|') && before.chopped(1).trimmed().endsWith('}');
        m_at = continues ? m_at + std::max<qsizetype>(0, QByteArrayView(m_text).first(start).sliced(m_at).indexOf('{'))
                         : start;
        return true;
    }

    /// `values` counts them for a whole file, which may hold many blueprints.
    Result<Node> read(qint64 &values)
    {
        TRY_LET(pieces, split());
        Node blocks{Node::Array};
        blocks.children.reserve(pieces.size());
        for (const QByteArrayView piece : pieces) {
            Result<Node> block = readJson(piece);
            if (!block)
                return fail(block.error().cause == Error::TooLarge ? block.error() : damagedAt(blocks.children.size()));
            TRY(within(Limit::Values, values += countOf(*block)));
            blocks.children.push_back(std::move(*block));
        }
        return blocks;
    }

private:
    static Error damagedAt(size_t index)
    {
        return {Error::Invalid, Text::tr("The blueprint is damaged or cut short at block %1.").arg(index + 1)};
    }

    static qint64 countOf(const Node &node)
    {
        qint64 count = 1;
        for (const Node &child : node.children)
            count += countOf(child);
        return count;
    }

    char next() const { return m_at < m_text.size() ? m_text.at(m_at) : '\0'; }

    /// Returns whether a line ended.
    bool skipSpace()
    {
        bool endsLine = false;
        for (; next() > 0 && next() <= ' '; ++m_at)
            endsLine = endsLine || next() == '\n' || next() == '\r';
        return endsLine;
    }

    bool skipObject()
    {
        if (next() != '{')
            return false;
        bool inString = false;
        for (int depth = 0; next() != '\0' && next() != '|';) {
            const char c = m_text.at(m_at++);
            inString = inString != (c == '"');
            depth += inString ? 0 : (c == '{') - (c == '}');
            if (depth == 0)
                return true;
        }
        return false;
    }

    Result<std::vector<QByteArrayView>> split()
    {
        std::vector<QByteArrayView> pieces;
        for (skipSpace();;) {
            const qsizetype start = m_at;
            if (!skipObject())
                return fail(damagedAt(pieces.size()));
            pieces.push_back(QByteArrayView(m_text).first(m_at).sliced(start));
            TRY(within(Limit::Items, qint64(pieces.size())));
            const bool endsLine = skipSpace();
            if (next() != '|') {
                // Another block on the same line has lost its separator.
                const QByteArrayView rest = QByteArrayView(m_text).sliced(m_at);
                if (!endsLine && rest.first(std::min<qsizetype>(rest.size(), 4)).contains("{\""))
                    return fail(damagedAt(pieces.size()));
                return pieces;
            }
            ++m_at;
            skipSpace();
            if (m_at == m_text.size())
                return pieces;
        }
    }

    QByteArray m_text;
    QString m_subject; ///< The same bytes for the regular expression, one character each.
    qsizetype m_at = 0;
};

bool isRecord(const Node &node)
{
    const Node *blueprint = node.type == Node::Object && !isSnapshot(node) ? blocksIn(node) : nullptr;
    return blueprint && blueprint->type == Node::String;
}

bool holdsRecords(const Node &root)
{
    return isRecord(root) || std::any_of(root.children.begin(), root.children.end(), isRecord);
}

/// Replaces a record's blueprint string with its blocks.
Status unfold(Node &record, qint64 &values)
{
    Node &blueprint = *blocksIn(record);
    TRY_LET(blocks, BlueprintScanner(QByteArray::fromStdString(blueprint.text)).read(values));
    blocks.key = blueprint.key;
    blueprint = std::move(blocks);
    return {};
}

/// The rest of a list's record tells the mod when to spawn the vehicle, and is no part of it.
Node vehicleOfListed(Node record)
{
    if (record["serialDataBlock"].children.empty()) {
        Node blocks = std::move(*blocksIn(record));
        blocks.key.clear();
        return blocks;
    }
    record.key.clear();
    return record;
}

class RawTechFormat : public Format {
public:
    Info info() const override { return {u"rawtech"_s, u"TerraTech RawTech"_s, {u"rawtech"_s, u"json"_s, u"txt"_s}}; }

    Match recognise(Input &input) const override
    {
        if (isContainer(input))
            return Match::Whole;
        if (!input.isText())
            return Match::No;
        if (BlueprintScanner::isAnyIn(input.text()))
            return Match::InText;
        return input.suffix() == u"rawtech" && input.opening() == u'{' ? Match::Whole : Match::No;
    }

    Result<std::vector<Creation>> read(Input &input, const Companions &) const override
    {
        if (isContainer(input))
            return readContainer(input, input);
        if (input.opening() == u'{')
            return readBlueprints(input);
        // A container quoted in a message has names and settings that its blueprints alone lack.
        const qsizetype start = input.text().indexOf(u'{');
        Input quoted(QStringView(input.text()).mid(start, input.text().lastIndexOf(u'}') + 1 - start).toUtf8());
        return isContainer(quoted) && quoted.json() ? readContainer(quoted, input) : readBlueprints(input);
    }

    Result<GameFile> write(const Creation &creation, const Companions &) const override { return toRawTech(creation); }

private:
    static bool isContainer(Input &input)
    {
        if (!mentionsMember(input, {"savedTech"_L1, "Blueprint"_L1}))
            return input.suffix() == u"rtlist" && !input.isText();
        return !input.isText() || !input.json() || holdsRecords(*input.json());
    }

    Result<Creation> checked(Node content, const QString &name) const
    {
        makeShareable(content);
        TRY(vehicleIn(content));
        return creation(std::move(content), name);
    }

    Result<std::vector<Creation>> readBlueprints(Input &input) const
    {
        BlueprintScanner scanner(input.text().toUtf8());
        scanner.find();
        std::vector<Creation> creations;
        qint64 values = 0;
        do {
            TRY(within(Limit::Items, qint64(creations.size()) + 1));
            TRY_LET(blocks, scanner.read(values));
            TRY_LET(vehicle, checked(std::move(blocks), {}));
            creations.push_back(std::move(vehicle));
        } while (scanner.find());
        return creations;
    }

    Result<Creation> readRecord(Node record, bool isListed, qint64 &values) const
    {
        const QString name = nameOf(record).isEmpty() ? tidyName(QString::fromStdString(record.key)) : nameOf(record);
        return unfold(record, values)
            .and_then([&] { return checked(isListed ? vehicleOfListed(std::move(record)) : std::move(record), name); })
            .map_error([&](const Error &error) {
                return isListed ? Error{error.cause, Text::tr("Vehicle “%1”: %2").arg(name, error.message)} : error;
            });
    }

    /// `container` is `input`, or a part of it.
    Result<std::vector<Creation>> readContainer(Input &container, Input &input) const
    {
        TRY_LET(root, takeGameJson(container));
        if (!holdsRecords(root))
            return fail(Text::tr("The vehicle has no blocks."));
        const bool isList = !isRecord(root);
        std::vector<Creation> creations;
        qint64 values = 0;
        for (Node &record : isList ? std::span(root.children) : std::span(&root, 1)) {
            if (!isRecord(record))
                continue;
            Result<Creation> vehicle = readRecord(std::move(record), isList, values);
            if (vehicle)
                creations.push_back(*std::move(vehicle));
            else if (isList && vehicle.error().cause == Error::Invalid)
                input.refusePart(vehicle.error());
            else
                return fail(vehicle.error());
        }
        return creations;
    }
};

} // namespace

const Format &rawTechFormat()
{
    static const RawTechFormat format;
    return format;
}

bool fitsBlueprint(const Node &blocks)
{
    const auto isPlain = [](const std::string &text) {
        return std::none_of(text.begin(), text.end(),
                            [](char c) { return c == '|' || c == '\\' || c == '"' || uchar(c) < ' '; });
    };
    return isPlain(blocks.key) && isPlain(blocks.text) &&
           std::all_of(blocks.children.begin(), blocks.children.end(), fitsBlueprint);
}

} // namespace stowpix::vehicle
