#pragma once

#include "import/refusals.h"

#include <QPointF>
#include <QSize>

// Every limit of the readers. docs/formats.md and docs/lottie.md list them for users.

namespace waggle::detail {

struct Limit {
    qint64 most;
    const char *what;

    void check(qint64 count) const
    {
        if (count > most)
            refusePastLimit(QString("too many %1: %2, and the limit is %3").arg(what).arg(count).arg(most));
    }
};

/// A running total under a limit. Spend before allocating.
class Budget
{
public:
    explicit Budget(Limit limit) : m_limit(limit) {}

    void spend(qint64 amount) { m_limit.check(m_spent += amount); }

private:
    Limit m_limit;
    qint64 m_spent = 0;
};

namespace limits {

inline constexpr Limit fileBytes{1 << 27, "bytes in one file"};
inline constexpr Limit files{4096, "files"};
inline constexpr Limit nesting{128, "levels of nesting"};

inline constexpr Limit textBytes{1 << 25, "bytes of JSON and XML"};
inline constexpr Limit jsonValues{3'000'000, "JSON keys and values"};
inline constexpr Limit xmlParts{750'000, "XML tags and attributes"};
inline constexpr Limit xmlAttributes{256, "attributes in one XML tag"};
inline constexpr Limit asepriteParts{1 << 20, "chunks, tags and slice keys"};

inline constexpr Limit imageSide{1 << 15, "pixels along an image's side"};
inline constexpr Limit imagePixels{1 << 26, "pixels in one image"};
inline constexpr Limit pixels{1 << 28, "pixels in all images"};
inline constexpr Limit blendedPixels{1LL << 31, "pixels to blend"};

inline constexpr Limit frames{1 << 16, "frames"};
inline constexpr Limit animationSteps{1 << 22, "steps in all animations"};

inline constexpr Limit layers{1 << 16, "layers"};
inline constexpr Limit layerPathLetters{1 << 24, "letters in the paths of all layers"};
inline constexpr Limit cells{1 << 24, "cells in all layers"};
inline constexpr Limit tilesets{4096, "tilesets"};
inline constexpr Limit tiles{1 << 18, "different tiles and tile frames"};
inline constexpr Limit objects{1 << 17, "objects"};
inline constexpr Limit objectParts{1 << 19, "points and properties in all objects"};

inline constexpr Limit lottieItems{100'000, "layers, masks and shapes, counting every use and copy"};
inline constexpr Limit lottieKeys{200'000, "keyframes"};
inline constexpr Limit lottieNumbers{3'000'000, "numbers in all properties"};
inline constexpr Limit lottieEases{50'000, "different eases"};
inline constexpr Limit lottieMarkers{4096, "markers"};
inline constexpr Limit lottiePrecompDepth{16, "precompositions inside each other"};
inline constexpr Limit lottieGroupDepth{48, "groups and repeaters inside each other"};
inline constexpr Limit lottieParents{256, "parents above one layer"};
inline constexpr Limit lottieMattes{8, "mattes of mattes"};
inline constexpr Limit lottieMasks{128, "masks on one layer"};
inline constexpr Limit lottieDashPattern{32, "lengths in one dash pattern"};
inline constexpr Limit lottieLetters{5000, "letters in one text"};

/// No position or length, in pixels or in cells, is further from zero.
inline constexpr int coordinate = 1 << 24;

} // namespace limits

inline double checkedCoordinate(double value)
{
    if (std::abs(value) > limits::coordinate)
        refuse(QString("%1 is out of range; the limit is %2").arg(value).arg(limits::coordinate));
    return value;
}

inline QPointF checkedPoint(double x, double y)
{
    return {checkedCoordinate(x), checkedCoordinate(y)};
}

inline qint64 areaOf(QSize size)
{
    return qint64(size.width()) * size.height();
}

inline void checkImageSize(qint64 width, qint64 height)
{
    limits::imageSide.check(std::max(width, height));
    limits::imagePixels.check(width * height);
}

} // namespace waggle::detail
