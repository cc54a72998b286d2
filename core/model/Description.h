#pragma once

#include <QStringList>

#include <vector>

namespace stowpix {

/// A labelled value, or a heading over more of them. All of it is plain text.
struct Fact {
    QString label;
    QString value;
    std::vector<Fact> parts;
    QString type; ///< What sort of value it is, where that is worth showing.
};

/// What a kind can tell of a creation quickly: the library asks for it on every import.
struct Description {
    QStringList highlights;  ///< Two to four short phrases for its card, such as "6 legs".
    std::vector<Fact> facts; ///< For the details pane and `info`.
    QStringList notices;     ///< Sentences that sender and receiver should both read.
    QStringList keywords;    ///< What it contains, for search.
    QStringList layers;      ///< Parts of its portrait that can be hidden, bottom first.
};

} // namespace stowpix
