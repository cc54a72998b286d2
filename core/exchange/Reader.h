#pragma once

#include "model/Kinds.h"

#include <stop_token>

namespace stowpix {

/// A creation, or why an input or one part of it gave none.
using Finding = Result<Creation>;

struct ReadOptions {
    const Format *format = nullptr; ///< Read it as this, instead of recognising it.
    Companions companions;
    bool withPictures = false; ///< Also get covers and tilesets, which only portraits need.
    bool isProse = false;      ///< A post or a web page: take no guess that its lines are a level.
};

// The one way in: whatever is pasted, dropped, browsed, watched, downloaded or named on the command line.
// Both give at least one finding, and may be called from any thread.

/// `fileName` names creations that have no name of their own, and may be empty. No file is read.
std::vector<Finding> readBytes(const Kinds &kinds, const QByteArray &bytes, const QString &fileName,
                               const ReadOptions &options = {});

/// A game's own file may lead to other files, such as tilesets; a code or a card never does.
std::vector<Finding> readPath(const Kinds &kinds, const QString &path, const ReadOptions &options = {});

/// The files in a folder and below it, in order, without hidden ones. Links to folders are not followed.
QStringList filesUnder(const QString &folder, const std::stop_token &stop = {});

/// An error as a line that begins with where the input came from.
QString explain(const QString &source, const Error &error);

} // namespace stowpix
