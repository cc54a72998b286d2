#pragma once

#include "base/Error.h"
#include "model/Node.h"

#include <QImage>

#include <utility>

namespace stowpix {

/// Bytes that may hold creations. Each way of reading them is tried at most once, however many formats ask.
class Input {
public:
    /// `fileName` has no folder, and is empty for pasted text.
    explicit Input(QByteArray bytes, QString fileName = {});

    const QByteArray &bytes() const { return m_bytes; }
    const QString &fileName() const { return m_fileName; }

    /// The file name's suffix, in lower case. Only a hint: inputs are recognised by their content.
    QString suffix() const;

    /// True for UTF-8, or UTF-16 or UTF-32 with a byte-order mark, that holds no zero character.
    bool isText();

    /// The text without its byte-order mark, or a Markdown fence around all of it. Bytes that are not text become
    /// U+FFFD.
    const QString &text();

    /// The first character that is not white space, or zero.
    char16_t opening();

    /// These are `Unrecognised` errors if the input does not even begin that way.
    /// The format that goes on to read the input may move the value out.
    Result<Node> &json();
    Result<Node> &xml();
    const Result<QImage> &picture();

    /// A format that reads the sound creations among damaged ones says here what it passed over.
    void refusePart(Error error) { m_refusedParts.push_back(std::move(error)); }
    std::vector<Error> takeRefusedParts() { return std::exchange(m_refusedParts, {}); }

private:
    QByteArray m_bytes;
    QString m_fileName;
    bool m_isText = false;
    std::optional<QString> m_text;
    std::optional<Result<Node>> m_json, m_xml;
    std::optional<Result<QImage>> m_picture;
    std::vector<Error> m_refusedParts;
};

} // namespace stowpix
