#pragma once

#include "social/Collecting.h"
#include "social/Composing.h"
#include "social/Social.h"

#include <QJsonValue>

/// Creations to post, and players on the real servers that `tests/run --networks` starts.
namespace stowpix::test {

/// Milliseconds to wait for anything: long enough for a machine that is busy with other tests.
constexpr int patience = 90'000;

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

#define VERIFY_SOON(condition) QTRY_VERIFY_WITH_TIMEOUT(condition, ::stowpix::test::patience)
#define VERIFY2_SOON(condition, message) QTRY_VERIFY2_WITH_TIMEOUT(condition, message, ::stowpix::test::patience)
#define COMPARE_SOON(actual, expected) QTRY_COMPARE_WITH_TIMEOUT(actual, expected, ::stowpix::test::patience)

/// Skips the test unless the real servers are running.
#define NEEDS_TESTNET()                                                                                                \
    do {                                                                                                               \
        if (::stowpix::test::testnet().isUndefined())                                                                  \
            QSKIP("The test networks are not running: use tests/run --networks");                                      \
        ::stowpix::test::useTestnet();                                                                                 \
    } while (false)
