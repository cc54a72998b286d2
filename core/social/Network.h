#pragma once

#include "base/Error.h"
#include "social/Account.h"
#include "social/Post.h"
#include "social/PostLimits.h"

#include <QJsonObject>

#include <functional>

namespace stowpix {

class Service;
class Session;

/// The most that a server takes in one post.
struct Allowance {
    qsizetype text = 0;        ///< In the network's own count.
    qsizetype linkLength = 0;  ///< What any link counts as, where all count the same.
    qsizetype description = 0; ///< Characters that describe the picture.
    qint64 pictureBytes = 0;
};

/// A place where players post. Stateless, and used from any thread.
class Network {
public:
    struct Audience {
        QString name;
        QString title;
    };

    struct Info {
        QString name; ///< For scripts and settings.
        QString title;
        Allowance allowance;             ///< The usual one. `Service::allowance` asks a server for its own.
        std::vector<Audience> audiences; ///< Who may see a post, if there is a choice; everyone comes first.
    };

    virtual ~Network() = default;

    virtual Info info() const = 0;
    QString name() const { return info().name; }

    virtual PostLength measure(const QString &text, const Allowance &allowance) const = 0;

    /// Whether a link looks like one of this network's posts or pictures. Contacts nothing.
    virtual bool ownsLink(const QUrl &link) const = 0;

    /// The post behind a link that it owns. A lone picture comes as a post of nothing else.
    virtual Result<Post> postAt(Session &session, const QUrl &link) const = 0;

    /// The best copy there is of one of its posts' pictures.
    virtual Result<QByteArray> download(Session &session, const Post::Picture &picture) const;

    /// A network has one of these two: accounts that Stowpix can use, or a web page that starts a post by hand.
    virtual const Service *service() const { return nullptr; }
    virtual QUrl composingPage(const QString & /*text*/) const { return {}; }
};

/// What a player gives to sign in.
struct Credentials {
    QString name;
    QString password;
    std::function<void(const QUrl &)> openBrowser; ///< Called on the thread that is signing in.
};

/// What a network with accounts provides. Every call waits for its server, so keep them off the window's thread.
class Service {
public:
    struct SignInForm {
        QString nameLabel;
        QString nameExample;
        QString passwordLabel; ///< Empty if the player signs in through the browser.
        QString advice;
    };

    struct Grant {
        Account account;
        QJsonObject secret; ///< For the keychain; `Session::secret` gives it back.
    };

    virtual ~Service() = default;

    virtual SignInForm signInForm() const = 0;
    virtual Result<Grant> signIn(Session &session, const Credentials &credentials) const = 0;

    /// Tells the server to stop honouring the session's secret.
    virtual Status signOut(Session &session) const = 0;

    virtual Result<Allowance> allowance(Session &session) const = 0;

    /// Posts a draft and gives its web page. `attempt` starts empty, and is left filled by a failure after which the
    /// post may exist. Passing it again finds that post, and never makes a second.
    virtual Result<QUrl> publish(Session &session, const Draft &draft, QString &attempt) const = 0;

    /// Whether a typed handle or profile link can only be of this network.
    virtual bool ownsPlayer(const QString &typed) const = 0;

    /// `cursor` is empty for the first page. A player's feed can be read without an account.
    virtual Result<Page> page(Session &session, const Feed &feed, const QString &cursor) const = 0;

    /// Adds the player's reaction, or takes it back if the post has it. Gives the new `Post::Tally::mine`.
    virtual Result<QString> toggle(Session &session, const Post &post, Reaction reaction) const = 0;
};

/// Handles copied from a web page come with spaces and marks of direction around them.
QString withoutInvisibles(QString typed);

Error noSuchPlayer(const QString &handle);
Error noSuchPost();

const std::vector<const Network *> &builtInNetworks();

/// The network that a typed handle or profile link is plainly of, or null.
const Network *networkOfPlayer(const QString &typed);

/// Null if there is none.
const Network *networkNamed(const QString &name);

} // namespace stowpix
