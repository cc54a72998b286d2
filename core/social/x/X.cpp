#include "social/x/X.h"

#include "social/Http.h"
#include "social/x/WeightedLength.h"

#include <QRegularExpression>
#include <QUrlQuery>

namespace stowpix::x {

namespace {

bool isPictureLink(const QUrl &link)
{
    return link.host() == "pbs.twimg.com"_L1 && link.path().startsWith("/media/"_L1);
}

/// Pages link to small copies, as "/media/ID?format=jpg&name=small" or "/media/ID.jpg:small".
QUrl largestCopy(const QUrl &link)
{
    const QString path = link.path(QUrl::FullyEncoded).section(u':', 0, 0);
    QString format = path.contains(u'.') ? path.section(u'.', -1) : QUrlQuery(link).queryItemValue(u"format"_s);
    if (format != "png"_L1)
        format = u"jpg"_s; // The originals are never WebP.
    return addressOn(link, path.section(u'.', 0, 0), {{u"format"_s, format}, {u"name"_s, u"orig"_s}});
}

class XNetwork : public Network {
    Info info() const override
    {
        return {u"x"_s, u"X"_s, {.text = 280, .linkLength = 23, .description = 1000, .pictureBytes = 5'000'000}};
    }

    PostLength measure(const QString &text, const Allowance &allowance) const override
    {
        return {info().title, weightedLength(text, allowance.linkLength), allowance.text};
    }

    bool ownsLink(const QUrl &link) const override
    {
        static const QRegularExpression site(uR"(^(www\.|mobile\.)?(x|twitter)\.com$)"_s);
        return isPictureLink(link) || site.match(link.host()).hasMatch();
    }

    Result<Post> postAt(Session &, const QUrl &link) const override
    {
        if (!isPictureLink(link))
            return fail(Text::tr("X does not let other apps read its posts. Drag or save the picture instead."));
        return Post{.link = link, .pictures = {{largestCopy(link)}}};
    }

    QUrl composingPage(const QString &text) const override
    {
        return addressOn(QUrl(u"https://x.com"_s), u"/intent/tweet"_s, {{u"text"_s, text}});
    }
};

} // namespace

const Network *network()
{
    static const XNetwork instance;
    return &instance;
}

} // namespace stowpix::x
