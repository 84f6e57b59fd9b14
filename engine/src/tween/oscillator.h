#pragma once

#include "property/arithmetic.h"

#include <waggle/core/export.h>
#include <waggle/core/location.h>

#include <algorithm>
#include <cmath>

namespace waggle::detail {

/// A damped harmonic oscillator, solved in closed form.
///
/// It counts as at rest once its motion has shrunk to a ten-thousandth. Of a long move that is still several
/// pixels, so the remainder is faded out over the last quarter of the time, and the last frame does not jump.
class Oscillator
{
public:
    /// Offset and velocity at some time are linear in those at time 0.
    struct Propagator {
        double xx, xv, vx, vv;

        double offset(double x, double v) const { return xx * x + xv * v; }
        double velocity(double x, double v) const { return vx * x + vv * v; }
        Vector offset(const Vector &x, const Vector &v) const
        {
            return {offset(x[0], v[0]), offset(x[1], v[1]), offset(x[2], v[2]), offset(x[3], v[3])};
        }
        Vector velocity(const Vector &x, const Vector &v) const
        {
            return {velocity(x[0], v[0]), velocity(x[1], v[1]), velocity(x[2], v[2]), velocity(x[3], v[3])};
        }
    };

    Oscillator(double angularFrequency, double dampingRatio)
        : frequency(angularFrequency), damping(dampingRatio), m_restTime(findRestTime()),
          m_remainder(solve(m_restTime))
    {}

    struct Fade {
        double share = 0; ///< The share of the remainder that is taken off.
        double slope = 0;
    };
    static Fade fadeAt(double time, double restTime)
    {
        const double length = restTime / 4;
        if (time <= restTime - length || time > restTime)
            return {};
        const double t = (time - restTime) / length + 1;
        return {t * t * (3 - 2 * t), 6 * t * (1 - t) / length};
    }

    /// Returns solve() with the remainder faded out.
    Propagator after(double time) const
    {
        const Propagator step = solve(time);
        const auto [share, slope] = fadeAt(time, m_restTime);
        return {step.xx - share * m_remainder.xx, step.xv - share * m_remainder.xv,
                step.vx - slope * m_remainder.xx, step.vv - slope * m_remainder.xv};
    }

    const Propagator &remainder() const { return m_remainder; }
    double restTime() const { return m_restTime; }
    /// Returns the share of the distance that it has covered from rest, at a share of restTime().
    double shareAt(double phase) const { return 1 - after(phase * m_restTime).offset(1, 0); }

    double frequency; ///< The angular frequency without damping.
    double damping;   ///< The damping ratio, where 1 is critical.

    Propagator solve(double time) const
    {
        // With decay rate a and swing b: even = e^(-at) cos(bt) and odd = e^(-at) sin(bt) / b, or their
        // hyperbolic twins.
        const double a = damping * frequency;
        const double b = frequency * std::sqrt(std::abs(1 - damping * damping));
        const double decay = std::exp(-a * time);
        const double angle = b * time;
        const double even = decay * (damping < 1 ? std::cos(angle) : std::cosh(angle));
        const double odd = decay * (b == 0 ? time : (damping < 1 ? std::sin(angle) : std::sinh(angle)) / b);
        return {even + a * odd, odd, -frequency * frequency * odd, even - a * odd};
    }

private:
    double findRestTime() const
    {
        const double slowest = frequency * (damping - std::sqrt(std::max(damping * damping - 1, 0.0)));
        // A bound on the envelope is (1 + wt) e^(-slowest t); far from critical damping the factor levels
        // off.
        const double most = 1 / std::max(std::sqrt(std::abs(1 - damping * damping)), 1e-9);
        double time = 0;
        for (int i = 0; i < 4; ++i)
            time = std::log(1e4 * (1 + std::min(frequency * time, most))) / slowest;
        return time;
    }

    double m_restTime;
    Propagator m_remainder;
};

/// For a value that is out of range it warns, and takes the default.
WAGGLE_EXPORT Oscillator springOscillator(double response, double bounce, Location where);

} // namespace waggle::detail
