#include "library/Shelf.h"

#include "model/Portrait.h"

#include <QScopeGuard>
#include <QSqlDatabase>
#include <QSqlError>
#include <QSqlQuery>

namespace stowpix::test {
namespace {

class WordFormat : public Format {
public:
    explicit WordFormat(QString name) : m_name(std::move(name)) {}

    Info info() const override { return {m_name}; }
    Match recognise(Input &) const override { return Match::No; }
    Result<std::vector<Creation>> read(Input &, const Companions &) const override { return {}; }
    Result<GameFile> write(const Creation &, const Companions &) const override { return {}; }

private:
    QString m_name;
};

class WordKind : public Kind {
public:
    explicit WordKind(const QString &name) : m_format(name) {}

    Info info() const override { return {0, m_format.name()}; }
    std::vector<const Format *> formats() const override { return {&m_format}; }
    std::unique_ptr<Portrait> portrait(const Creation &) const override { return {}; }

    Status check(const Creation &creation) const override
    {
        return creation.content->text == "forged" ? fail(u"It is forged."_s) : Status();
    }

    Description describe(const Creation &creation) const override
    {
        return {.keywords = {QString::fromStdString(creation.content->text)}};
    }

private:
    WordFormat m_format;
};

Creation wordsOfKind(const QString &kindName, const QString &words, const QString &name)
{
    const Kind *kind = wordKinds().named(kindName);
    return {kind, kind->formats().front(), name, std::make_shared<Node>(Node::ofString({}, words.toStdString()))};
}

} // namespace

const Kinds &wordKinds()
{
    static const WordKind poems(u"poem"_s), songs(u"song"_s);
    static const Kinds kinds({&poems, &songs});
    return kinds;
}

Creation poem(const QString &words, const QString &name)
{
    return wordsOfKind(u"poem"_s, words, name);
}

Creation song(const QString &words, const QString &name)
{
    return wordsOfKind(u"song"_s, words, name);
}

QVariant runSql(const QString &path, const QString &sql)
{
    const auto close = qScopeGuard([&] { QSqlDatabase::removeDatabase(path); });
    QSqlDatabase connection = QSqlDatabase::addDatabase(u"QSQLITE"_s, path);
    connection.setDatabaseName(path);
    connection.open();
    QSqlQuery query(connection);
    if (!query.exec(sql))
        qFatal("%s", qPrintable(query.lastError().text()));
    return query.next() ? query.value(0) : QVariant();
}

std::vector<Entry> Shelf::entries(const Query &query)
{
    return must(library.entries(must(library.find(query))));
}

QStringList Shelf::names(const Query &query)
{
    QStringList names;
    for (const Entry &entry : entries(query))
        names << entry.name;
    return names;
}

} // namespace stowpix::test
