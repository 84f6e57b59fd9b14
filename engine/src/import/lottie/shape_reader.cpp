#include "import/lottie/shape_reader.h"

namespace waggle::detail::lottie {
namespace {

Qt::PenJoinStyle readJoin(const SpecView &join)
{
    const int choice = choiceOf(join, 2);
    return choice == 1 ? Qt::SvgMiterJoin : choice == 3 ? Qt::BevelJoin : Qt::RoundJoin;
}

class ShapeReader
{
public:
    explicit ShapeReader(TrackReader &tracks) : m_tracks(tracks) {}

    Group readGroup(const SpecView &list, int depth)
    {
        Group group;
        int deepest = depth;
        for (const SpecView &item : list.items()) {
            if (isSet(item["hd"]))
                continue;
            const QString type = item["ty"].text("no");
            if (type == "tr") {
                group.transform = std::make_unique<Transform>(m_tracks.transform(item));
            } else if (type == "gr") {
                Group inner = readGroup(item["it"], depth + 1);
                inner.blend = m_tracks.blend(item["bm"]);
                group.items.push_back({std::move(inner)});
                deepest = std::max(deepest, m_deepest);
            } else if (type == "rp") {
                Repeater repeater = readRepeater(item);
                repeater.items = std::exchange(group.items, {});
                group.items.push_back({std::move(repeater)});
                ++deepest;
            } else if (std::optional<ShapeItem> plain = readPlainItem(item, type)) {
                group.items.push_back(std::move(*plain));
            }
            blaming(item, [&] { limits::lottieGroupDepth.check(deepest); });
        }
        m_deepest = deepest;
        return group;
    }

private:
    std::optional<ShapeItem> readPlainItem(const SpecView &item, const QString &type)
    {
        const auto number = [&](const char *key) { return m_tracks.number(item[key]); };
        const auto point = [&](const char *key) { return m_tracks.point(item[key]); };
        const auto isReversed = [&] { return choiceOf(item["d"], 1) == 3; };
        if (type == "sh")
            return ShapeItem{PathShape{m_tracks.path(item["ks"], item)}};
        if (type == "rc")
            return ShapeItem{RectangleShape{point("p"), point("s"), number("r"), isReversed()}};
        if (type == "el")
            return ShapeItem{EllipseShape{point("p"), point("s"), isReversed()}};
        if (type == "sr")
            return ShapeItem{StarShape{point("p"), m_tracks.count(item["pt"], "points of a star"),
                                       number("r"), number("or"), number("os"), number("ir"), number("is"),
                                       choiceOf(item["sy"], 1) == 2, isReversed()}};
        if (type == "fl" || type == "st" || type == "gf" || type == "gs")
            return ShapeItem{readStyle(item, type.startsWith('g'), type.contains('s'))};
        if (type == "tm")
            return ShapeItem{Trim{number("s"), number("e"), number("o"), choiceOf(item["m"], 1) == 2}};
        if (type == "rd")
            return ShapeItem{RoundCorners{number("r")}};
        if (type == "pb")
            return ShapeItem{PuckerBloat{number("a")}};
        if (type == "zz")
            return ShapeItem{
                ZigZag{number("s"), m_tracks.count(item["r"], "ridges of a zig-zag"), number("pt")}};
        if (type == "op")
            return ShapeItem{OffsetPath{number("a"), number("ml"), readJoin(item["lj"])}};
        if (type == "mm") {
            // Mode 1 only joins the paths, as every style does.
            const int mode = choiceOf(item["mm"], 1);
            return mode >= 2 && mode <= 5 ? std::optional(ShapeItem{Merge(mode - 2)}) : std::nullopt;
        }
        if (type != "no")
            m_tracks.noteUnsupported(type == "tw" ? "twist"
                                                  : QString("shapes of type \"%1\"").arg(type.left(20)));
        return std::nullopt;
    }

    Style readStyle(const SpecView &item, bool isGradient, bool isStroke)
    {
        Style style{.opacity = m_tracks.number(item["o"]), .blend = m_tracks.blend(item["bm"])};
        if (isGradient)
            style.gradient = std::make_unique<Gradient>(readGradient(item));
        else
            style.color = m_tracks.color(item["c"]);
        if (isStroke)
            style.stroke = std::make_unique<Stroke>(readStroke(item));
        else if (choiceOf(item["r"], 1) == 2)
            style.rule = Qt::OddEvenFill;
        return style;
    }

    Gradient readGradient(const SpecView &item)
    {
        // A slot may stand for the stops with their count, or for the stops alone.
        const SpecView given = m_tracks.resolved(item["g"]);
        const bool isWhole = given["k"].as<Spec::Object>();
        const SpecView count = given["p"] ? given["p"] : item["g"]["p"];
        if (count.integer() < 0)
            count.expected("a number of colours");
        Track stops = m_tracks.stops(isWhole ? given["k"] : given);
        const std::span<const double> first = stops.keys.empty() ? stops.constant : stops.keys.front().from;
        for (size_t i = 0; i < std::min<size_t>(count.integer(), first.size() / 4); ++i)
            m_tracks.noteColor(first.subspan(4 * i + 1, 3));
        return {.stops = std::move(stops),
                .start = m_tracks.point(item["s"]),
                .end = m_tracks.point(item["e"]),
                .focusDistance = m_tracks.number(item["h"]),
                .focusAngle = m_tracks.number(item["a"]),
                .colorCount = count.integer(),
                .isRadial = choiceOf(item["t"], 1) == 2};
    }

    Stroke readStroke(const SpecView &item)
    {
        const int cap = choiceOf(item["lc"], 2);
        Stroke stroke{.width = m_tracks.number(item["w"]),
                      .cap = cap == 1   ? Qt::FlatCap
                             : cap == 3 ? Qt::SquareCap
                                        : Qt::RoundCap,
                      .join = readJoin(item["lj"]),
                      .miterLimit =
                          m_tracks.number(item["ml"] ? item["ml"] : item["ml2"]).constant.value(0, 4)};
        if (!item["d"].as<Spec::List>())
            return stroke;
        for (const SpecView &dash : item["d"].items()) {
            if (dash["n"].text({}) == "o")
                stroke.dashOffset = m_tracks.number(dash["v"]);
            else
                stroke.dashes.push_back(m_tracks.number(dash["v"]));
            blaming(dash, [&] { limits::lottieDashPattern.check(std::ssize(stroke.dashes)); });
        }
        return stroke;
    }

    Repeater readRepeater(const SpecView &item)
    {
        return {.items = {},
                .copies = m_tracks.count(item["c"], "copies of a repeater"),
                .offset = m_tracks.number(item["o"]),
                .firstOpacity = m_tracks.number(item["tr"]["so"]),
                .lastOpacity = m_tracks.number(item["tr"]["eo"]),
                .step = std::make_unique<Transform>(m_tracks.transform(item["tr"])),
                .isFirstOnTop = choiceOf(item["m"], 1) == 1};
    }

    TrackReader &m_tracks;
    int m_deepest = 0; ///< The deepest level in the group that was read last. A repeater adds one.
};

} // namespace

ShapeList readShapes(const SpecView &list, TrackReader &tracks)
{
    Group group = ShapeReader(tracks).readGroup(list, 0);
    if (!group.transform)
        return std::move(group.items);
    ShapeList items;
    items.push_back({std::move(group)});
    return items;
}

double countItems(const ShapeList &items)
{
    double count = double(items.size());
    for (const ShapeItem &item : items) {
        if (const auto *group = std::get_if<Group>(&item.value))
            count += countItems(group->items);
        else if (const auto *repeater = std::get_if<Repeater>(&item.value))
            count += std::max(0.0, repeater->copies.greatest()) * (1 + countItems(repeater->items));
    }
    return count;
}

} // namespace waggle::detail::lottie
