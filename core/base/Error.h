#pragma once

#include "base/Text.h"

#include <tl/expected.hpp>

namespace stowpix {

/// Why something failed, with the sentence that both the window and the command line show.
struct Error {
    enum Cause {
        Unrecognised, ///< The input holds no creation at all.
        Invalid,      ///< It is ours or a game's, but damaged or against the format's rules.
        TooLarge,     ///< It is past one of the limits.
        TooNew,       ///< A later version of Stowpix made it.
        System,       ///< A disk, database or network failed; trying again may help.
        Cancelled,
    };

    Cause cause = Invalid;
    QString message;
};

template <typename T>
using Result = tl::expected<T, Error>;
using Status = Result<void>;

inline tl::unexpected<Error> fail(Error::Cause cause, QString message)
{
    return tl::unexpected(Error{cause, std::move(message)});
}

inline tl::unexpected<Error> fail(QString message)
{
    return fail(Error::Invalid, std::move(message));
}

inline tl::unexpected<Error> fail(Error error)
{
    return tl::unexpected(std::move(error));
}

} // namespace stowpix

/// Returns from the calling function if the result is an error.
#define TRY(...)                                                                                                       \
    do {                                                                                                               \
        if (auto &&tried = (__VA_ARGS__); !tried)                                                                      \
            return ::stowpix::fail(tried.error());                                                                     \
    } while (false)

/// Declares `name` as the result's value, or returns its error from the calling function.
#define TRY_LET(name, ...)                                                                                             \
    auto &&name##Result = (__VA_ARGS__);                                                                               \
    if (!name##Result)                                                                                                 \
        return ::stowpix::fail(name##Result.error());                                                                  \
    auto &name = *name##Result // NOLINT(bugprone-macro-parentheses)
