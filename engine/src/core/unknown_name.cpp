// What to suggest in place of a name that does not exist.

#include "core/diagnostics.h"

#include <numeric>
#include <vector>

namespace waggle::detail {
namespace {

/// What people bring from Qt Quick, GSAP or another of Waggle's types, and what it is called here.
// clang-format off
constexpr std::pair<const char *, const char *> habits[] = {
    {"loops", "repeat"}, {"loop", "repeat"}, {"easing", "ease"}, {"paused", "autoStart"}, {"running", "autoStart"},
    {"onEnd", "onComplete"}, {"onComplete", "onEnd"}, {"onInterrupt", "onFinished"},
    {"immediateRender", "immediate"}, {"motionPath", "path"}, {"autoRotate", "orient"},
    {"none", "linear"}, {"power1.out", "quadOut"}, {"power2.out", "cubicOut"}, {"power3.out", "quartOut"},
    {"power4.out", "quintOut"},
    {"opacity", "alpha"}, {"alpha", "opacity"}, {"rotation", "angle"}, {"angle", "rotation"},
    {"w", "width"}, {"h", "height"}, {"x", "offsetX"}, {"y", "offsetY"}};
// clang-format on

int editDistance(const QString &a, const QString &b)
{
    std::vector<int> row(b.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (const QChar letter : a) {
        int diagonal = row[0]++;
        for (qsizetype i = 0; i < b.size(); ++i) {
            const int replaced = diagonal + (letter.toLower() == b[i].toLower() ? 0 : 1);
            diagonal = std::exchange(row[i + 1], std::min({replaced, row[i] + 1, row[i + 1] + 1}));
        }
    }
    return row.back();
}

/// Returns the most similar valid name, or an empty text if none is close. A far-fetched guess would mislead
/// the reader.
QString likeliest(const QString &name, const QStringList &valid)
{
    for (const auto &[foreign, own] : habits) {
        if (name == foreign && valid.contains(own))
            return own;
    }
    constexpr int longest = 64; // Keeps the search linear in the length of the input.
    const QString typed = name.left(longest);
    const int slips = std::max(2, int(typed.size()) / 3);
    QString nearest;
    int best = std::numeric_limits<int>::max();
    for (const QString &whole : valid) {
        const QString candidate = whole.left(longest);
        const int distance = editDistance(typed, candidate);
        const bool isAlike =
            distance <= slips || (typed.size() > 2 && candidate.contains(typed, Qt::CaseInsensitive));
        if (isAlike && distance < best) {
            best = distance;
            nearest = whole;
        }
    }
    return nearest;
}

} // namespace

bool differByOneTypo(const QString &a, const QString &b)
{
    if (a == b || std::abs(a.size() - b.size()) > 1)
        return false;
    const qsizetype first = std::mismatch(a.begin(), a.end(), b.begin(), b.end()).first - a.begin();
    QString swapped = a;
    if (first + 1 < a.size())
        std::swap(swapped[first], swapped[first + 1]);
    return swapped == b || editDistance(a, b) <= 1;
}

QString unknownName(const QString &kind, const QString &name, const QStringList &valid)
{
    constexpr int fewEnoughToList = 8;
    const QString complaint = QString("unknown %1 \"%2\"").arg(kind, name);
    if (const QString guess = likeliest(name, valid); !guess.isEmpty())
        return QString("%1; did you mean \"%2\"?").arg(complaint, guess);
    if (valid.isEmpty() || valid.size() > fewEnoughToList)
        return complaint;
    return complaint + "; known: \"" + valid.join("\", \"") + '"';
}

} // namespace waggle::detail
