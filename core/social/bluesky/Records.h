#pragma once

#include "social/Post.h"

#include <QJsonObject>

/// Between Bluesky's JSON and our posts.
namespace stowpix::bluesky {

/// The post in a view and then the one that it quotes, less any that labels hide from this viewer.
std::vector<Post> postsInView(const QJsonValue &view, bool isSignedIn);

/// `blob` is what uploading the draft's picture gave.
QJsonObject postRecord(const Draft &draft, const QJsonValue &blob);

/// The web page of the post at an at:// address.
QUrl pageOfPost(const QString &uri);

/// A file in a player's repository, which is named by its hash, the CID.
struct Blob {
    QString did;
    QString cid;

    QUrl address() const;
    static Blob at(const QUrl &address);
};

QString cidOf(const QByteArray &file);

/// A name for a new record: 13 characters that sort by time.
QString newRecordKey();

} // namespace stowpix::bluesky
