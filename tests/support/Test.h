#pragma once

#include "base/Error.h"
#include "support/Paths.h"

#include <QTest>

namespace stowpix::test {

bool registerTest(const char *name, QObject *(*make)());

} // namespace stowpix::test

/// Follows a test class. `test-<folder> [Class [Qt Test arguments]]` runs it.
#define STOWPIX_TEST(Class)                                                                                            \
    const bool is##Class##Registered = ::stowpix::test::registerTest(#Class, []() -> QObject * { return new (Class); });

/// Fails the test with the error's sentence.
#define VERIFY_OK(...)                                                                                                 \
    do {                                                                                                               \
        const auto &verified = (__VA_ARGS__);                                                                          \
        QVERIFY2(verified, verified ? "" : qPrintable(verified.error().message));                                      \
    } while (false)

/// Passes if the result is an error whose sentence contains `words`.
#define VERIFY_REFUSED(result, words)                                                                                  \
    do {                                                                                                               \
        const auto &refused = (result);                                                                                \
        QVERIFY2(!refused, "It was not refused");                                                                      \
        QVERIFY2(refused.error().message.contains(words), qPrintable(refused.error().message));                        \
    } while (false)

/// Skips the test when the corpus is not beside the checkout.
#define NEEDS_CORPUS()                                                                                                 \
    do {                                                                                                               \
        if (!::stowpix::test::hasCorpus())                                                                             \
            QSKIP("The corpus is not here");                                                                           \
    } while (false)
