#pragma once

#include <QDateTime>
#include <QSize>
#include <QStringList>
#include <QUrl>

#include <array>
#include <vector>

namespace stowpix {

enum class Reaction { Like, Repost };

/// A post on any network. Strangers wrote all of it: its texts are plain text, and its addresses are not trusted.
struct Post {
    struct Author {
        QString name;
        QString handle; ///< With its "@".
        QUrl avatar;
    };

    struct Picture {
        QUrl address; ///< Only the post's network need understand it.
        QString description;
        QSize size; ///< Invalid if the post does not say.
        bool isPng = false;
    };

    struct Tally {
        int count = 0;
        QString mine; ///< What the network needs to undo the player's own reaction, or empty if there is none.
    };

    QString key;       ///< The same in every feed, and for every repost of it.
    QString reference; ///< What else the network needs to react to it.
    QUrl link;         ///< Its web page.
    Author author;
    QDateTime time;
    QString text;
    QStringList links; ///< In full, where the text may show them shortened.
    std::vector<Picture> pictures;
    QString warning; ///< If not empty, the post stays covered by this until the player asks to see it.
    std::array<Tally, 2> tallies;

    Tally &tally(Reaction reaction) { return tallies[size_t(reaction)]; }
    const Tally &tally(Reaction reaction) const { return tallies[size_t(reaction)]; }
};

/// The tag that every post of a creation carries, without its "#".
inline const QString postTag = QStringLiteral("stowpix");

struct Feed {
    enum Source { Tag, Home, Reposts, Likes, Player };

    Source source = Tag;
    QString player; ///< A handle or the link to a profile, as typed, for `Player`.
};

/// Part of a feed, newest first, without the posts that moderators have hidden.
struct Page {
    std::vector<Post> posts;
    QString next; ///< The cursor for the page after it, or empty at the end.
};

/// What a player is about to post.
struct Draft {
    QString text;
    QByteArray picture; ///< A PNG or JPEG file.
    QSize pictureSize;
    QString description; ///< Of the picture, for those who cannot see it.
    QString audience;    ///< A name from `Network::Info::audiences`, or empty for everyone.

    bool isPng() const { return picture.startsWith("\x89PNG"); }
    QByteArray pictureType() const { return isPng() ? "image/png" : "image/jpeg"; }
};

} // namespace stowpix
