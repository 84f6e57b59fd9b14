#include "lottie/styles.h"

#include <QtMath>

namespace waggle::detail::lottie {
namespace {

/// A run of stops in a gradient's numbers: each is a position and `width - 1` values.
struct StopRun {
    const double *first;
    qsizetype count;
    int width;

    double position(qsizetype stop) const { return first[stop * width]; }
    /// The value at a position that lies between the stop `next` and the one before it.
    double value(qsizetype next, double at, int part) const
    {
        const double *from = first + std::max<qsizetype>(next - 1, 0) * width;
        const double *to = first + std::min(next, count - 1) * width;
        const double share = to[0] > from[0] ? withinUnit((at - from[0]) / (to[0] - from[0])) : 1;
        return from[1 + part] + (to[1 + part] - from[1 + part]) * share;
    }
};

/// Colours and alphas have positions of their own, and Qt takes one list.
QGradientStops stopsOf(const Gradient &gradient, const Moment &now)
{
    Numbers scratch;
    const Numbers &numbers = gradient.stops.at(now.frame, scratch);
    const qsizetype colorCount = std::min<qsizetype>(gradient.colorCount, numbers.size() / 4);
    if (colorCount == 0)
        return {{0, Qt::transparent}};
    now.work.spend(double(numbers.size()) + 100);
    QVarLengthArray<double, 40> replaced;
    for (qsizetype i = 0; i < 4 * colorCount; i += 4) {
        const QColor color = now.color(numbers[i + 1], numbers[i + 2], numbers[i + 3]);
        for (const double part :
             {float(numbers[i]), color.redF(), color.greenF(), color.blueF(), color.alphaF()})
            replaced.append(part);
    }
    const StopRun colors{replaced.data(), colorCount, 5};
    const StopRun alphas{numbers.data() + 4 * colorCount, (numbers.size() - 4 * colorCount) / 2, 2};

    constexpr double gap = 1e-6; // Qt drops a stop that is not beyond the one before it.
    QGradientStops stops;
    for (qsizetype color = 0, alpha = 0; color < colors.count || alpha < alphas.count;) {
        const bool isColor = alpha == alphas.count
                             || (color < colors.count && colors.position(color) <= alphas.position(alpha));
        const double at = isColor ? colors.position(color) : alphas.position(alpha);
        const auto part = [&](int index) { return float(withinUnit(colors.value(color, at, index))); };
        const float opacity = alphas.count > 0 ? float(withinUnit(alphas.value(alpha, at, 0))) : 1;
        const double position = std::max(withinUnit(at), stops.isEmpty() ? 0 : stops.last().first + gap);
        if (position <= 1)
            stops.append({position, QColor::fromRgbF(part(0), part(1), part(2), part(3) * opacity)});
        ++(isColor ? color : alpha);
    }
    return stops;
}

QGradient geometryOf(const Gradient &gradient, const Moment &now, QPointF start, QPointF end)
{
    if (!gradient.isRadial)
        return QLinearGradient(start, end);
    const double share = std::clamp(now.number(gradient.focusDistance) / 100, -0.99, 0.99);
    const Affine turn = Affine::rotation(qDegreesToRadians(now.number(gradient.focusAngle)));
    return QRadialGradient(start, lengthOf(end - start), start + turn.map(end - start) * share);
}

/// The length of the lines that join a path's points and controls, which is at least the path's own.
double roughLengthOf(const QPainterPath &path)
{
    double length = 0;
    QPointF before;
    for (int i = 0, count = path.elementCount(); i < count; ++i) {
        const QPainterPath::Element element = path.elementAt(i);
        if (!element.isMoveTo())
            length += lengthOf(element - before);
        before = element;
    }
    return length;
}

} // namespace

Pen penOf(const Stroke &stroke, const Moment &now, double scale)
{
    Pen pen{.width = now.number(stroke.width) * scale,
            .cap = stroke.cap,
            .join = stroke.join,
            .miterLimit = stroke.miterLimit,
            .dashOffset = now.number(stroke.dashOffset) * scale};
    for (const Track &dash : stroke.dashes)
        pen.dashes.append(std::max(0.0, now.number(dash) * scale));
    if (pen.dashes.size() % 2 == 1)
        pen.dashes += QList(pen.dashes);
    return pen;
}

QBrush brushOf(const Style &style, const Moment &now, double scale)
{
    if (!style.gradient)
        return now.color(style.color);
    const QPointF start = now.point(style.gradient->start) * scale;
    const QPointF end = now.point(style.gradient->end) * scale;
    const QGradientStops stops = stopsOf(*style.gradient, now);
    if (lengthOf(end - start) < 1e-4 || !isWithinReach(QRectF(start, end).normalized()))
        return stops.last().second;
    QGradient gradient = geometryOf(*style.gradient, now, start, end);
    gradient.setStops(stops);
    return gradient;
}

QPainterPath outlineOf(const QPainterPath &path, const Pen &pen, Work &work)
{
    if (!(pen.width > 1e-3 && pen.width < furthestPixel) || !isWithinReach(path.controlPointRect()))
        return {};
    work.spend(4.0 * path.elementCount());
    QPainterPathStroker stroker;
    stroker.setWidth(pen.width);
    stroker.setCapStyle(pen.cap);
    stroker.setJoinStyle(pen.join);
    stroker.setMiterLimit(std::clamp(pen.miterLimit, 1.0, 1000.0));

    double period = 0;
    double gaps = 0;
    QList<double> pattern;
    for (qsizetype i = 0; i < pen.dashes.size(); ++i) {
        // A dash of no length still has its caps.
        const double length = std::clamp(pen.dashes[i], 0.01, furthestPixel);
        period += length;
        gaps += i % 2 == 1 ? pen.dashes[i] : 0;
        pattern.append(length / pen.width);
    }
    if (gaps > 0) {
        const double dashes = roughLengthOf(path) / period * double(pattern.size()) / 2;
        if (dashes > mostDashes)
            throw Refusal{
                {.cause = QString("too many dashes in one stroke: the limit is %1").arg(mostDashes)}};
        work.spend(dashes * 30);
        const double offset = std::isfinite(pen.dashOffset) ? std::fmod(pen.dashOffset, period) : 0;
        stroker.setDashPattern(pattern);
        stroker.setDashOffset((offset < 0 ? offset + period : offset) / pen.width);
    }
    QPainterPath outline = stroker.createStroke(path);
    work.spend(outline.elementCount() / 3.0);
    return outline;
}

} // namespace waggle::detail::lottie
