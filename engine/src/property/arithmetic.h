#pragma once

#include <waggle/property/quantity.h>

namespace waggle::detail {

WAGGLE_EXPORT int partCount(Quantity::Kind kind);
/// Returns a text such as "a number" or "a colour".
QString kindName(Quantity::Kind kind);
WAGGLE_EXPORT bool isFinite(const Quantity &quantity);

/// Returns a quantity that is zero in every part, or for a quaternion no rotation.
Quantity zeroOf(Quantity::Kind kind);

/// The difference between two quantities, or a velocity. These can be added and scaled. For colours it is
/// premultiplied. For quaternions it is the shortest turn, in degrees about x, y and z.
using Vector = std::array<double, 4>;
WAGGLE_EXPORT Vector offsetBetween(const Quantity &from, const Quantity &to);
WAGGLE_EXPORT Quantity displaced(const Quantity &origin, const Vector &offset);

/// The velocity of a quantity whose offset from some origin changes at `rate`. Except for a quaternion, that
/// is `rate`.
WAGGLE_EXPORT Vector velocityAt(Quantity::Kind kind, const Vector &offset, const Vector &rate);
/// Counts an offset and its rate from another origin. The position and the velocity stay as they are.
WAGGLE_EXPORT void changeOrigin(const Quantity &oldOrigin, const Quantity &newOrigin, Vector &offset,
                                Vector &rate);

/// Interpolates between two quantities of one kind. It returns exactly `from` at 0, and exactly `to` at 1.
WAGGLE_EXPORT Quantity mix(const Quantity &from, const Quantity &to, double share);

/// Reads a number or a colour's name.
WAGGLE_EXPORT std::optional<Quantity> parseQuantity(const QString &text);

} // namespace waggle::detail
