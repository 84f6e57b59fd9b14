#pragma once

#include "property/arithmetic.h"

// Arithmetic on quaternions, in doubles. A quaternion is scalar, x, y, z; one of length 0 counts as no
// rotation. A turn is x, y, z: it points along its axis, and its length is its angle in degrees.
namespace waggle::detail::rotation {

inline constexpr Vector identity{1, 0, 0, 0};

/// The shortest turn that leads from one quaternion to the other.
Vector turnBetween(const Vector &from, const Vector &to);
/// The result has a length of 1.
Vector turned(const Vector &quaternion, const Vector &turn);

/// The angular velocity of turned(q, turn) while `turn` changes at `rate`, and the reverse of that.
Vector angularVelocity(const Vector &turn, const Vector &rate);
Vector rateOfTurn(const Vector &turn, const Vector &velocity);

} // namespace waggle::detail::rotation
