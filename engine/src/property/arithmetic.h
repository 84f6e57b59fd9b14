#pragma once

#include <waggle/property/quantity.h>

namespace waggle::detail {

WAGGLE_EXPORT int partCount(Quantity::Kind kind);
/// "a number", "a colour".
QString kindName(Quantity::Kind kind);
WAGGLE_EXPORT bool isFinite(const Quantity &quantity);

/// Zero in every part; for a quaternion, no rotation.
Quantity zeroOf(Quantity::Kind kind);

/// The way from one quantity to another, or a velocity: these can be added and scaled. Between colours it is
/// premultiplied. Between quaternions it is the shortest turn, in degrees about x, y and z.
using Vector = std::array<double, 4>;
WAGGLE_EXPORT Vector offsetBetween(const Quantity &from, const Quantity &to);
WAGGLE_EXPORT Quantity displaced(const Quantity &origin, const Vector &offset);

/// The velocity of a quantity whose offset from some origin changes at `rate`. Except for a quaternion, that
/// is `rate`.
WAGGLE_EXPORT Vector velocityAt(Quantity::Kind kind, const Vector &offset, const Vector &rate);
/// Counts an offset and its rate from another origin. The position and the velocity stay as they are.
WAGGLE_EXPORT void changeOrigin(const Quantity &oldOrigin, const Quantity &newOrigin, Vector &offset,
                                Vector &rate);

/// `from` at 0 and `to` at 1, both bit for bit. The two are of one kind.
WAGGLE_EXPORT Quantity mix(const Quantity &from, const Quantity &to, double share);

/// Reads a number or a colour's name.
WAGGLE_EXPORT std::optional<Quantity> parseQuantity(const QString &text);

} // namespace waggle::detail
