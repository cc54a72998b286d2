#pragma once

#include "model/Kinds.h"

#include <QCommandLineParser>

#include <functional>

namespace stowpix::cli {

/// One run of a command: its arguments, its output and its exit status.
class Call {
public:
    enum Exit { Success, Refused, WrongCall };

    Call(const Kinds &kinds, const QCommandLineParser &parser) : m_kinds(kinds), m_parser(parser) {}

    const Kinds &kinds() const { return m_kinds; }
    QStringList arguments() const { return m_parser.positionalArguments(); }
    bool has(const QString &option) const { return m_parser.isSet(option); }
    QString value(const QString &option) const { return m_parser.value(option); }
    QStringList values(const QString &option) const { return m_parser.values(option); }

    /// A line of the result, as UTF-8. Call `flush` where a reader must see it at once.
    void print(const QString &line) const;
    void print(const Node &json) const;
    void flush() const;

    /// A line on standard error that does not change the exit status.
    void note(const QString &line) const;

    /// Says why an input was refused. The command goes on, and ends with status 1.
    void refuse(const QString &source, const Error &error);

    /// A mistake in the call itself. Return it from the command, which ends with status 2.
    tl::unexpected<Error> misuse(const QString &message);

    Exit exit() const { return m_exit; }

private:
    const Kinds &m_kinds;
    const QCommandLineParser &m_parser;
    Exit m_exit = Success;
};

QCommandLineOption jsonOption();
Node textMember(const char *key, const QString &text);
Node textsMember(const char *key, const QStringList &texts);

/// What `stowpix-cli NAME` takes and does.
struct Command {
    static constexpr int many = std::numeric_limits<int>::max();

    QString summary;
    QString usage; ///< Its arguments, as in "INPUT...".
    int fewestArguments = 0;
    int mostArguments = 0;
    QList<QCommandLineOption> options;
    std::function<Status(Call &)> run; ///< An error is printed, and ends with status 1.
};

} // namespace stowpix::cli
