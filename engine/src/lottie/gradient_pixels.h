#pragma once

#include "core/affine.h"

#include <QBrush>

#include <array>

namespace waggle::detail::lottie {

/// The colours that a linear or radial gradient has at the pixels of a picture.
class GradientPixels
{
public:
    /// `matrix` takes the gradient's points to pixels.
    GradientPixels(const QGradient &gradient, const Affine &matrix);

    /// Writes the premultiplied colours of `count` pixels from (x, y) to the right.
    void read(int x, int y, int count, QRgb *colors) const;

private:
    static constexpr int tableSize = 512;

    void fillTable(const QGradientStops &stops);

    std::array<QRgb, tableSize> m_table{};
    /// From pixels to where a linear gradient goes along x from 0 to 1, or a radial one has its focus at the
    /// origin and a radius of 1.
    Affine m_toGradient;
    QPointF m_centre;
    bool m_isRadial;
};

} // namespace waggle::detail::lottie
