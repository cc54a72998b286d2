#pragma once

#include "model/Creation.h"

#include <QByteArrayList>

#include <functional>
#include <map>

namespace stowpix::fuzz {

/// A group of parsers that are fuzzed together.
struct Target {
    /// Takes any bytes, and stops the program if anything goes wrong. A refusal is not wrong.
    std::function<void(const QByteArray &)> run;

    /// The inputs that stand for a creation, for the fuzzer to start from.
    std::function<QByteArrayList(const Creation &)> seeds;
};

const std::map<QString, Target> &targets();

/// What a target makes of the creations in these files, the shortest few.
QByteArrayList seedsOf(const Target &target, const QStringList &paths);

/// The samples, and the tests' own game files.
QStringList ownFiles();

} // namespace stowpix::fuzz
