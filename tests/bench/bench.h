#pragma once

#include <QString>

#include <functional>
#include <vector>

namespace bench {

enum class Graphics { Software, OpenGL };

/// Makes `run` the group of measures that `waggle-bench NAME` runs, in a process of its own. The name is that
/// of the file.
#define WAGGLE_BENCH(run, graphics)                                                                          \
    [[maybe_unused]] static const bool run##IsEnrolled =                                                     \
        bench::enrol(__FILE__, run, bench::Graphics::graphics);
bool enrol(const char *file, void (*run)(), Graphics graphics);

/// Ends the benchmark with an error unless the work that was timed gave the right result.
void verify(bool holds, const QString &claim);

// Measuring

/// The sizes at which Waggle is compared with Qt. The goals were set for the last.
inline constexpr int sizes[] = {100, 1000, 10'000};

/// Seconds of CPU time that this thread has had.
double cpuTime();

template <class Work>
double timed(Work work)
{
    const double start = cpuTime();
    work();
    return cpuTime() - start;
}

/// Does some work once, and returns what it cost.
using Contender = std::function<double()>;

/// Has the contenders take turns, for one round to warm up and then `rounds` more, so that whatever disturbs
/// the machine disturbs them alike. Returns the median cost of each.
std::vector<double> race(int rounds, const std::vector<Contender> &contenders);

/// Bytes in use from malloc, bytes of the whole process in memory, and calls of malloc so far.
double heapBytes();
double residentBytes();
qint64 allocations();
/// By how much the process grows, at most, during some work.
double peakBytes(const std::function<void()> &work);

// Reporting

enum class Unit { Seconds, Bytes, Count };

struct Goal {
    enum class Kind { Lead, Within, AtMost };
    Kind kind = Kind::Lead;
    double figure = -1; ///< Negative: the row is there for information.
};

/// The peer costs at least this many times as much.
inline Goal lead(double times)
{
    return {Goal::Kind::Lead, times};
}
/// Waggle costs at most this many times as much as the peer.
inline Goal within(double times = -1)
{
    return {Goal::Kind::Within, times};
}
/// Waggle's own figure is no more than this.
inline Goal atMost(double figure)
{
    return {Goal::Kind::AtMost, figure};
}

struct Row {
    QString measure;
    double cost = 0;
    QString peer{};
    double peerCost = 0;
    Goal goal{};
    Unit unit = Unit::Seconds;
};

/// Prints a row of the table.
void report(const Row &row);
/// The same for one of the `sizes`, which is added to the measure's name.
void report(int size, Row row);
void reportHeading(const QString &group);

} // namespace bench
