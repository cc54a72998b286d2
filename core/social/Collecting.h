#pragma once

#include "exchange/Importer.h"
#include "social/Session.h"

#include <QSet>

// From feeds and links to creations. All of it waits for servers, so keep it off the window's thread.

namespace stowpix {

/// A post, and what its text and its pictures turned out to hold.
struct Find {
    Post post;
    std::vector<Creation> creations;
    std::optional<Error> problem; ///< Why part of it could not be read.

    /// It holds a creation, or says that it does and there is a reason to give.
    bool isWorthShowing() const;

    /// For the importer, with the post's author and link.
    std::vector<Source> sources() const;
};

/// A find with its creations' content compressed. A short post can expand to many megabytes, and a feed keeps hundreds.
class PackedFind {
public:
    explicit PackedFind(Find find);

    /// All but that content, which is null.
    const Find &outline() const { return m_outline; }

    Result<Find> unpacked() const;

private:
    Find m_outline;
    QByteArrayList m_contents;
};

/// Walks a feed a page at a time. It meets no post twice, however the feed shifts or repeats itself.
class FeedReader {
public:
    /// Posts with a key in `known` are passed over, and nothing of them is downloaded.
    FeedReader(const Kinds &kinds, Feed feed, QSet<QString> known = {});

    /// Reports each new post, empty-handed ones too, as soon as it has been read. After an error the same page is next.
    Status readPage(Session &session, const std::function<Status(Find)> &report);

    bool atEnd() const { return m_atEnd; }

private:
    const Kinds &m_kinds;
    Feed m_feed;
    QSet<QString> m_known;
    QString m_cursor;
    QSet<QString> m_usedCursors;
    bool m_atEnd = false;
};

/// Adds what the account has reposted since the last call, from at most so many pages.
/// The library remembers which posts it has had, so a creation that the player deletes does not come back.
/// A picture that failed to download is tried again next time.
Status addReposts(Session &session, Library &library, int mostPages, const ImportReport &report);

/// The web address that a pasted text consists of, if it is one and has no code in it. Contacts nothing.
std::optional<QUrl> linkToFetch(const Kinds &kinds, const QString &text);

/// The creations behind a link to a post, a picture or any other file. An account is used if there is one.
Result<std::vector<Source>> sourcesAt(Social &social, const Kinds &kinds, const QUrl &link,
                                      const std::stop_token &stop = {});

} // namespace stowpix
