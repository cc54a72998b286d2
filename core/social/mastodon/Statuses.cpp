#include "social/mastodon/Statuses.h"

#include "base/Text.h"

#include <QJsonArray>
#include <QJsonObject>
#include <QRegularExpression>

namespace stowpix::mastodon {

namespace {

QString withoutEntities(const QString &html)
{
    static const QRegularExpression entity(uR"(&(?:#(\d{1,7})|#x([0-9a-fA-F]{1,6})|(amp|lt|gt|quot|apos|nbsp));)"_s);
    static const QHash<QString, char32_t> named{{u"amp"_s, '&'},  {u"lt"_s, '<'},    {u"gt"_s, '>'},
                                                {u"quot"_s, '"'}, {u"apos"_s, '\''}, {u"nbsp"_s, 0xA0}};
    QString text;
    qsizetype copied = 0;
    for (const QRegularExpressionMatch &match : entity.globalMatch(html)) {
        const char32_t character =
            named.value(match.captured(3), match.captured(1).toUInt() + match.captured(2).toUInt(nullptr, 16));
        text += html.sliced(copied, match.capturedStart() - copied) + QString::fromUcs4(&character, 1);
        copied = match.capturedEnd();
    }
    return text + html.sliced(copied);
}

/// Qt's own HTML reader needs a display, which the command line does not have.
void readContent(Post &post, QString html)
{
    static const QRegularExpression link(uR"re(<a\s[^<>]*?href="([^"<>]*)")re"_s), lineEnd(uR"(<br\s*/?>|</p>)"_s),
        tag(uR"(</?[a-zA-Z][^<>]*>)"_s);
    for (const QRegularExpressionMatch &match : link.globalMatch(html))
        post.links += withoutEntities(match.captured(1));
    post.text = withoutEntities(html.replace(lineEnd, u"\n"_s).remove(tag)).trimmed();
}

QString warningFor(const QString &spoiler, bool isSensitive)
{
    return spoiler.isEmpty() && isSensitive ? Text::tr("Sensitive content") : spoiler;
}

} // namespace

std::optional<Post> postInStatus(const QJsonValue &wrapper, const QUrl &server)
{
    const QJsonValue status = wrapper[u"reblog"].isObject() ? wrapper[u"reblog"] : wrapper;
    const QJsonValue author = status[u"account"];
    if (!status[u"uri"].isString())
        return {};
    Post post{.key = status[u"uri"].toString(),
              .reference = status[u"id"].toString(),
              .link = QUrl(status[u"url"].toString(status[u"uri"].toString())),
              .author = {author[u"display_name"].toString(), handleOn(server, author[u"acct"].toString()),
                         QUrl(author[u"avatar_static"].toString())},
              .time = QDateTime::fromString(status[u"created_at"].toString(), Qt::ISODateWithMs),
              .warning = warningFor(status[u"spoiler_text"].toString(), status[u"sensitive"].toBool())};
    readContent(post, status[u"content"].toString());
    for (const QJsonValue &matches : {wrapper[u"filtered"], status[u"filtered"]}) {
        for (const QJsonValue match : matches.toArray()) {
            if (match[u"filter"][u"filter_action"] == "hide"_L1)
                return {};
            post.warning = warningFor(match[u"filter"][u"title"].toString(), true);
        }
    }
    for (const QJsonValue media : status[u"media_attachments"].toArray()) {
        const QJsonValue shape = media[u"meta"][u"original"];
        const QUrl address(media[u"url"].toString(media[u"remote_url"].toString()));
        if (media[u"type"] == "image"_L1 || media[u"type"] == "unknown"_L1) { // Unknown until the server has copied it.
            post.pictures.push_back({address, media[u"description"].toString(),
                                     QSize(shape[u"width"].toInt(-1), shape[u"height"].toInt(-1)),
                                     address.path().endsWith(".png"_L1)});
        }
    }
    const auto mine = [&](QStringView flag) { return status[flag].toBool() ? post.reference : QString(); };
    post.tally(Reaction::Like) = {status[u"favourites_count"].toInt(), mine(u"favourited")};
    post.tally(Reaction::Repost) = {status[u"reblogs_count"].toInt(), mine(u"reblogged")};
    return post;
}

std::optional<Post> postInNote(const QJsonValue &note, const QUrl &link)
{
    if (note[u"type"] != "Note"_L1)
        return {};
    // The host is the one that was asked, whoever the note claims to be from.
    Post post{.key = note[u"id"].toString(),
              .link = link,
              .author = {.handle = handleOn(link, QUrl(note[u"attributedTo"].toString()).fileName().remove(u'@'))},
              .time = QDateTime::fromString(note[u"published"].toString(), Qt::ISODateWithMs),
              .warning = warningFor(note[u"summary"].toString(), note[u"sensitive"].toBool())};
    readContent(post, note[u"content"].toString());
    for (const QJsonValue media : note[u"attachment"].toArray()) {
        if (media[u"mediaType"].toString().startsWith("image/"_L1))
            post.pictures.push_back({QUrl(media[u"url"].toString()), media[u"name"].toString()});
    }
    return post;
}

QString handleOn(const QUrl &server, const QString &name)
{
    return name.contains(u'@') ? u'@' + name : u"@%1@%2"_s.arg(name, server.authority());
}

} // namespace stowpix::mastodon
