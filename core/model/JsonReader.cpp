#include "base/Limits.h"
#include "model/Json.h"

#include <nlohmann/json.hpp>

namespace stowpix {
namespace {

/// Builds a tree from the parser's events. The member names are the parser's.
class JsonBuilder {
public:
    explicit JsonBuilder(QByteArrayView source) : m_source(source) {}

    Result<Node> take()
    {
        if (m_error)
            return fail(*m_error);
        return std::move(m_root);
    }

    bool null() { return add(Node::Null, {}); }
    bool boolean(bool value) { return add(Node::Boolean, value ? "true" : "false"); }
    bool string(std::string &text) { return add(Node::String, text); }
    bool binary(nlohmann::json::binary_t &) { return false; }

    // The parser calls this for numbers with a minus sign only.
    bool number_integer(qint64 value) { return add(Node::Number, value ? std::to_string(value) : "-0"); }

    bool number_unsigned(quint64 value)
    {
        if (value > std::numeric_limits<quint32>::max() || !isInPlainArray())
            return add(Node::Number, std::to_string(value));
        m_cells.push_back(quint32(value));
        return true;
    }

    bool number_float(double, std::string text)
    {
        // The parser puts the locale's decimal mark in the text.
        if (const size_t mark = text.find_first_not_of("0123456789+-eE"); mark != std::string::npos)
            text[mark] = '.';
        return add(Node::Number, std::move(text));
    }

    bool key(std::string &name)
    {
        m_key = name;
        return true;
    }

    bool start_object(size_t) { return open(Node::Object); }
    bool start_array(size_t) { return open(Node::Array); }
    bool end_object() { return close(); }

    bool end_array()
    {
        if (m_cells.size() < shortestCellArray)
            return spellCells() && close();
        const int width = int(m_cells.size());
        Node &array = *m_open.back();
        array = Node::ofGrid(std::move(array.key), {width, 1, std::exchange(m_cells, {})});
        return close();
    }

    bool parse_error(size_t position, const std::string &, const nlohmann::json::exception &)
    {
        if (qsizetype(position) > m_source.size())
            return stop({Error::Invalid, Text::tr("The JSON is cut short.")});
        const QByteArrayView read = m_source.first(qsizetype(position));
        const qsizetype line = read.count('\n') + 1, column = read.size() - read.lastIndexOf('\n') - 1;
        return stop({Error::Invalid, Text::tr("The JSON is broken at line %1, column %2.").arg(line).arg(column)});
    }

private:
    bool isInPlainArray() const
    {
        return !m_open.empty() && m_open.back()->type == Node::Array && m_open.back()->children.empty();
    }

    bool stop(Error error)
    {
        m_error = std::move(error);
        return false;
    }

    bool count(size_t values)
    {
        m_values += qint64(values);
        return m_values <= most(Limit::Values) || stop(past(Limit::Values));
    }

    /// Turns the numbers held back for `Cells` into ordinary children.
    bool spellCells()
    {
        if (!count(m_cells.size()))
            return false;
        for (const quint32 cell : m_cells)
            m_open.back()->children.push_back(Node::ofInteger({}, cell));
        m_cells.clear();
        return true;
    }

    bool add(Node::Type type, std::string text)
    {
        if (!spellCells() || !count(1))
            return false;
        Node &node = m_open.empty() ? m_root : m_open.back()->children.emplace_back();
        node.type = type;
        node.key = std::exchange(m_key, {});
        node.text = std::move(text);
        return true;
    }

    bool open(Node::Type type)
    {
        if (qint64(m_open.size()) >= most(Limit::Nesting))
            return stop(past(Limit::Nesting));
        if (!add(type, {}))
            return false;
        m_open.push_back(m_open.empty() ? &m_root : &m_open.back()->children.back());
        return true;
    }

    bool close()
    {
        m_open.pop_back();
        return true;
    }

    QByteArrayView m_source;
    Node m_root;
    std::vector<Node *> m_open;
    std::string m_key;
    std::vector<quint32> m_cells;
    qint64 m_values = 0;
    std::optional<Error> m_error;
};

} // namespace

Result<Node> readJson(QByteArrayView utf8)
{
    JsonBuilder builder(utf8);
    nlohmann::json::sax_parse(utf8.begin(), utf8.end(), &builder);
    return builder.take();
}

} // namespace stowpix
