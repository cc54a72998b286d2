#include "library/Database.h"

#include <QDir>
#include <QSqlError>

#include <atomic>

namespace stowpix {
namespace {

Error failureOf(const QSqlError &error, const QString &path)
{
    constexpr int corrupt = 11, full = 13, notADatabase = 26; // SQLite's result codes.
    switch (error.nativeErrorCode().toInt() & 0xFF) {
    case corrupt:
    case notADatabase:
        return libraryDamage();
    case full:
        return {Error::System, Text::tr("The disk is full. The library is as it was before.")};
    default:
        const QString reason = error.databaseText().isEmpty() ? error.driverText() : error.databaseText();
        return {Error::System,
                Text::tr("The library %1 cannot be used: %2.").arg(QDir::toNativeSeparators(path), reason)};
    }
}

/// Qt would store a null string as NULL.
QVariant bindable(const QVariant &value)
{
    return value.typeId() == QMetaType::QString && value.toString().isNull() ? u""_s : value;
}

} // namespace

Error libraryDamage()
{
    return {Error::Invalid, Text::tr("The library is damaged.")};
}

Database::Database(const QString &path, Access access)
{
    static std::atomic<int> connections;
    m_connection = QSqlDatabase::addDatabase(u"QSQLITE"_s, u"library %1"_s.arg(++connections));
    m_connection.setDatabaseName(path);
    m_connection.setConnectOptions(access == Access::ReadOnly ? u"QSQLITE_OPEN_READONLY"_s
                                                              : u"QSQLITE_BUSY_TIMEOUT=30000"_s);
    if (!m_connection.open())
        m_error = failureOf(m_connection.lastError(), path);
}

Database::~Database()
{
    const QString name = m_connection.connectionName();
    m_statements.clear();
    m_connection = {};
    QSqlDatabase::removeDatabase(name);
}

void Database::each(const QString &sql, const QVariantList &arguments,
                    const std::function<void(const QSqlQuery &)> &take)
{
    if (m_error)
        return;
    const auto [place, isNew] = m_statements.try_emplace(sql, m_connection);
    QSqlQuery &statement = place->second;
    statement.setForwardOnly(true);
    if (!isNew || statement.prepare(sql)) {
        for (int i = 0; i < arguments.size(); ++i)
            statement.bindValue(i, bindable(arguments[i]));
        statement.exec();
        while (statement.next())
            take(statement);
    }
    if (statement.lastError().isValid()) {
        m_error = failureOf(statement.lastError(), path());
        m_statements.erase(sql);
    } else {
        statement.finish();
    }
}

void Database::run(const QString &sql, const QVariantList &arguments)
{
    each(sql, arguments, [](const QSqlQuery &) {});
}

QVariant Database::value(const QString &sql, const QVariantList &arguments)
{
    QVariant found;
    each(sql, arguments, [&](const QSqlQuery &row) { found = row.value(0); });
    return found;
}

Status Database::attempt(const std::function<void()> &job)
{
    job();
    if (m_error)
        return fail(*std::exchange(m_error, {}));
    return {};
}

Status Database::transact(const QString &begin, const std::function<void()> &job)
{
    Status done = attempt([&] {
        run(begin);
        job();
        run(u"COMMIT"_s);
    });
    if (!done)
        m_connection.rollback();
    return done;
}

} // namespace stowpix
