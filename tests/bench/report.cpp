// The tables, in Markdown, as the section "Figures" of docs/performance.md holds them.

#include "bench/bench.h"

#include <QLocale>
#include <QStringList>

#include <algorithm>
#include <cmath>
#include <cstdio>

namespace bench {
namespace {

QString rounded(double value)
{
    const int decimals = value >= 99.95 || value == std::floor(value) ? 0 : value >= 9.995 ? 1 : 2;
    return QString::number(value, 'f', decimals);
}

QString withUnit(double value, Unit unit)
{
    if (unit == Unit::Count)
        return rounded(value);
    if (unit == Unit::Bytes)
        return value < 1e6 ? rounded(value) + " bytes" : rounded(value / 1e6) + " MB";
    if (value < 1e-5)
        return rounded(value * 1e9) + " ns";
    return value < 1e-3 ? rounded(value * 1e6) + " µs" : rounded(value * 1e3) + " ms";
}

QString ratioOf(const Row &row)
{
    if (row.peer.isEmpty() || row.cost <= 0)
        return {};
    const bool asCost = row.goal.kind == Goal::Kind::Within || row.cost > row.peerCost;
    return asCost ? rounded(row.cost / row.peerCost) + "× the cost"
                  : rounded(row.peerCost / row.cost) + "× better";
}

QString verdictOn(const Row &row)
{
    const auto [kind, figure] = row.goal;
    if (figure < 0)
        return {};
    const auto verdict = [](const QString &goal, bool met) {
        return goal + (met ? ": met" : ": **missed**");
    };
    if (kind == Goal::Kind::Lead)
        return verdict("≥ " + rounded(figure) + "×", row.peerCost >= row.cost * figure);
    if (kind == Goal::Kind::Within)
        return verdict("≤ " + rounded(figure) + "×", row.cost <= row.peerCost * figure);
    return verdict("≤ " + withUnit(figure, row.unit), row.cost <= figure);
}

void printCells(const QStringList &cells)
{
    std::printf("| %s |\n", qUtf8Printable(cells.join(" | ")));
    std::fflush(stdout);
}

} // namespace

void reportHeading(const QString &group)
{
    std::printf("\n### %s\n\n", qUtf8Printable(group));
    const QStringList titles{"Measure", "Waggle", "Against", "Ratio", "Goal"};
    printCells(titles);
    printCells(QStringList(titles.size(), "---"));
}

void report(const Row &row)
{
    const QString against =
        row.peer.isEmpty() ? QString() : row.peer + ": " + withUnit(row.peerCost, row.unit);
    printCells({row.measure, withUnit(row.cost, row.unit), against, ratioOf(row), verdictOn(row)});
}

void report(int size, Row row)
{
    row.measure += " (" + QLocale(QLocale::English).toString(size) + ")";
    if (size != std::ranges::max(sizes))
        row.goal.figure = -1;
    report(row);
}

void verify(bool holds, const QString &claim)
{
    if (holds)
        return;
    qCritical("wrong result; expected that %s", qUtf8Printable(claim));
    std::_Exit(1);
}

} // namespace bench
