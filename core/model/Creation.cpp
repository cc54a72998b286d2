#include "model/Creation.h"

#include "model/FlatTree.h"
#include "model/Kind.h"

#include <QCryptographicHash>

namespace stowpix {

QString Creation::id() const
{
    const std::optional<Node> nameless = kind->withoutName(*this);
    QCryptographicHash hash(QCryptographicHash::Blake2b_160);
    hash.addData(kind->name().toUtf8() + '/' + format->name().toUtf8() + '\0');
    hash.addData(flatten(nameless ? *nameless : *content));
    return QString::fromLatin1(hash.result().first(16).toHex());
}

QString Creation::title() const
{
    return name.isEmpty() ? Text::tr("Unnamed") : name;
}

QString tidyName(QString text)
{
    text.truncate(longestName);
    for (QChar &c : text) {
        if (c.category() == QChar::Other_Control)
            c = u' ';
    }
    return QString::fromUtf8(text.toUtf8()).simplified(); // The round trip replaces halves of surrogate pairs.
}

} // namespace stowpix
