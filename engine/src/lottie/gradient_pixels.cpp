#include "lottie/gradient_pixels.h"

namespace waggle::detail::lottie {

GradientPixels::GradientPixels(const QGradient &gradient, const Affine &matrix)
    : m_isRadial(gradient.type() == QGradient::RadialGradient)
{
    fillTable(gradient.stops());
    Affine fromGradient;
    if (m_isRadial) {
        const auto &radial = static_cast<const QRadialGradient &>(gradient);
        const QPointF focus = radial.focalPoint();
        fromGradient = {radial.radius(), 0, 0, radial.radius(), focus.x(), focus.y()};
        m_centre = (radial.center() - focus) / radial.radius();
    } else {
        const auto &linear = static_cast<const QLinearGradient &>(gradient);
        const QPointF way = linear.finalStop() - linear.start();
        fromGradient = {way.x(), way.y(), -way.y(), way.x(), linear.start().x(), linear.start().y()};
    }
    const QTransform inverse = (fromGradient * matrix).toTransform().inverted();
    m_toGradient = {inverse.m11(), inverse.m12(), inverse.m21(), inverse.m22(), inverse.dx(), inverse.dy()};
}

/// Colour and alpha are blended apart, and premultiplied afterwards.
void GradientPixels::fillTable(const QGradientStops &stops)
{
    int entry = 0;
    for (qsizetype next = 0; next <= stops.size(); ++next) {
        const QGradientStop &before = stops[std::max<qsizetype>(next - 1, 0)];
        const QGradientStop &after = stops[std::min(next, stops.size() - 1)];
        const QRgb from = before.second.rgba();
        const QRgb to = after.second.rgba();
        const double start = before.first * (tableSize - 1);
        const double end = next == stops.size() ? tableSize : after.first * (tableSize - 1);
        const double step = end > start ? 256 / (end - start) : 0;
        for (; entry < end; ++entry) {
            const auto share = uint(std::max(entry - start, 0.0) * step);
            const auto mixed = [share](uint a, uint b) {
                return (a & 0xff00ff) * (256 - share) + (b & 0xff00ff) * share + 0x800080;
            };
            m_table[entry] =
                qPremultiply((mixed(from, to) >> 8 & 0xff00ff) | (mixed(from >> 8, to >> 8) & 0xff00ff00));
        }
    }
}

void GradientPixels::read(int x, int y, int count, QRgb *colors) const
{
    constexpr double last = tableSize - 1;
    // In this order the comparisons also turn NaN into 0.
    const auto colorAt = [this](double entry) {
        return m_table[int(std::min(double(last), std::max(0.0, entry + 0.5)))];
    };
    QPointF point = m_toGradient.map(QPointF(x + 0.5, y + 0.5)) * last;
    const QPointF step = QPointF(m_toGradient.m11, m_toGradient.m12) * last;
    if (!m_isRadial) {
        for (int i = 0; i < count; ++i)
            colors[i] = colorAt(point.x() + step.x() * i);
        return;
    }
    // The point lies on the circle of radius t around t times the centre, which is a quadratic equation.
    const double a = 1 - QPointF::dotProduct(m_centre, m_centre);
    const double perA = 1 / a;
    for (int i = 0; i < count; ++i, point += step) {
        const double b = QPointF::dotProduct(point, m_centre);
        colors[i] = colorAt((std::sqrt(float(b * b + a * QPointF::dotProduct(point, point))) - b) * perA);
    }
}

} // namespace waggle::detail::lottie
