#pragma once

#include "core/spec.h"

// The limits of one frame. docs/lottie.md lists them for users, with those of the reader.

namespace waggle::detail::lottie {

inline constexpr int mostCopies = 1000; ///< Also of a star's points and a zig-zag's ridges.
inline constexpr int mostDashes = 10'000;
/// A vertex is one step, each time that it is made, changed or given to a style.
inline constexpr int mostSteps = 2'000'000;
inline constexpr int stepsPerItem = 10;
/// To fill the whole picture with one colour is one coat. Outlines, gradients and mattes count by their time.
inline constexpr int mostCoats = 2000;
inline constexpr int mostPicturesApart = 32; ///< The pixels of unfinished groups, in whole pictures.
inline constexpr int longestSide = 8192;     ///< Of a picture, in pixels.
/// A path that reaches further than this, in pixels, is not drawn.
inline constexpr double furthestPixel = 1e7;

/// Counts what a frame costs, and throws a Refusal when it is too much.
class Work
{
public:
    /// The limit is in a unit that the user is told of, and `perUnit` of what is spent make one of those.
    Work(int limit, const char *unit, double perUnit = 1)
        : m_limit(limit), m_unit(unit), m_left(limit * perUnit)
    {}

    void spend(double amount)
    {
        if (!((m_left -= amount) >= 0))
            refuse();
    }

private:
    [[noreturn]] Q_NEVER_INLINE void refuse() const
    {
        throw Refusal{
            {.cause = QString("too much work in one frame: the limit is %1 %2").arg(m_limit).arg(m_unit)}};
    }

    int m_limit;
    const char *m_unit;
    double m_left;
};

} // namespace waggle::detail::lottie
