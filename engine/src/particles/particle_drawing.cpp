// Works out where particles are at their ages, and appends them to a draw list.

#include "particles/dots.h"
#include "particles/particles.h"
#include "time/agenda.h"

namespace waggle::detail {
namespace {

/// A particle as it is now.
struct ParticlePose {
    double x, y; ///< On the device.
    float age;
    float size; ///< Before the transform to the device.
    PackedTone tone;
};

/// What a particle's starting velocity and gravity have to be multiplied by, to give how far it has come.
struct Travel {
    float byVelocity, byGravity;
};

Q_ALWAYS_INLINE Travel travelOf(float age, float drag)
{
    if (drag == 0)
        return {age, age * age / 2};
    // The exact form divides small differences by the drag, so a series stands in for it at first.
    const float x = drag * age;
    if (x < 0.05F)
        return {age * (1 - x * (0.5F - x * (1.0F / 6 - x / 24))),
                age * age * (0.5F - x * (1.0F / 6 - x / 24))};
    const float byVelocity = (1 - std::exp(-x)) / drag;
    return {byVelocity, (age - byVelocity) / drag};
}

/// Calls `visit(particle, pose)` for those that are alive and not transparent.
template <class Visit>
Q_ALWAYS_INLINE void forEachPose(const ParticleGroup &group, double now, const Affine toDevice,
                                 const PackedTone tone, Visit visit)
{
    const ParticleLook::Sample *samples = group.look->samples.data();
    const auto gravityX = float(group.gravity.x()), gravityY = float(group.gravity.y());
    const double *death = group.deaths.data();
    for (const Particle &particle : group.rows) {
        const double left = *death++ - now;
        if (left <= instant)
            continue;
        const auto age = float(std::max(particle.life - left, 0.0));
        const ParticleLook::Sample sample =
            samples[int(age / particle.life * (2 * ParticleLook::steps) + 1) / 2];
        PackedTone own = tone;
        own.color = sample.color;
        if ((particle.tint & tone.color) != 0xffffffff)
            own.color = Tone::multiply(Tone::multiply(own.color, particle.tint), tone.color);
        if (qAlpha(own.color) == 0)
            continue;
        const Travel travel = travelOf(age, particle.drag);
        const QPointF place = toDevice.map(
            QPointF(particle.x + particle.velocityX * travel.byVelocity + gravityX * travel.byGravity,
                    particle.y + particle.velocityY * travel.byVelocity + gravityY * travel.byGravity));
        visit(particle, ParticlePose{place.x(), place.y(), age, sample.size * particle.sizeFactor, own});
    }
}

Q_NEVER_INLINE void addLargeDot(double softness, QPointF centre, double size, PackedTone tone, DrawList &list)
{
    const QImage &dot = Dots::largeOfSoftness(softness);
    const double scale = size / dot.width();
    list.add(dot, dot.rect(), {scale, 0, 0, scale, centre.x() - size / 2, centre.y() - size / 2}, tone,
             DrawList::Snap::Always);
}

void drawDots(const ParticleGroup &group, double now, const Affine &toDevice, PackedTone tone, DrawList &list)
{
    constexpr int margin = 2 * Dots::largestExact;
    const Dots &dots = Dots::ofSoftness(group.look->softness);
    const int page = list.addTexture(dots.page);
    const auto scale = float(std::sqrt(std::abs(toDevice.m11 * toDevice.m22 - toDevice.m12 * toDevice.m21)));
    const double width = list.size().width(), height = list.size().height();
    forEachPose(group, now, toDevice, tone, [&](const Particle &, ParticlePose pose) {
        const float size = pose.size * scale;
        if (!(size <= Dots::largestExact))
            return addLargeDot(group.look->softness, {pose.x, pose.y}, size, pose.tone, list);
        // A dot that is smaller than a pixel covers only a part of it.
        if (size < 1)
            pose.tone.color =
                (pose.tone.color & RGB_MASK) | QRgb(float(qAlpha(pose.tone.color)) * size * size) << 24;
        const int pixels = std::max((int(2 * size) + 1) / 2, 1);
        const double half = pixels / 2.0;
        if (!(pose.x > -half && pose.y > -half && pose.x < width + half && pose.y < height + half))
            return;
        // The margin makes the numbers positive, so that the casts round down.
        const double shift = margin + 0.5 + DrawList::edgeNudge - half;
        list.addUnscaled(page, dots.sources[pixels], int(pose.x + shift) - margin,
                         int(pose.y + shift) - margin, pose.tone);
    });
}

void drawPictures(const ParticleGroup &group, double now, const Affine &toDevice, PackedTone tone,
                  DrawList &list)
{
    forEachPose(group, now, toDevice, tone, [&](const Particle &particle, const ParticlePose &pose) {
        const ParticleLook::Picture &picture = group.look->pictureAt(pose.age);
        if (!picture.page)
            return;
        const double size = pose.size;
        Affine placement{toDevice.m11 * size,
                         toDevice.m12 * size,
                         toDevice.m21 * size,
                         toDevice.m22 * size,
                         pose.x,
                         pose.y};
        if (particle.spin != 0)
            placement = Affine::rotation(particle.spin * pose.age) * placement;
        list.add(*picture.page, picture.source, picture.toParticle * placement, pose.tone,
                 DrawList::Snap::UnlessStretched);
    });
}

} // namespace

void ParticleGroup::draw(double now, const Affine &toDevice, const Tone &tone, DrawList &list) const
{
    if (look->pictures.empty())
        drawDots(*this, now, toDevice, tone, list);
    else
        drawPictures(*this, now, toDevice, tone, list);
}

} // namespace waggle::detail
