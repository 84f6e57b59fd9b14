#pragma once

#include <waggle/property/quantity.h>

namespace waggle::detail {

WAGGLE_EXPORT int partCount(Quantity::Kind kind);
/// "a number", "a colour".
QString kindName(Quantity::Kind kind);
WAGGLE_EXPORT bool isFinite(const Quantity &quantity);

/// A quantity where it can be added and scaled: a colour is premultiplied, so a fade does not pass through
/// the colour of its transparent end.
using Vector = std::array<double, 4>;
WAGGLE_EXPORT Vector toVector(const Quantity &quantity);
WAGGLE_EXPORT Quantity fromVector(const Vector &vector, Quantity::Kind kind);

/// `from` at 0 and `to` at 1, both bit for bit.
WAGGLE_EXPORT Quantity mix(const Quantity &from, const Quantity &to, double share);

/// Reads a number or a colour's name.
WAGGLE_EXPORT std::optional<Quantity> parseQuantity(const QString &text);

} // namespace waggle::detail
