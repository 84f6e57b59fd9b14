#pragma once

#include <QRectF>
#include <QTransform>

#include <algorithm>
#include <cmath>

namespace waggle::detail {

/// Rounds halves toward plus infinity, as JavaScript does, so that rounding commutes with whole shifts.
inline double roundHalfUp(double value)
{
    return std::floor(value + 0.5);
}

/// QTransform's conventions without its perspective and type dispatch, which cost more than the arithmetic
/// when a frame composes several for each of 50,000 sprites.
struct Affine {
    double m11 = 1, m12 = 0, m21 = 0, m22 = 1, dx = 0, dy = 0;

    static Affine translation(double x, double y) { return {1, 0, 0, 1, x, y}; }
    static Affine scaling(double x, double y) { return {x, 0, 0, y, 0, 0}; }
    /// A positive angle turns clockwise on screen.
    static Affine rotation(double radians)
    {
        const double cos = std::cos(radians);
        const double sin = std::sin(radians);
        return {cos, sin, -sin, cos, 0, 0};
    }

    /// Returns the transform that applies this one first, and then `next`.
    Affine operator*(const Affine &next) const
    {
        return {m11 * next.m11 + m12 * next.m21,         m11 * next.m12 + m12 * next.m22,
                m21 * next.m11 + m22 * next.m21,         m21 * next.m12 + m22 * next.m22,
                dx * next.m11 + dy * next.m21 + next.dx, dx * next.m12 + dy * next.m22 + next.dy};
    }

    /// Returns translation(shift) * this, with a third of the arithmetic.
    Q_ALWAYS_INLINE Affine afterShift(QPointF shift) const
    {
        return {m11,
                m12,
                m21,
                m22,
                shift.x() * m11 + shift.y() * m21 + dx,
                shift.x() * m12 + shift.y() * m22 + dy};
    }

    QPointF map(QPointF p) const { return {p.x() * m11 + p.y() * m21 + dx, p.x() * m12 + p.y() * m22 + dy}; }

    /// Returns the bounding rectangle of the mapped rectangle.
    QRectF map(const QRectF &r) const
    {
        const QPointF centre = map(r.center());
        const double width = std::abs(m11 * r.width()) + std::abs(m21 * r.height());
        const double height = std::abs(m12 * r.width()) + std::abs(m22 * r.height());
        return {centre.x() - width / 2, centre.y() - height / 2, width, height};
    }

    QTransform toTransform() const { return {m11, m12, m21, m22, dx, dy}; }
    bool operator==(const Affine &) const = default;
};

} // namespace waggle::detail
