#pragma once

#include <QTransform>

#include <cmath>

namespace waggle::qml {

/// A rectangle, a difference between two, or the velocity of one.
struct LayoutBox {
    double x = 0, y = 0, width = 0, height = 0;

    bool operator==(const LayoutBox &) const = default;
    LayoutBox operator+(const LayoutBox &other) const
    {
        return {x + other.x, y + other.y, width + other.width, height + other.height};
    }
    LayoutBox operator*(double factor) const
    {
        return {x * factor, y * factor, width * factor, height * factor};
    }
    LayoutBox operator-(const LayoutBox &other) const { return *this + other * -1; }

    /// The sum of the four magnitudes.
    double norm() const { return std::abs(x) + std::abs(y) + std::abs(width) + std::abs(height); }

    /// Maps the centre, and scales the sides. Unlike a bounding rectangle, it does not grow by a rotation.
    LayoutBox mapped(const QTransform &transform) const
    {
        const QPointF centre = transform.map(QPointF(x + width / 2, y + height / 2));
        const double newWidth = width * std::hypot(transform.m11(), transform.m12());
        const double newHeight = height * std::hypot(transform.m21(), transform.m22());
        return {centre.x() - newWidth / 2, centre.y() - newHeight / 2, newWidth, newHeight};
    }
};

} // namespace waggle::qml
