#pragma once

#include <QColor>

namespace waggle::app::theme {

inline constexpr QColor accent{0xf5, 0xb8, 0x2e};
inline constexpr QColor marker{0x5c, 0xc8, 0xff};
inline constexpr QColor fault{0xff, 0x7a, 0x6b};
inline constexpr QColor stage{0x17, 0x18, 0x1c};
inline constexpr QColor muted{0x92, 0x96, 0xa1};

/// Gives the application dark, neutral surroundings, in which art keeps its colours.
void apply();

} // namespace waggle::app::theme
