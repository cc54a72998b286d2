#include "social/bluesky/Records.h"

#include "social/Http.h"

#include <QCryptographicHash>
#include <QJsonArray>
#include <QRandomGenerator>
#include <QRegularExpression>

namespace stowpix::bluesky {

namespace {

/// Gives the warning that the labels call for, which may be empty, or nothing if they hide the post.
std::optional<QString> judgeLabels(const QJsonValue &view, bool isSignedIn)
{
    QSet<QString> labels;
    for (const QJsonValue &list : {view[u"labels"], view[u"author"][u"labels"]}) {
        for (const QJsonValue label : list.toArray()) {
            if (!label[u"neg"].toBool())
                labels += label[u"val"].toString();
        }
    }
    const QJsonValue relation = view[u"author"][u"viewer"];
    if (labels.intersects({u"!hide"_s, u"!takedown"_s, u"porn"_s}) || relation[u"muted"].toBool() ||
        relation[u"blocking"].isString() || (!isSignedIn && labels.contains(u"!no-unauthenticated"_s)))
        return {};
    if (labels.intersects({u"!warn"_s, u"sexual"_s, u"graphic-media"_s, u"gore"_s}))
        return Text::tr("Sensitive content");
    return QString();
}

/// From the record, since the pictures that a view links to have been recompressed.
std::vector<Post::Picture> picturesInEmbed(const QJsonValue &embed, const QString &did)
{
    std::vector<Post::Picture> pictures;
    for (const QJsonValue &list :
         {embed[u"images"], embed[u"items"], embed[u"media"][u"images"], embed[u"media"][u"items"]}) {
        for (const QJsonValue entry : list.toArray()) {
            const QJsonValue blob = entry[u"image"], shape = entry[u"aspectRatio"];
            if (blob[u"ref"][u"$link"].isString()) {
                pictures.push_back({Blob{did, blob[u"ref"][u"$link"].toString()}.address(), entry[u"alt"].toString(),
                                    QSize(shape[u"width"].toInt(-1), shape[u"height"].toInt(-1)),
                                    blob[u"mimeType"] == "image/png"_L1});
            }
        }
    }
    return pictures;
}

Post postOfRecord(const QJsonValue &view, const QJsonValue &record)
{
    const QJsonValue author = view[u"author"];
    Post post{.key = view[u"uri"].toString(),
              .reference = view[u"cid"].toString(),
              .link = pageOfPost(view[u"uri"].toString()),
              .author = {author[u"displayName"].toString(), u'@' + author[u"handle"].toString(),
                         QUrl(author[u"avatar"].toString().replace("/img/avatar/"_L1, "/img/avatar_thumbnail/"_L1))},
              .time = QDateTime::fromString(view[u"indexedAt"].toString(), Qt::ISODateWithMs),
              .text = record[u"text"].toString(),
              .pictures = picturesInEmbed(record[u"embed"], author[u"did"].toString())};
    for (const QJsonValue facet : record[u"facets"].toArray()) {
        for (const QJsonValue feature : facet[u"features"].toArray())
            post.links += feature[u"uri"].toString();
    }
    post.links += record[u"embed"][u"external"][u"uri"].toString();
    post.links.removeAll(QString());
    post.tally(Reaction::Like) = {view[u"likeCount"].toInt(), view[u"viewer"][u"like"].toString()};
    post.tally(Reaction::Repost) = {view[u"repostCount"].toInt(), view[u"viewer"][u"repost"].toString()};
    return post;
}

/// Tags and links work only where a facet marks them, by their bytes in UTF-8.
QJsonArray facetsOf(const QString &text)
{
    static const QRegularExpression marked(uR"((?<!\S)(?:#(?!\d+\b)([\w\p{M}]{1,64})\b|https?://\S*[\w/=]))"_s,
                                           QRegularExpression::UseUnicodePropertiesOption);
    const auto bytesBefore = [&](qsizetype place) { return text.first(place).toUtf8().size(); };
    QJsonArray facets;
    for (const QRegularExpressionMatch &match : marked.globalMatch(text)) {
        const QJsonObject feature =
            match.hasCaptured(1) ? QJsonObject{{"$type", "app.bsky.richtext.facet#tag"}, {"tag", match.captured(1)}}
                                 : QJsonObject{{"$type", "app.bsky.richtext.facet#link"}, {"uri", match.captured()}};
        const QJsonObject index{{"byteStart", bytesBefore(match.capturedStart())},
                                {"byteEnd", bytesBefore(match.capturedEnd())}};
        facets += QJsonObject{{"index", index}, {"features", QJsonArray{feature}}};
    }
    return facets;
}

} // namespace

std::vector<Post> postsInView(const QJsonValue &view, bool isSignedIn)
{
    const std::optional<QString> warning = judgeLabels(view, isSignedIn);
    if (!warning || !view[u"uri"].isString())
        return {};
    std::vector<Post> posts{postOfRecord(view, view[u"record"])};
    posts.back().warning = *warning;

    const QJsonValue embedded = view[u"embed"][u"record"];
    const QJsonValue quoted = embedded[u"record"].isObject() ? embedded[u"record"] : embedded;
    if (const auto own = judgeLabels(quoted, isSignedIn); own && quoted[u"value"].isObject()) {
        posts.push_back(postOfRecord(quoted, quoted[u"value"]));
        posts.back().warning = own->isEmpty() ? *warning : *own;
    }
    return posts;
}

QJsonObject postRecord(const Draft &draft, const QJsonValue &blob)
{
    const QJsonObject shape{{"width", draft.pictureSize.width()}, {"height", draft.pictureSize.height()}};
    const QJsonObject image{{"image", blob}, {"alt", draft.description}, {"aspectRatio", shape}};
    return {{"text", draft.text},
            {"facets", facetsOf(draft.text)},
            {"embed", QJsonObject{{"$type", "app.bsky.embed.images"}, {"images", QJsonArray{image}}}}};
}

QUrl pageOfPost(const QString &uri)
{
    const QString did = uri.section(u'/', 2, 2), key = uri.section(u'/', -1);
    return addressOn(QUrl(u"https://bsky.app"_s), u"/profile/%1/post/%2"_s.arg(pathPart(did), pathPart(key)));
}

QUrl Blob::address() const
{
    return QUrl(u"blob:%1/%2"_s.arg(did, cid));
}

Blob Blob::at(const QUrl &address)
{
    return {address.path().section(u'/', 0, 0), address.path().section(u'/', 1)};
}

QString cidOf(const QByteArray &file)
{
    // Version 1, raw bytes, SHA-256, 32 bytes of it; then "b" for base 32. The last zero byte pads the last digit.
    const QByteArray bytes = "\x01\x55\x12\x20" + QCryptographicHash::hash(file, QCryptographicHash::Sha256) + '\0';
    QString cid = u"b"_s;
    for (qsizetype bit = 0; bit < (bytes.size() - 1) * 8; bit += 5) {
        const int window = quint8(bytes[bit / 8]) << 8 | quint8(bytes[bit / 8 + 1]);
        cid += u"abcdefghijklmnopqrstuvwxyz234567"[window >> (11 - bit % 8) & 31];
    }
    return cid;
}

QString newRecordKey()
{
    // Microseconds, then ten bits that tell clocks apart. What our clock cannot fill is random.
    const quint64 number =
        (quint64(QDateTime::currentMSecsSinceEpoch()) * 1000 << 10) + QRandomGenerator::global()->bounded(1000 << 10);
    QString key;
    for (int shift = 60; shift >= 0; shift -= 5)
        key += u"234567abcdefghijklmnopqrstuvwxyz"[number >> shift & 31];
    return key;
}

} // namespace stowpix::bluesky
