#pragma once

#include <QImage>

#include <array>

namespace waggle::detail {

/// White dots of one softness in every small size, so that a dot is drawn without scaling. That keeps it
/// round, is quick to paint, and gives the same pixels in both back ends.
class Dots
{
public:
    static constexpr int largestExact = 64;
    /// They are made on first use, and shared by all threads.
    static const Dots &ofSoftness(double softness);
    /// One dot, to be scaled to the larger sizes.
    static const QImage &largeOfSoftness(double softness);

    explicit Dots(double softness);

    QImage page;
    std::array<QRect, largestExact + 1> sources; ///< By the diameter in pixels.
};

} // namespace waggle::detail
