#pragma once

#include <array>
#include <cmath>

namespace waggle::detail {

/// CSS's timing function: the curve from (0, 0) to (1, 1) with two control points, whose x lie from 0 to 1.
class CubicBezier
{
public:
    CubicBezier(double x1, double y1, double x2, double y2) : m_x(x1, x2), m_y(y1, y2)
    {
        for (size_t i = 1; i < stretches; ++i)
            m_parameters[i] = solve(double(i) / stretches, m_parameters[i - 1], m_parameters[i - 1], 1);
        m_parameters.back() = 1;
    }

    double operator()(double x) const
    {
        if (!(x > 0 && x < 1))
            return x;
        const int stretch = int(x * stretches);
        const double low = m_parameters[stretch];
        const double high = m_parameters[stretch + 1];
        return m_y.at(solve(x, low + (high - low) * (x * stretches - stretch), low, high));
    }

private:
    static constexpr size_t stretches = 32;

    /// One coordinate, as a polynomial of the curve's parameter.
    struct Cubic {
        Cubic(double first, double second) : c(3 * first), b(3 * (second - 2 * first)), a(1 - c - b) {}
        double at(double s) const { return ((a * s + b) * s + c) * s; }
        double slope(double s) const { return (3 * a * s + 2 * b) * s + c; }

        double c, b, a;
    };

    /// The parameter at which the curve has this x. Newton's method stalls on a flat stretch, so a step that
    /// leaves the bounds gives way to bisection.
    double solve(double x, double guess, double low, double high) const
    {
        for (int i = 0; i < 50; ++i) {
            const double error = m_x.at(guess) - x;
            const double step = error / m_x.slope(guess);
            if (std::abs(step) < 1e-6) // What remains is about the square of this.
                return guess - step;
            (error < 0 ? low : high) = guess;
            guess -= step;
            if (!(guess > low && guess < high))
                guess = (low + high) / 2;
        }
        return guess;
    }

    Cubic m_x, m_y;
    std::array<double, stretches + 1> m_parameters{}; ///< At evenly spaced x.
};

} // namespace waggle::detail
