#include "model/Input.h"

#include "base/Picture.h"
#include "model/Json.h"
#include "model/Xml.h"

#include <QFileInfo>
#include <QRegularExpression>
#include <QStringDecoder>

namespace stowpix {
namespace {

/// Chats show a file properly only between fences. The lines keep their numbers.
QString unfenced(QString text)
{
    static const QRegularExpression opening(uR"(\A```[a-z]{0,10}(?=\r?\n))"_s);
    if (!text.startsWith(u"```") || !QStringView(text).trimmed().endsWith(u"\n```") || text.count(u"```") != 2)
        return text;
    const QRegularExpressionMatch fence = opening.match(text.left(20));
    return fence.hasMatch() ? text.first(text.lastIndexOf(u"```")).sliced(fence.capturedEnd()) : text;
}

} // namespace

Input::Input(QByteArray bytes, QString fileName) : m_bytes(std::move(bytes)), m_fileName(std::move(fileName)) {}

QString Input::suffix() const
{
    return QFileInfo(m_fileName).suffix().toLower();
}

bool Input::isText()
{
    text();
    return m_isText;
}

const QString &Input::text()
{
    if (!m_text) {
        QStringDecoder decode(QStringDecoder::encodingForData(m_bytes).value_or(QStringDecoder::Utf8),
                              QStringDecoder::Flag::Stateless);
        QString decoded = decode(m_bytes);
        const auto isMark = [](QChar c) { return c == QChar::ByteOrderMark; }; // Some tools add one at every save.
        decoded.erase(decoded.cbegin(), std::find_if_not(decoded.cbegin(), decoded.cend(), isMark));
        m_text = unfenced(decoded);
        const bool isWhole = m_text->isValidUtf16(); // The decoder lets halves of surrogate pairs through.
        if (!isWhole)
            m_text = QString::fromUtf8(m_text->toUtf8());
        m_isText = isWhole && !decode.hasError() && !m_text->contains(u'\0');
    }
    return *m_text;
}

char16_t Input::opening()
{
    const QStringView rest = QStringView(text()).trimmed();
    return rest.isEmpty() ? 0 : rest.front().unicode();
}

Result<Node> &Input::json()
{
    if (m_json)
        return *m_json;
    if (opening() != u'{' && opening() != u'[')
        return m_json.emplace(fail(Error::Unrecognised, Text::tr("It is not JSON.")));
    if (!isText())
        return m_json.emplace(fail(Text::tr("It is not Unicode text. Save it as UTF-8.")));
    return m_json.emplace(readJson(text().toUtf8()));
}

Result<Node> &Input::xml()
{
    if (m_xml)
        return *m_xml;
    if (opening() != u'<')
        return m_xml.emplace(fail(Error::Unrecognised, Text::tr("It is not XML.")));
    // Pasted XML often has a blank line before it.
    return m_xml.emplace(readXml(isText() ? QStringView(text()).trimmed().toUtf8() : m_bytes));
}

const Result<QImage> &Input::picture()
{
    if (!m_picture)
        m_picture = isText() ? fail(Error::Unrecognised, Text::tr("It is not a picture that Stowpix can open."))
                             : decodePicture(m_bytes);
    return *m_picture;
}

} // namespace stowpix
