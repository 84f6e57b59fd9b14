#include "property/ease_parser.h"

#include "property/cubic_bezier.h"
#include "property/ease_table.h"

#include <cmath>

namespace waggle::detail {
namespace {

using EaseFunction = std::function<double(double)>;

std::optional<double> finiteNumberIn(QStringView text)
{
    bool isNumber = false;
    const double number = text.toDouble(&isNumber);
    return isNumber && std::isfinite(number) ? std::optional(number) : std::nullopt;
}

EaseFunction parseCubicBezier(const QStringList &arguments)
{
    QList<double> n;
    for (const QString &argument : arguments) {
        const std::optional<double> number = finiteNumberIn(argument);
        if (!number)
            return {};
        n.append(*number);
    }
    if (n.size() != 4 || std::min(n[0], n[2]) < 0 || std::max(n[0], n[2]) > 1)
        return {};
    return CubicBezier{n[0], n[1], n[2], n[3]};
}

/// CSS's steps(): whether it jumps at its start and at its end depends on the position.
EaseFunction parseSteps(const QStringList &arguments)
{
    const double count = finiteNumberIn(arguments[0]).value_or(0);
    const QString position = arguments.value(1, "end").trimmed();
    const bool atStart = position == "start" || position == "jump-start" || position == "jump-both";
    const bool atEnd = position == "end" || position == "jump-end" || position == "jump-both";
    const double jumps = count - 1 + atStart + atEnd;
    if (arguments.size() > 2 || count < 1 || count != std::floor(count) || jumps < 1
        || !(atStart || atEnd || position == "jump-none"))
        return {};
    return [=](double t) { return std::min(std::floor(t * count + 1e-9) + atStart, jumps) / jumps; };
}

/// A corner of CSS's linear().
struct LinearStop {
    double progress; ///< NaN until it is known.
    double share;
};

/// Reads a number with up to two percentages before or after it. Each percentage makes a stop.
bool appendLinearStops(std::vector<LinearStop> &stops, const QString &argument)
{
    QStringList words = argument.simplified().split(' ');
    const std::optional<double> share =
        finiteNumberIn(words.first().endsWith('%') ? words.takeLast() : words.takeFirst());
    if (!share || words.size() > 2)
        return false;
    if (words.isEmpty())
        stops.push_back({qQNaN(), *share});
    for (const QString &word : std::as_const(words)) {
        const std::optional<double> percent =
            word.endsWith('%') ? finiteNumberIn(word.chopped(1)) : std::nullopt;
        if (!percent)
            return false;
        stops.push_back({*percent / 100, *share});
    }
    return true;
}

/// No stop comes before an earlier one, and those without a percentage are spread evenly between the others.
void placeLinearStops(std::vector<LinearStop> &stops)
{
    if (std::isnan(stops.front().progress))
        stops.front().progress = 0;
    if (std::isnan(stops.back().progress))
        stops.back().progress = 1;
    for (size_t placed = 0, next = 1; next < stops.size(); ++next) {
        if (std::isnan(stops[next].progress))
            continue;
        const double start = stops[placed].progress;
        const double end = stops[next].progress = std::max(stops[next].progress, start);
        for (size_t i = placed + 1; i < next; ++i)
            stops[i].progress = std::lerp(start, end, double(i - placed) / double(next - placed));
        placed = next;
    }
}

EaseFunction parseLinear(const QStringList &arguments)
{
    std::vector<LinearStop> stops;
    for (const QString &argument : arguments) {
        if (arguments.size() < 2 || !appendLinearStops(stops, argument))
            return {};
    }
    placeLinearStops(stops);
    return [stops = std::move(stops)](double t) {
        // Outside the stops, the first or the last stretch goes on.
        const auto b = std::partition_point(stops.begin() + 1, stops.end() - 1,
                                            [t](const LinearStop &stop) { return stop.progress <= t; });
        const auto a = b - 1;
        if (a->progress == b->progress)
            return t < a->progress ? a->share : b->share;
        return std::lerp(a->share, b->share, (t - a->progress) / (b->progress - a->progress));
    };
}

template <bool easesIn, bool easesOut>
EaseFunction parseBack(const QStringList &arguments)
{
    const std::optional<double> overshoot = finiteNumberIn(arguments[0]);
    if (!overshoot || arguments.size() > 1)
        return {};
    return [amount = *overshoot](double t) {
        const auto in = [amount](double x) { return EaseTable::backIn(x, amount, easesIn && easesOut); };
        if (t == 0 || t == 1)
            return t;
        if (easesIn && easesOut)
            return t < 0.5 ? in(2 * t) / 2 : 1 - in(2 - 2 * t) / 2;
        return easesIn ? in(t) : 1 - in(1 - t);
    };
}

struct EaseCall {
    const char *name;
    const char *usage;
    EaseFunction (*parse)(const QStringList &arguments); ///< There is at least one, which may be empty.
};

constexpr EaseCall easeCalls[] = {
    {"steps", "steps(4) or steps(4, jump-start)", parseSteps},
    {"cubic-bezier", "cubic-bezier(x1, y1, x2, y2), with x1 and x2 from 0 to 1", parseCubicBezier},
    {"linear", "linear(0, 0.8 25%, 1), with two stops or more", parseLinear},
    {"backIn", "backIn(1.7)", parseBack<true, false>},
    {"backOut", "backOut(1.7)", parseBack<false, true>},
    {"backInOut", "backInOut(1.7)", parseBack<true, true>},
    {"easeInBack", "easeInBack(1.7)", parseBack<true, false>},
    {"easeOutBack", "easeOutBack(1.7)", parseBack<false, true>},
    {"easeInOutBack", "easeInOutBack(1.7)", parseBack<true, true>},
};

constexpr std::pair<const char *, const char *> easeKeywords[] = {
    {"ease", "cubic-bezier(0.25, 0.1, 0.25, 1)"},
    {"ease-in", "cubic-bezier(0.42, 0, 1, 1)"},
    {"ease-out", "cubic-bezier(0, 0, 0.58, 1)"},
    {"ease-in-out", "cubic-bezier(0.42, 0, 0.58, 1)"},
    {"step-start", "steps(1, start)"},
    {"step-end", "steps(1, end)"},
};

const EaseCall *findEaseCall(const QString &text)
{
    const qsizetype bracket = text.indexOf('(');
    const QString name = text.left(bracket).trimmed();
    for (const EaseCall &call : easeCalls) {
        if (bracket >= 0 && name == QLatin1String(call.name))
            return &call;
    }
    return nullptr;
}

} // namespace

EaseFunction parseEase(const QString &text)
{
    for (const auto &[keyword, meaning] : easeKeywords) {
        if (text == QLatin1String(keyword))
            return parseEase(meaning);
    }
    const EaseCall *call = findEaseCall(text);
    const QString rest = text.mid(text.indexOf('(') + 1).trimmed();
    return call && rest.endsWith(')') ? call->parse(rest.chopped(1).split(',')) : nullptr;
}

QStringList cssEaseKeywords()
{
    QStringList names;
    for (const auto &keyword : easeKeywords)
        names.append(keyword.first);
    return names;
}

QString usageOfEase(const QString &text)
{
    const EaseCall *call = findEaseCall(text);
    return call ? call->usage : "";
}

} // namespace waggle::detail
