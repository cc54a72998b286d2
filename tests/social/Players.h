#pragma once

#include "social/Collecting.h"
#include "social/Composing.h"
#include "social/Social.h"

#include <QJsonValue>

/// Creations to post, and players on the real servers that `tests/run --networks` starts.
namespace stowpix::test {

/// "dog", "vehicle" or "level". Each call gives one that no other has given, in this run or another.
Creation freshCreation(const QString &kind);

/// A post that is quick to make and to read: a few pixels, and the code in its text.
Draft lightDraft(const Creation &creation);

/// Every find worth showing in a whole feed.
Result<std::vector<Find>> readWholeFeed(Session &session, const Feed &feed);
QStringList idsIn(const std::vector<Find> &finds);

Result<std::vector<Outcome>> addedReposts(Session &session, Library &library);

/// The servers' addresses and passwords. Undefined if they are not running.
QJsonValue testnet();

/// A column "network", with a row for each that has accounts.
void addNetworkRows();

/// Points STOWPIX_LOOPBACK at them.
void useTestnet();

/// What a player such as "alice" gives to sign in. Its browser logs in on snac's page.
Credentials credentialsOf(const QString &network, const QString &player);

} // namespace stowpix::test

/// Skips the test unless the real servers are running.
#define NEEDS_TESTNET()                                                                                                \
    do {                                                                                                               \
        if (::stowpix::test::testnet().isUndefined())                                                                  \
            QSKIP("The test networks are not running: use tests/run --networks");                                      \
        ::stowpix::test::useTestnet();                                                                                 \
    } while (false)
