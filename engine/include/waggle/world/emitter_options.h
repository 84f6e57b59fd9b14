#pragma once

#include <waggle/property/ease.h>
#include <waggle/sprite/sprite_sheet.h>

#include <QColor>

#include <numbers>

namespace waggle {

/// One value, or `{min, max}`, between which each particle draws its own.
template <class T>
struct Range {
    template <class Value, class = std::enable_if_t<std::is_convertible_v<Value, T>>>
    constexpr Range(Value value) : min(value), max(value)
    {}
    constexpr Range(T least, T most) : min(least), max(most) {}
    bool operator==(const Range &) const = default;

    T min, max;
};

/// Where in its box an emitter's particles start.
enum class EmitterShape { Box, Ellipse, Ring };

/// All that an Emitter2D can be told. A change applies to the particles that are born after it.
struct EmitterOptions {
    SpriteSheet sheet{}; ///< Without one, particles are dots.
    QString animation{}; ///< Each particle plays it from its birth. By default the sheet's first.
    double softness = 0; ///< Of a dot: from 0, a disc, to 1, a glow that fades from its centre.
    bool running = true; ///< Whether it emits `rate` particles a second.
    double rate = 0;
    Range<Seconds> life = Seconds(1);
    EmitterShape shape = EmitterShape::Box;

    Range<double> speed = 50;             ///< Pixels a second.
    Range<double> direction = 0;          ///< Radians, clockwise from the right.
    double spread = 2 * std::numbers::pi; ///< The whole width of the fan around `direction`.
    QPointF gravity{};                    ///< Pixels a second, each second.
    Range<double> drag = 0;               ///< The speed falls to 1/e in 1 / `drag` seconds.
    Range<double> spin = 0;               ///< Radians a second.

    /// The values of these three are spread evenly over a particle's life. Sizes are widths in pixels, by
    /// default that of the frame, or 6 for a dot.
    QList<double> sizes{};
    QList<QColor> colors{};
    QList<double> alphas{};
    Ease ease{}; ///< Lies over each of those lists that has no ease of its own.
    std::optional<Ease> sizeEase{}, colorEase{}, alphaEase{};
    Range<double> sizeFactor = 1;
    QList<QColor> palette{}; ///< Each particle draws one of these, which multiplies its `colors`.

    int seed = -1;          ///< If it is negative, the emitters of an engine take one each, in turn.
    bool local = false;     ///< The particles move with the emitter, rather than staying in the world.
    bool essential = false; ///< It emits despite Engine::reducedMotion().
};

} // namespace waggle
