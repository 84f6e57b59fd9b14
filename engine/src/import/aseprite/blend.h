#pragma once

#include <QRgb>

namespace waggle::detail::ase {

/// In the order of their numbers in the file.
enum class BlendMode {
    Normal,
    Multiply,
    Screen,
    Overlay,
    Darken,
    Lighten,
    ColorDodge,
    ColorBurn,
    HardLight,
    SoftLight,
    Difference,
    Exclusion,
    Hue,
    Saturation,
    Color,
    Luminosity,
    Addition,
    Subtract,
    Divide,
};

/// The product of two numbers from 0 to 255 that stand for 0 to 1.
inline int times(int a, int b)
{
    return (a * b + 127) / 255;
}

/// Draws `source` over `backdrop` as Aseprite does. Neither is premultiplied.
QRgb blend(QRgb backdrop, QRgb source, BlendMode mode, int opacity);

} // namespace waggle::detail::ase
