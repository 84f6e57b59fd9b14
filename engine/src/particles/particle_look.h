#pragma once

#include "core/affine.h"

#include <waggle/world/emitter_options.h>

#include <vector>

namespace waggle::detail {

/// What particles look like at each age, worked out once so that drawing only looks it up. It is immutable.
struct ParticleLook {
    /// The steps of a life. There is one sample more, so that both ends have one.
    static constexpr int steps = 1024;
    struct Sample {
        float size;
        QRgb color; ///< Not premultiplied.
    };
    struct Picture {
        double end;                   ///< In seconds from the start of the animation.
        const QImage *page = nullptr; ///< Null for a blank frame.
        QRect source{};
        Affine toParticle{}; ///< To a particle that is 1 wide and has its pivot at the origin.
    };

    /// It may run user code, which is an ease.
    explicit ParticleLook(const EmitterOptions &options);
    Q_DISABLE_COPY_MOVE(ParticleLook)
    /// Whether these options give the same look.
    static bool isAlike(const EmitterOptions &a, const EmitterOptions &b);

    const Picture &pictureAt(double age) const;

    std::vector<Sample> samples;
    SpriteSheet sheet;
    std::vector<Picture> pictures; ///< Empty for dots.
    bool loops = false;
    double softness = 0;
};

} // namespace waggle::detail
