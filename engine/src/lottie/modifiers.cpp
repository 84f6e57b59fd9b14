#include "lottie/modifiers.h"

#include "lottie/styles.h"

namespace waggle::detail::lottie {
namespace {

struct MeasuredContour {
    explicit MeasuredContour(const Contour &contour)
    {
        curves.reserve(contour.curveCount());
        for (int i = 0; i < contour.curveCount(); ++i)
            length += curves.emplace_back(contour.curve(i)).length();
    }

    /// Adds what lies between two distances to `piece`.
    void cut(double from, double to, Contour &piece) const
    {
        for (const MeasuredCurve &each : curves) {
            if (to > 0 && from < each.length() && each.length() > 0)
                piece.append(each.curve().part(each.parameterAt(from), each.parameterAt(to)));
            from -= each.length();
            to -= each.length();
        }
    }

    std::vector<MeasuredCurve> curves;
    double length = 0;
};

/// Keeps a stretch of the paths, taken as one length. `from` is below 1, and `to` wraps round if it is above.
void keepStretch(std::span<Contours> paths, double from, double to)
{
    std::vector<MeasuredContour> measured;
    double total = 0;
    for (const Contours &path : paths) {
        for (const Contour &contour : path)
            total += measured.emplace_back(contour).length;
    }
    auto next = measured.cbegin();
    double head = from * total;
    double tail = to * total;
    for (Contours &path : paths) {
        Contours kept;
        for (Contour &contour : path) {
            const MeasuredContour &whole = *next++;
            if ((head <= 0 && tail >= whole.length) || tail - total >= whole.length) {
                kept.push_back(std::move(contour));
            } else {
                Contour piece;
                whole.cut(head, tail, piece);
                if (!contour.isClosed && !piece.vertices.empty())
                    kept.push_back(std::exchange(piece, {}));
                whole.cut(head - total, tail - total, piece);
                if (!piece.vertices.empty())
                    kept.push_back(std::move(piece));
            }
            head -= whole.length;
            tail -= whole.length;
        }
        path = std::move(kept);
    }
}

/// Qt's time to combine paths grows with the square of their lines, and of their crossings.
void spendOnCombining(const QPainterPath &first, const QPainterPath &second, Work &work)
{
    work.spend(20.0 * (first.elementCount() + second.elementCount()));
    std::vector<QLineF> lines;
    for (const QPolygonF &polygon : first.toSubpathPolygons() + second.toSubpathPolygons()) {
        for (qsizetype i = 0; i < polygon.size(); ++i)
            lines.emplace_back(polygon[i], polygon[(i + 1) % polygon.size()]);
    }
    work.spend(double(lines.size()) * (10 + double(lines.size()) / 50));
    double crossings = 0;
    for (size_t i = 0; i < lines.size(); ++i) {
        for (size_t k = i + 2; k < lines.size(); ++k)
            crossings += lines[i].intersects(lines[k]) == QLineF::BoundedIntersection;
    }
    work.spend(crossings * crossings);
}

/// Qt's result is for the odd-even rule. This makes it right for the other rule too.
QPainterPath withHolesReversed(const QPainterPath &path, Work &work)
{
    QList<QPolygonF> polygons = path.toSubpathPolygons();
    work.spend(double(polygons.size()) * path.elementCount() / 10);
    QPainterPath result;
    for (QPolygonF &polygon : polygons) {
        double area = 0;
        for (qsizetype i = 1; i < polygon.size(); ++i)
            area += polygon[i - 1].x() * polygon[i].y() - polygon[i].x() * polygon[i - 1].y();
        const QPointF probe = mix(polygon[0], polygon.value(1), 0.5);
        const auto around = std::ranges::count_if(std::as_const(polygons), [&](const QPolygonF &other) {
            return &other != &polygon && other.containsPoint(probe, Qt::OddEvenFill);
        });
        if ((area < 0) != (around % 2 == 1))
            std::reverse(polygon.begin(), polygon.end());
        result.addPolygon(polygon);
        result.closeSubpath();
    }
    return result;
}

} // namespace

void modify(std::span<Contours> paths, const Trim &trim, const Moment &now)
{
    const double start = withinUnit(now.number(trim.start) / 100);
    const double end = withinUnit(now.number(trim.end, 100) / 100);
    const double share = std::abs(end - start);
    if (share > 1 - 1e-6)
        return;
    double from = std::min(start, end) + now.number(trim.offset) / 360;
    from -= std::floor(from);
    if (share < 1e-6) {
        std::ranges::fill(paths, Contours());
    } else if (trim.joinsPaths) {
        keepStretch(paths, from, from + share);
    } else {
        for (Contours &path : paths)
            keepStretch({&path, 1}, from, from + share);
    }
}

void modify(Contour &contour, const RoundCorners &round, const Moment &now)
{
    const double radius = now.number(round.radius);
    if (!(radius > 0))
        return;
    const std::vector<Contour::Vertex> old = std::exchange(contour.vertices, {});
    for (size_t i = 0; i < old.size(); ++i) {
        const QPointF corner = old[i].place;
        const bool isEnd = !contour.isClosed && (i == 0 || i + 1 == old.size());
        if (isEnd || old[i].in != corner || old[i].out != corner) {
            contour.vertices.push_back(old[i]);
            continue;
        }
        const auto toward = [&](size_t neighbour) {
            const QPointF other = old[neighbour % old.size()].place;
            return mix(corner, other, std::min(0.5, radius / lengthOf(other - corner)));
        };
        const QPointF before = toward(i + old.size() - 1);
        const QPointF after = toward(i + 1);
        contour.vertices.push_back({before, before, mix(before, corner, arcHandle)});
        contour.vertices.push_back({after, mix(after, corner, arcHandle), after});
    }
}

void modify(Contour &contour, const PuckerBloat &pucker, const Moment &now)
{
    const double share = now.number(pucker.amount) / 100;
    QPointF centre;
    for (const Contour::Vertex &vertex : contour.vertices)
        centre += vertex.place / double(contour.vertices.size());
    for (Contour::Vertex &vertex : contour.vertices)
        vertex = {mix(vertex.place, centre, share), mix(vertex.in, centre, -share),
                  mix(vertex.out, centre, -share)};
}

void modify(Contour &contour, const ZigZag &zigZag, const Moment &now)
{
    const double size = now.number(zigZag.size);
    const int count = contour.curveCount();
    if (size == 0 || count == 0)
        return;
    const int parts = qRound(withinUnit(now.number(zigZag.ridges) / mostCopies) * mostCopies) + 1;
    const bool isSmooth = now.number(zigZag.pointType, 1) > 1.5;
    now.work.spend(double(count) * parts * 4);

    Contour result{.isClosed = contour.isClosed};
    double side = -size;
    const auto add = [&](QPointF place, QPointF direction, double before, double after) {
        place += QPointF(direction.y(), -direction.x()) * std::exchange(side, -side);
        const QPointF handle = isSmooth ? direction / (2 * parts) : QPointF();
        result.vertices.push_back({place, place - handle * before, place + handle * after});
    };
    const int vertexCount = int(contour.vertices.size());
    const auto placeOf = [&](int index) {
        index = contour.isClosed ? (index + vertexCount) % vertexCount : std::clamp(index, 0, count);
        return contour.vertices[index].place;
    };
    for (int i = 0; i < vertexCount; ++i) {
        const QPointF across = placeOf(i + 1) - placeOf(i - 1);
        const double chord = lengthOf(placeOf(i + 1) - placeOf(i));
        add(placeOf(i), across.isNull() ? across : across / lengthOf(across),
            lengthOf(placeOf(i) - placeOf(i - 1)), chord);
        if (i == count)
            break;
        const MeasuredCurve along(contour.curve(i));
        for (int k = 1; k < parts; ++k) {
            const double parameter = along.parameterAt(along.length() * k / parts);
            add(along.curve().at(parameter), along.curve().directionAt(parameter), chord, chord);
        }
    }
    contour = std::move(result);
}

void modify(Contours &path, const OffsetPath &offset, const Moment &now, double detail)
{
    const double amount = now.number(offset.amount);
    if (amount == 0)
        return;
    const double scale = detail * strokeOversampling;
    const Pen pen{.width = 2 * std::abs(amount) * scale,
                  .cap = offset.join == Qt::RoundJoin ? Qt::RoundCap : Qt::FlatCap,
                  .join = offset.join,
                  .miterLimit = now.number(offset.miterLimit, 4)};
    Contours result;
    for (const Contour &contour : path) {
        QPainterPath line;
        line.setFillRule(Qt::WindingFill);
        addToPath(line, contour, Affine::scaling(scale, scale));
        const QPainterPath band = outlineOf(line, pen, now.work);
        const QPainterPath grown =
            contour.isClosed ? merged(line, band, amount > 0 ? Merge::Unite : Merge::Subtract, now.work)
                             : band;
        for (Contour &each : contoursOf(grown, Affine::scaling(1 / scale, 1 / scale)))
            result.push_back(std::move(each));
    }
    path = std::move(result);
}

QPainterPath merged(const QPainterPath &first, const QPainterPath &second, Merge merge, Work &work)
{
    if (!isWithinReach(first.controlPointRect()) || !isWithinReach(second.controlPointRect()))
        return {};
    spendOnCombining(first, second, work);
    switch (merge) {
    case Merge::Unite:
        return withHolesReversed(first.united(second), work);
    case Merge::Subtract:
        return withHolesReversed(first.subtracted(second), work);
    case Merge::Intersect:
        return withHolesReversed(first.intersected(second), work);
    case Merge::Exclude:
        break;
    }
    QPainterPath either = first.subtracted(second);
    either.addPath(second.subtracted(first));
    return withHolesReversed(either, work);
}

} // namespace waggle::detail::lottie
