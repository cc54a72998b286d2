#pragma once

#include "base/Error.h"

#include <functional>

namespace stowpix::benchmark {

bool registerBenchmark(const char *name, void (*run)());

/// Stops the program on an error.
void require(const Status &status);

/// The shortest of several runs, in milliseconds.
double bestTime(const std::function<void()> &job, int runs = 3);

/// Runs the event loop, calling `step` every millisecond until it gives true. Gives the longest gap between calls.
double longestStall(const std::function<bool()> &step);

/// Prints a figure.
void report(const QString &what, double value, const QString &unit);

/// Prints our figure beside a reference measured in the same run, and their ratio.
void compare(const QString &what, double ours, const QString &referenceName, double reference, const QString &unit);

/// The most memory that this process has held so far, in MB.
double peakMemory();

} // namespace stowpix::benchmark

/// Opens a function that `stowpix-benchmark name` runs.
#define STOWPIX_BENCHMARK(name)                                                                                        \
    static void name##Benchmark();                                                                                     \
    const bool name##IsRegistered = ::stowpix::benchmark::registerBenchmark(#name, name##Benchmark);                   \
    static void name##Benchmark()
