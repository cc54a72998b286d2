#pragma once

#include "base/Error.h"
#include "model/Creation.h"

#include <QStringList>

namespace stowpix {

class Input;

/// Files that tell a format more, by the names in `Format::Info::companions`.
using Companions = QMap<QString, QByteArray>;

/// A file in a game's format.
struct GameFile {
    QByteArray bytes;
    QStringList losses; ///< A sentence for each thing that the format could not hold.
};

/// One way that a game or editor saves creations. Stateless, and used from any thread.
class Format {
public:
    struct Info {
        QString name;                      ///< For `--from` and `--to`.
        QString title;                     ///< For players.
        QStringList suffixes;              ///< In lower case; the first is the one written.
        bool isText = true;                ///< It can be copied to the clipboard as the game's own code.
        QMap<QString, QString> companions; ///< Option name and description of each file it can be given.
    };

    /// How sure a format is that an input is its own.
    enum class Match {
        No,
        Guess,  ///< It could be, if nothing else is found in it.
        InText, ///< It is somewhere in this text, which may hold other creations too.
        Whole,  ///< The whole input is this format's, though it may be damaged.
    };

    virtual ~Format() = default;

    virtual Info info() const = 0;
    QString name() const { return info().name; }

    virtual Match recognise(Input &input) const = 0;

    /// The creations in an input, with `format`, `content` and, if the content has one, `name`.
    /// Called without `recognise` when the player names the format.
    virtual Result<std::vector<Creation>> read(Input &input, const Companions &companions) const = 0;

    /// Whether `write` can try a creation of this format's kind.
    virtual bool canWrite(const Creation &) const { return true; }

    virtual Result<GameFile> write(const Creation &creation, const Companions &companions) const = 0;

protected:
    /// A creation in this format. Its kind is filled in by whoever called `read`.
    Creation creation(Node content, QString name = {}) const
    {
        return {nullptr, this, tidyName(std::move(name)), std::make_shared<const Node>(std::move(content))};
    }
};

} // namespace stowpix
