#pragma once

#include "model/Creation.h"

namespace stowpix::training {

/// A creation to learn from.
struct Sample {
    Creation creation;
    QString file;   ///< Within the corpus or the checkout.
    QString group;  ///< What its results are listed under.
    int game = 0;   ///< Nothing is learned that only one game shows.
    int source = 0; ///< Games by one author share a source. Words and spelling must come from several.
    int fold = 0;   ///< Games are held out a fold at a time.
};

constexpr int foldCount = 5;

/// Stands for the project's own files, which show the formats themselves. They count as two games, in no fold.
constexpr int ownGame = 0, noFold = -1;

/// Everything of one kind, or of all kinds for an empty name, in a fixed order.
std::vector<Sample> readSamples(const QString &kind);

} // namespace stowpix::training
