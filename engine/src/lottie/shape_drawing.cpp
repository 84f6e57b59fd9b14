#include "lottie/shape_drawing.h"

#include "lottie/modifiers.h"

namespace waggle::detail::lottie {
namespace {

/// A modifier changes what the styles before it draw. So a first pass makes and modifies all paths, and a
/// second gives them to the styles.
class ShapeDrawer
{
public:
    ShapeDrawer(const Moment &now, std::vector<StrokeCache> &strokes) : m_now(now), m_strokes(strokes) {}

    DrawingRef draw(const ShapeList &items, double detail)
    {
        m_groups.push_back({.scale = detail});
        collect(items, 0);
        return drawGroup(0);
    }

private:
    /// A subgroup, or a style with the paths from its group's first up to `pathEnd`.
    struct Part {
        const Style *style = nullptr;
        size_t pathEnd = 0;
        int group = 0;
    };
    /// A group, or one copy of a repeater.
    struct PlacedGroup {
        int parent = -1;
        Affine matrix{};
        double opacity = 1;
        BlendMode blend = normalBlend;
        double scale = 1; ///< Pixels to a unit.
        size_t firstPath = 0;
        std::vector<Part> parts{};
    };
    struct PathOwner {
        int group = 0;
        /// The path that a merge has made of this one. Styles that reach it leave this one out.
        size_t mergedInto = std::numeric_limits<size_t>::max();
    };

    void collect(const ShapeList &items, int group)
    {
        for (const ShapeItem &item : items) {
            m_now.work.spend(stepsPerItem);
            std::visit([&](const auto &each) { add(each, group); }, item.value);
        }
    }

    void collectSubgroup(const ShapeList &items, PlacedGroup placed)
    {
        const int index = int(m_groups.size());
        placed.scale = m_groups[placed.parent].scale * scaleOf(placed.matrix);
        placed.firstPath = m_paths.size();
        m_groups[placed.parent].parts.push_back({.group = index});
        m_groups.push_back(std::move(placed));
        collect(items, index);
    }

    void addPath(Contours path, int group)
    {
        m_paths.push_back(std::move(path));
        m_owners.push_back({group});
        spendOn({&m_paths.back(), 1}, 1);
    }

    void spendOn(std::span<const Contours> paths, double stepsPerVertex)
    {
        size_t vertices = paths.size();
        for (const Contours &path : paths) {
            for (const Contour &contour : path)
                vertices += contour.vertices.size();
        }
        m_now.work.spend(double(vertices) * stepsPerVertex);
    }

    std::span<Contours> pathsToModify(int group)
    {
        const std::span<Contours> paths = std::span(m_paths).subspan(m_groups[group].firstPath);
        spendOn(paths, 4);
        return paths;
    }

    template <class Shape>
    auto add(const Shape &shape, int group) -> decltype(void(contourOf(shape, std::declval<Moment>())))
    {
        Contours path;
        path.push_back(contourOf(shape, m_now));
        addPath(std::move(path), group);
    }

    template <class Modifier>
    auto add(const Modifier &modifier, int group)
        -> decltype(modify(std::declval<Contour &>(), modifier, std::declval<Moment>()))
    {
        for (Contours &path : pathsToModify(group)) {
            for (Contour &contour : path)
                modify(contour, modifier, m_now);
        }
    }

    void add(const Trim &trim, int group) { modify(pathsToModify(group), trim, m_now); }

    void add(const OffsetPath &offset, int group)
    {
        for (Contours &path : pathsToModify(group))
            modify(path, offset, m_now, detailFor(m_groups[group].scale));
    }

    void add(const Style &style, int group) { m_groups[group].parts.push_back({&style, m_paths.size()}); }

    void add(const Group &inner, int group)
    {
        PlacedGroup placed{.parent = group, .blend = inner.blend};
        if (inner.transform) {
            placed.matrix = m_now.matrix(*inner.transform);
            placed.opacity = m_now.opacity(inner.transform->opacity);
        }
        collectSubgroup(inner.items, std::move(placed));
    }

    void add(const Repeater &repeater, int group)
    {
        const int copies =
            int(std::ceil(withinUnit(m_now.number(repeater.copies) / mostCopies) * mostCopies - 1e-6));
        const double offset = m_now.number(repeater.offset);
        const double first = m_now.opacity(repeater.firstOpacity);
        const double last = m_now.opacity(repeater.lastOpacity);
        for (int i = 0; i < copies; ++i) {
            const int copy = repeater.isFirstOnTop ? i : copies - 1 - i;
            m_now.work.spend(stepsPerItem);
            collectSubgroup(repeater.items,
                            {.parent = group,
                             .matrix = m_now.repeated(*repeater.step, copy + offset),
                             .opacity = first + (last - first) * copy / std::max(1, copies - 1)});
        }
    }

    /// Each path of the group is an operand, and so is each subgroup with all its paths.
    void add(Merge merge, int group)
    {
        const double scale = detailFor(m_groups[group].scale) * strokeOversampling;
        const size_t end = m_paths.size();
        std::vector<std::pair<size_t, size_t>> operands;
        for (size_t i = m_groups[group].firstPath; i < end; ++i) {
            if (m_owners[i].mergedInto < end)
                continue;
            const int child = childOnWayTo(m_owners[i].group, group);
            if (child != group && !operands.empty()
                && child == childOnWayTo(m_owners[operands.back().first].group, group))
                operands.back().second = i + 1;
            else
                operands.emplace_back(i, i + 1);
        }
        m_now.work.spend(double(end - m_groups[group].firstPath));
        if (operands.size() < 2)
            return;
        QPainterPath result;
        for (const auto &[from, to] : operands) {
            const QPainterPath operand = gather(from, to, group, scale);
            result = from == operands.front().first ? operand : merged(result, operand, merge, m_now.work);
        }
        for (size_t i = m_groups[group].firstPath; i < end; ++i)
            m_owners[i].mergedInto = std::min(m_owners[i].mergedInto, end);
        addPath(contoursOf(result, Affine::scaling(1 / scale, 1 / scale)), group);
    }

    int childOnWayTo(int inner, int group) const
    {
        while (inner != group && m_groups[inner].parent != group)
            inner = m_groups[inner].parent;
        return inner;
    }

    /// Some paths as one, in the units of `group` times `scale`.
    QPainterPath gather(size_t from, size_t to, int group, double scale)
    {
        spendOn(std::span(m_paths).subspan(from, to - from), 1);
        QPainterPath path;
        path.setFillRule(Qt::WindingFill);
        for (size_t i = from; i < to; ++i) {
            if (m_owners[i].mergedInto < to)
                continue;
            Affine matrix;
            for (int each = m_owners[i].group; each != group; each = m_groups[each].parent)
                matrix = matrix * m_groups[each].matrix;
            for (const Contour &contour : m_paths[i])
                addToPath(path, contour, matrix * Affine::scaling(scale, scale));
        }
        return path;
    }

    DrawingRef drawGroup(int index)
    {
        const PlacedGroup &group = m_groups[index];
        if (group.opacity == 0 || !(group.scale > 0))
            return nullptr;
        Drawing drawing{.matrix = group.matrix, .opacity = group.opacity, .blend = group.blend};
        drawing.parts.reserve(group.parts.size());
        std::for_each(group.parts.rbegin(), group.parts.rend(), [&](const Part &part) {
            drawing.parts.push_back(part.style ? drawStyle(part, index) : drawGroup(part.group));
        });
        return grouped(std::move(drawing));
    }

    DrawingRef drawStyle(const Part &part, int group)
    {
        const Style &style = *part.style;
        const double opacity = m_now.opacity(style.opacity);
        if (opacity == 0)
            return nullptr;
        const double scale = style.stroke ? detailFor(m_groups[group].scale) * strokeOversampling : 1;
        QPainterPath path = gather(m_groups[group].firstPath, part.pathEnd, group, scale);
        if (style.stroke)
            path = cachedOutlineOf(path, penOf(*style.stroke, m_now, scale));
        else
            path.setFillRule(style.rule);
        const DrawingRef drawing =
            filled(path, brushOf(style, m_now, scale),
                   {.matrix = Affine::scaling(1 / scale, 1 / scale), .opacity = opacity});
        return style.blend == normalBlend ? drawing : grouped({.blend = style.blend, .parts = {drawing}});
    }

    QPainterPath cachedOutlineOf(const QPainterPath &path, const Pen &pen)
    {
        if (m_nextStroke == m_strokes.size())
            m_strokes.emplace_back();
        StrokeCache &cache = m_strokes[m_nextStroke++];
        if (cache.pen != pen || cache.path != path)
            cache = {path, pen, outlineOf(path, pen, m_now.work)};
        return cache.outline;
    }

    const Moment &m_now;
    std::vector<StrokeCache> &m_strokes;
    size_t m_nextStroke = 0;
    std::vector<PlacedGroup> m_groups;
    std::vector<Contours> m_paths; ///< Each in the units of its own group.
    std::vector<PathOwner> m_owners;
};

} // namespace

DrawingRef drawShapes(const ShapeList &items, const Moment &now, double detail,
                      std::vector<StrokeCache> &strokes)
{
    return ShapeDrawer(now, strokes).draw(items, detail);
}

} // namespace waggle::detail::lottie
