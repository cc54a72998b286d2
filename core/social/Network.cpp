#include "social/Network.h"

#include "social/Session.h"
#include "social/bluesky/Bluesky.h"
#include "social/mastodon/Mastodon.h"
#include "social/x/X.h"

namespace stowpix {

const std::vector<const Network *> &builtInNetworks()
{
    static const std::vector<const Network *> networks{
        bluesky::network(),
        mastodon::network(),
        x::network(),
    };
    return networks;
}

const Network *networkNamed(const QString &name)
{
    for (const Network *network : builtInNetworks()) {
        if (network->name() == name)
            return network;
    }
    return nullptr;
}

const Network *networkOfPlayer(const QString &typed)
{
    for (const Network *network : builtInNetworks()) {
        if (network->service() && network->service()->ownsPlayer(typed))
            return network;
    }
    return nullptr;
}

QString withoutInvisibles(QString typed)
{
    return typed.removeIf([](QChar c) { return c.category() == QChar::Other_Format; }).trimmed();
}

Error noSuchPlayer(const QString &handle)
{
    return {Error::Invalid, Text::tr("There is no player called %1.").arg(handle)};
}

Error noSuchPost()
{
    return {Error::Invalid, Text::tr("That post has been deleted, or is hidden from you.")};
}

Result<QByteArray> Network::download(Session &session, const Post::Picture &picture) const
{
    return session.http().download(picture.address);
}

} // namespace stowpix
