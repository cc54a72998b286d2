#pragma once

#include "base/Error.h"

#include <QSqlDatabase>
#include <QSqlQuery>
#include <QVariant>

#include <functional>
#include <optional>
#include <unordered_map>

namespace stowpix {

/// One connection to a library's SQLite file, for one thread.
/// Statements run inside `read`, `write` or `attempt`. After one fails the rest do nothing, and that call gives the
/// error: `Invalid` if the file is damaged, else `System`.
class Database {
public:
    enum class Access { ReadWrite, ReadOnly };

    Database(const QString &path, Access access);
    ~Database();
    Q_DISABLE_COPY_MOVE(Database)

    QString path() const { return m_connection.databaseName(); }

    void each(const QString &sql, const QVariantList &arguments, const std::function<void(const QSqlQuery &)> &take);
    void run(const QString &sql, const QVariantList &arguments = {});

    /// The first column of the last row, or an invalid value when there is no row.
    QVariant value(const QString &sql, const QVariantList &arguments = {});

    /// The first column of every row.
    template <typename T>
    std::vector<T> column(const QString &sql, const QVariantList &arguments = {})
    {
        std::vector<T> values;
        each(sql, arguments, [&](const QSqlQuery &row) { values.push_back(row.value(0).value<T>()); });
        return values;
    }

    /// Runs `job` outside any transaction.
    Status attempt(const std::function<void()> &job);

    /// `job` sees the library as it was at one moment.
    Status read(const std::function<void()> &job) { return transact(u"BEGIN"_s, job); }

    /// All that `job` writes is on the disk when this succeeds, and none of it when it fails.
    Status write(const std::function<void()> &job) { return transact(u"BEGIN IMMEDIATE"_s, job); }

private:
    Status transact(const QString &begin, const std::function<void()> &job);

    QSqlDatabase m_connection;
    std::unordered_map<QString, QSqlQuery> m_statements;
    std::optional<Error> m_error;
};

Error libraryDamage();

} // namespace stowpix
