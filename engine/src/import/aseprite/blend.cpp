#include "import/aseprite/blend.h"

#include <algorithm>
#include <array>
#include <cmath>

// The blend functions are those of the W3C's "Compositing and Blending Level 1", and three more. In each, b
// is the backdrop and s the source, from 0 to 1.

namespace waggle::detail::ase {
namespace {

using Channels = std::array<double, 3>;

double screen(double b, double s)
{
    return b + s - b * s;
}

double hardLight(double b, double s)
{
    return s <= 0.5 ? 2 * b * s : screen(b, 2 * s - 1);
}

double softLight(double b, double s)
{
    if (s <= 0.5)
        return b - (1 - 2 * s) * b * (1 - b);
    const double lifted = b <= 0.25 ? ((16 * b - 12) * b + 4) * b : std::sqrt(b);
    return b + (2 * s - 1) * (lifted - b);
}

/// At most 1, and 0 whenever the numerator is.
double quotient(double numerator, double denominator)
{
    if (numerator == 0)
        return 0;
    return numerator >= denominator ? 1 : numerator / denominator;
}

double blendChannel(double b, double s, BlendMode mode)
{
    switch (mode) {
    case BlendMode::Multiply:
        return b * s;
    case BlendMode::Screen:
        return screen(b, s);
    case BlendMode::Overlay:
        return hardLight(s, b);
    case BlendMode::Darken:
        return std::min(b, s);
    case BlendMode::Lighten:
        return std::max(b, s);
    case BlendMode::ColorDodge:
        return quotient(b, 1 - s);
    case BlendMode::ColorBurn:
        return 1 - quotient(1 - b, s);
    case BlendMode::HardLight:
        return hardLight(b, s);
    case BlendMode::SoftLight:
        return softLight(b, s);
    case BlendMode::Difference:
        return std::abs(b - s);
    case BlendMode::Exclusion:
        return b + s - 2 * b * s;
    case BlendMode::Addition:
        return std::min(b + s, 1.0);
    case BlendMode::Subtract:
        return std::max(b - s, 0.0);
    case BlendMode::Divide:
        return quotient(b, s);
    default:
        return s;
    }
}

double luminosity(const Channels &color)
{
    return 0.3 * color[0] + 0.59 * color[1] + 0.11 * color[2];
}

double saturation(const Channels &color)
{
    const auto [low, high] = std::minmax({color[0], color[1], color[2]});
    return high - low;
}

Channels withLuminosity(Channels color, double wanted)
{
    const double shift = wanted - luminosity(color);
    for (double &channel : color)
        channel += shift;

    // Channels that left their range are pulled toward grey, which keeps the luminosity.
    const auto [low, high] = std::minmax({color[0], color[1], color[2]});
    double pull = 1;
    if (low < 0)
        pull = quotient(wanted, wanted - low);
    else if (high > 1)
        pull = quotient(1 - wanted, high - wanted);
    for (double &channel : color)
        channel = wanted + (channel - wanted) * pull;
    return color;
}

Channels withSaturation(Channels color, double wanted)
{
    const auto [low, high] = std::minmax({color[0], color[1], color[2]});
    for (double &channel : color)
        channel = quotient(channel - low, high - low) * wanted;
    return color;
}

Channels blendColor(const Channels &b, const Channels &s, BlendMode mode)
{
    switch (mode) {
    case BlendMode::Hue:
        return withLuminosity(withSaturation(s, saturation(b)), luminosity(b));
    case BlendMode::Saturation:
        return withLuminosity(withSaturation(b, saturation(s)), luminosity(b));
    case BlendMode::Color:
        return withLuminosity(s, luminosity(b));
    case BlendMode::Luminosity:
        return withLuminosity(b, luminosity(s));
    default:
        return {blendChannel(b[0], s[0], mode), blendChannel(b[1], s[1], mode),
                blendChannel(b[2], s[2], mode)};
    }
}

Channels channelsOf(QRgb color)
{
    return {qRed(color) / 255.0, qGreen(color) / 255.0, qBlue(color) / 255.0};
}

Channels mix(const Channels &from, const Channels &to, double share)
{
    const auto at = [&](int i) { return from[i] + (to[i] - from[i]) * share; };
    return {at(0), at(1), at(2)};
}

} // namespace

QRgb blend(QRgb backdrop, QRgb source, BlendMode mode, int opacity)
{
    const int alpha = times(qAlpha(source), opacity);
    if (alpha == 0)
        return backdrop;
    if (qAlpha(backdrop) == 0 || (alpha == 255 && mode == BlendMode::Normal))
        return (source & RGB_MASK) | QRgb(alpha) << 24;

    const Channels below = channelsOf(backdrop);
    Channels above = channelsOf(source);
    if (mode != BlendMode::Normal) {
        // The W3C moves the source toward the blend by the backdrop's alpha alone; Aseprite moves it further.
        const double b = qAlpha(backdrop) / 255.0;
        above = mix(above, blendColor(below, above, mode), 1 - (1 - b) * (1 - b * alpha / 255));
    }
    const int covered = alpha + qAlpha(backdrop) - times(alpha, qAlpha(backdrop));
    const Channels result = mix(below, above, double(alpha) / covered);
    return qRgba(qRound(result[0] * 255), qRound(result[1] * 255), qRound(result[2] * 255), covered);
}

} // namespace waggle::detail::ase
