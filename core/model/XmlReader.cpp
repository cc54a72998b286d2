#include "base/Limits.h"
#include "model/Xml.h"

#include <expat.h>

#include <algorithm>

namespace stowpix {
namespace {

class XmlBuilder {
public:
    Result<Node> read(QByteArrayView bytes)
    {
        XML_Parser parser = m_parser.get();
        if (bytes.isValidUtf8()) // Pasting or saving changes a text's encoding, but not what it declares.
            XML_SetEncoding(parser, "UTF-8");
        XML_SetUserData(parser, this);
        XML_SetElementHandler(parser, call<&XmlBuilder::open>, call<&XmlBuilder::close>);
        XML_SetCharacterDataHandler(parser, call<&XmlBuilder::addText>);
        XML_SetCommentHandler(parser, call<&XmlBuilder::addComment>);
        XML_SetProcessingInstructionHandler(parser, call<&XmlBuilder::addInstruction>);
        XML_SetStartDoctypeDeclHandler(parser, call<&XmlBuilder::addDoctype>);
        if (XML_Parse(parser, bytes.data(), int(bytes.size()), XML_TRUE) == XML_STATUS_OK)
            return std::move(m_root);
        if (m_error)
            return fail(*m_error);
        const XML_Error code = XML_GetErrorCode(parser);
        if (code == XML_ERROR_NO_ELEMENTS || code == XML_ERROR_UNCLOSED_TOKEN)
            return fail(Text::tr("The XML is cut short."));
        return fail(Text::tr("The XML is broken at line %1, column %2: %3.")
                        .arg(XML_GetCurrentLineNumber(parser))
                        .arg(XML_GetCurrentColumnNumber(parser) + 1)
                        .arg(QString::fromUtf8(XML_ErrorString(code))));
    }

private:
    template <auto handler, typename... Arguments>
    static void call(void *self, Arguments... arguments)
    {
        if (auto *builder = static_cast<XmlBuilder *>(self); !builder->m_error)
            (builder->*handler)(arguments...);
    }

    void stop(Error error)
    {
        m_error = std::move(error);
        XML_StopParser(m_parser.get(), XML_FALSE);
    }

    Node &add(Node node)
    {
        if (++m_values > most(Limit::Values))
            stop(past(Limit::Values));
        return (m_open.empty() ? m_root : *m_open.back()).children.emplace_back(std::move(node));
    }

    /// Blank text is layout, unless it is all that an element holds.
    void endText(bool isAlone)
    {
        if (!m_text.empty() && (isAlone || m_text.find_first_not_of(" \t\r\n") != std::string::npos))
            add(Node::ofString({}, std::move(m_text)));
        m_text.clear();
    }

    void open(const char *tag, const char **attributes)
    {
        if (qint64(m_open.size()) >= most(Limit::Nesting))
            return stop(past(Limit::Nesting));
        endText(false);
        Node &element = m_open.empty() ? m_root : add({});
        element.type = Node::Element;
        element.key = tag;
        m_open.push_back(&element);
        const auto prologue = qsizetype(element.children.size());
        element.children.reserve(prologue + XML_GetSpecifiedAttributeCount(m_parser.get()) / 2);
        for (; *attributes; attributes += 2)
            add({Node::Attribute, attributes[0], attributes[1]});
        std::rotate(element.children.begin(), element.children.begin() + prologue, element.children.end());
    }

    void close(const char *)
    {
        const std::vector<Node> &children = m_open.back()->children;
        const bool isEmpty = children.empty() || children.back().type == Node::Attribute;
        endText(isEmpty && m_text.find('\n') == std::string::npos);
        m_open.pop_back();
    }

    void addText(const char *text, int length) { m_text.append(text, length); }

    void addMarkup(std::string markup)
    {
        endText(false);
        const char *place = !m_open.empty() ? "" : m_root.key.empty() ? "before" : "after";
        add({Node::Markup, place, std::move(markup)});
    }

    void addComment(const char *text) { addMarkup("<!--" + std::string(text) + "-->"); }

    void addInstruction(const char *target, const char *data)
    {
        addMarkup("<?" + std::string(target) + (*data ? " " : "") + data + "?>");
    }

    void addDoctype(const char *name, const char *systemId, const char *publicId, int hasDefinitions)
    {
        if (hasDefinitions)
            return stop({Error::Invalid, Text::tr("The XML defines its own entities or rules, which is not allowed.")});
        const auto quoted = [](const std::string &id) {
            const char quote = id.find('"') == std::string::npos ? '"' : '\'';
            return std::string{' ', quote} + id + quote;
        };
        const std::string ids = publicId   ? " PUBLIC" + quoted(publicId) + quoted(systemId)
                                : systemId ? " SYSTEM" + quoted(systemId)
                                           : "";
        addMarkup("<!DOCTYPE " + std::string(name) + ids + ">");
    }

    std::unique_ptr<XML_ParserStruct, decltype(&XML_ParserFree)> m_parser{XML_ParserCreate(nullptr), XML_ParserFree};
    Node m_root;
    std::vector<Node *> m_open;
    std::string m_text;
    qint64 m_values = 0;
    std::optional<Error> m_error;
};

} // namespace

Result<Node> readXml(QByteArrayView bytes)
{
    return XmlBuilder().read(bytes);
}

} // namespace stowpix
