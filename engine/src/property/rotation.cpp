#include "property/rotation.h"

#include <QtMath>

namespace waggle::detail::rotation {
namespace {

/// Below this angle, in radians, the quotients in this file lose their precision, and their limits are used
/// instead.
constexpr double tinyAngle = 1e-4;

Vector normalized(Vector q)
{
    const double length = std::hypot(q[0], std::hypot(q[1], q[2], q[3]));
    for (double &part : q)
        part /= length;
    return length > 0 ? q : identity;
}

Vector product(const Vector &a, const Vector &b)
{
    return {a[0] * b[0] - a[1] * b[1] - a[2] * b[2] - a[3] * b[3],
            a[0] * b[1] + a[1] * b[0] + a[2] * b[3] - a[3] * b[2],
            a[0] * b[2] - a[1] * b[3] + a[2] * b[0] + a[3] * b[1],
            a[0] * b[3] + a[1] * b[2] - a[2] * b[1] + a[3] * b[0]};
}

Vector cross(const Vector &a, const Vector &b)
{
    return {a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0]};
}

double radiansOf(const Vector &turn)
{
    return qDegreesToRadians(std::hypot(turn[0], turn[1], turn[2]));
}

/// v + once * (r x v) + twice * (r x (r x v)), where r is the turn in radians.
Vector plusCrossProducts(const Vector &turn, Vector v, double once, double twice)
{
    const Vector r{qDegreesToRadians(turn[0]), qDegreesToRadians(turn[1]), qDegreesToRadians(turn[2])};
    const Vector first = cross(r, v);
    const Vector second = cross(r, first);
    for (size_t i = 0; i < v.size(); ++i)
        v[i] += once * first[i] + twice * second[i];
    return v;
}

} // namespace

Vector turnBetween(const Vector &from, const Vector &to)
{
    const Vector start = normalized(from);
    const Vector q = product(normalized(to), {start[0], -start[1], -start[2], -start[3]});
    // q and -q are the same rotation, and the one with a positive scalar turns less far.
    const double sine = std::hypot(q[1], q[2], q[3]);
    const double degrees = qRadiansToDegrees(2 * std::atan2(sine, std::abs(q[0])));
    const double scale = sine > 0 ? (q[0] < 0 ? -degrees : degrees) / sine : 0;
    return {q[1] * scale, q[2] * scale, q[3] * scale};
}

Vector turned(const Vector &quaternion, const Vector &turn)
{
    const double half = radiansOf(turn) / 2;
    const double scale = half > 0 ? std::sin(half) / qRadiansToDegrees(2 * half) : 0;
    return product({std::cos(half), turn[0] * scale, turn[1] * scale, turn[2] * scale},
                   normalized(quaternion));
}

// These two multiply by the left Jacobian of the rotation group, and by its inverse.

Vector angularVelocity(const Vector &turn, const Vector &rate)
{
    const double a = radiansOf(turn);
    if (a < tinyAngle)
        return plusCrossProducts(turn, rate, 0.5, 1.0 / 6);
    return plusCrossProducts(turn, rate, (1 - std::cos(a)) / (a * a), (a - std::sin(a)) / (a * a * a));
}

Vector rateOfTurn(const Vector &turn, const Vector &velocity)
{
    const double a = radiansOf(turn);
    return plusCrossProducts(turn, velocity, -0.5,
                             a < tinyAngle ? 1.0 / 12 : (1 - a / 2 / std::tan(a / 2)) / (a * a));
}

} // namespace waggle::detail::rotation
