#pragma once

#include "core/affine.h"
#include "lottie/model.h"
#include "lottie/work.h"

namespace waggle::detail::lottie {

/// What a user has changed in a file.
struct Overrides {
    QHash<QRgb, QRgb> colors{};    ///< The keys are opaque.
    QHash<int, Numbers> numbers{}; ///< By slot, as `texts` is.
    QHash<int, QString> texts{};
    QList<int> hiddenLayers{}; ///< Of the file's own composition.

    bool operator==(const Overrides &) const = default;
};

/// Reads tracks at one frame of one composition.
struct Moment {
    double frame;
    const Overrides &overrides;
    Work &work;

    Moment at(double other) const { return {other, overrides, work}; }

    const Numbers &numbers(const Track &track, Numbers &scratch) const;
    double number(const Track &track, double fallback = 0) const;
    QPointF point(const Track &track, QPointF fallback = {}) const;
    /// From 0 to 1.
    double opacity(const Track &track) const;
    QColor color(const Track &track) const;
    /// From parts of 0 to 1, with the user's replacement.
    QColor color(double red, double green, double blue) const;
    QColor color(const Numbers &parts) const { return color(parts.value(0), parts.value(1), parts.value(2)); }
    Affine matrix(const Transform &transform) const;
    /// A repeater's transform, taken a number of times.
    Affine repeated(const Transform &transform, double times) const;
};

/// Limits a value to the range from 0 to 1. NaN gives 0.
inline double withinUnit(double value)
{
    return value > 0 ? std::min(value, 1.0) : 0;
}

/// From parts of 0 to 1.
inline QRgb rgbOf(double red, double green, double blue)
{
    const auto byte = [](double part) { return qRound(withinUnit(part) * 255); };
    return qRgb(byte(red), byte(green), byte(blue));
}

/// The most that a matrix stretches either axis.
inline double scaleOf(const Affine &m)
{
    return std::sqrt(std::max(m.m11 * m.m11 + m.m12 * m.m12, m.m21 * m.m21 + m.m22 * m.m22));
}

/// The power of two at or above a scale, so that what is made for one scale serves those near it.
inline double detailFor(double scale)
{
    return std::exp2(std::ceil(std::log2(scale > 1e-4 ? std::min(scale, 1e4) : 1e-4) - 1e-9));
}

} // namespace waggle::detail::lottie
