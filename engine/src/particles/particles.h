#pragma once

#include "particles/particle_look.h"
#include "render/draw_list.h"

#include <memory>

namespace waggle::detail {

/// What is fixed at a particle's birth. All else follows from its age.
struct Particle {
    float life;
    float x, y;
    float velocityX, velocityY;
    float drag;
    float spin;
    float sizeFactor;
    QRgb tint;
};

/// Consecutive particles that were born under the same look and gravity.
struct ParticleGroup {
    std::shared_ptr<const ParticleLook> look;
    QPointF gravity;
    bool isLocal = false;
    /// When each dies, on the clock of Particles. These lie apart, because a tick reads nothing else.
    std::vector<double> deaths{};
    std::vector<Particle> rows{}; ///< In order of birth. Dead ones stay until there are many.
    int alive = 0;
    double nextDeath = 0; ///< No living particle dies before this.

    /// Appends those that are alive at `now`, and show. `toDevice` maps their positions.
    void draw(double now, const Affine &toDevice, const Tone &tone, DrawList &list) const;
};

/// The particles of one emitter, and their clock. It knows nothing of nodes or frames.
class Particles
{
public:
    /// Where particles start: a box, and the transform from it to the space that they move in.
    struct Source {
        QSizeF box;
        Affine placement;
    };
    /// How they are made.
    struct Recipe {
        const EmitterOptions &options;
        std::shared_ptr<const ParticleLook> look;
        quint32 seed = 0;
    };

    explicit Particles(int limit) : m_limit(limit) {}

    int count() const { return m_count; }
    /// Whether any that came from a burst is alive.
    bool hasBurst() const;
    /// The seconds until the stream's next birth.
    double untilBirth(double rate) const { return (1 - m_sinceBirth) / rate; }

    /// Makes all older, and drops those that die.
    void passTime(double dt);
    /// These two return false if the limit kept any from being born. The first makes those that a stream
    /// would have emitted in the last `dt` seconds, in which the source moved from `earlier`.
    bool addStream(const Recipe &recipe, double rate, double dt, const Source &source, const Affine &earlier);
    bool addBurst(const Recipe &recipe, int count, const Source &source);
    /// Moves the births of the last few, which came from bursts, so many seconds later.
    void postponeNewest(int count, double seconds);
    /// Has the next particles take the same random numbers as the first did.
    void restartNumbering() { m_streamed = m_burst = 0; }
    void clear();

    void draw(const Affine &localToDevice, const Affine &worldToDevice, const Tone &tone,
              DrawList &list) const;

private:
    ParticleGroup &groupFor(const Recipe &recipe);
    /// Returns when it dies.
    double add(ParticleGroup &group, const Recipe &recipe, quint64 number, double age, const Source &source);

    std::vector<ParticleGroup> m_groups;
    double m_now = 0;
    double m_sinceBirth = 0; ///< The share of the stream's interval that has passed.
    double m_burstsEnd = 0;
    /// How many there have been. A particle's random numbers depend only on the seed and its own number.
    quint64 m_streamed = 0, m_burst = 0;
    int m_count = 0;
    int m_limit;
};

} // namespace waggle::detail
