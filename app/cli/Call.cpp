#include "cli/Call.h"

#include "exchange/Reader.h"
#include "model/Json.h"

#include <cstdio>

namespace stowpix::cli {
namespace {

void writeLine(std::FILE *stream, QByteArray line)
{
    line += '\n';
    std::fwrite(line.constData(), 1, line.size(), stream);
}

} // namespace

void Call::print(const QString &line) const
{
    writeLine(stdout, line.toUtf8());
}

void Call::print(const Node &json) const
{
    writeLine(stdout, writeJson(json));
}

void Call::flush() const
{
    std::fflush(stdout);
}

void Call::note(const QString &line) const
{
    writeLine(stderr, line.toUtf8());
}

void Call::refuse(const QString &source, const Error &error)
{
    note(explain(source, error));
    m_exit = std::max(m_exit, Refused);
}

tl::unexpected<Error> Call::misuse(const QString &message)
{
    m_exit = WrongCall;
    return fail(message);
}

QCommandLineOption jsonOption()
{
    return {u"json"_s, Text::tr("Print one JSON object a line.")};
}

Node textMember(const char *key, const QString &text)
{
    return Node::ofString(key, text.toStdString());
}

Node textsMember(const char *key, const QStringList &texts)
{
    Node list{Node::Array, key};
    for (const QString &text : texts)
        list.children.push_back(textMember("", text));
    return list;
}

} // namespace stowpix::cli
