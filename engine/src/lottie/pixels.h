#pragma once

#include <QRgb>

#include <algorithm>

#ifdef __SSE2__
#include <emmintrin.h>
#endif

// Arithmetic on rows of premultiplied pixels. A weight goes from 0 to 256.

namespace waggle::detail::lottie {

inline constexpr uint fullWeight = 256;

inline uint weightOfByte(uint byte)
{
    return byte + (byte >> 7);
}

inline QRgb weighted(QRgb pixel, uint weight)
{
    return ((pixel & 0xff00ff) * weight >> 8 & 0xff00ff) | ((pixel >> 8 & 0xff00ff) * weight & 0xff00ff00);
}

#ifdef __SSE2__
/// Four pixels at once. Each 16 bits of `weights` hold the weight of their pixel.
inline __m128i weighted(__m128i pixels, __m128i weights)
{
    const __m128i lowBytes = _mm_set1_epi16(0xff);
    const __m128i even = _mm_mullo_epi16(_mm_and_si128(pixels, lowBytes), weights);
    const __m128i odd = _mm_mullo_epi16(_mm_srli_epi16(pixels, 8), weights);
    return _mm_or_si128(_mm_srli_epi16(even, 8), _mm_andnot_si128(lowBytes, odd));
}
#endif

/// Weights each pixel by `kept`, and adds a colour to it.
inline void addColor(QRgb *row, int count, QRgb color, uint kept)
{
    int i = 0;
#ifdef __SSE2__
    for (; i + 4 <= count; i += 4) {
        auto *four = reinterpret_cast<__m128i *>(row + i);
        const __m128i below = weighted(_mm_loadu_si128(four), _mm_set1_epi16(short(kept)));
        _mm_storeu_si128(four, _mm_add_epi32(below, _mm_set1_epi32(int(color))));
    }
#endif
    for (; i < count; ++i)
        row[i] = color + weighted(row[i], kept);
}

inline void paintColor(QRgb *row, int count, QRgb color)
{
    addColor(row, count, color, fullWeight - qAlpha(color));
}

inline void paintPixels(QRgb *row, const QRgb *source, int count, uint weight)
{
    int i = 0;
#ifdef __SSE2__
    for (; i + 4 <= count; i += 4) {
        auto *four = reinterpret_cast<__m128i *>(row + i);
        const __m128i above = weighted(_mm_loadu_si128(reinterpret_cast<const __m128i *>(source + i)),
                                       _mm_set1_epi16(short(weight)));
        const __m128i alphas = _mm_srli_epi32(above, 24);
        const __m128i kept =
            _mm_sub_epi16(_mm_set1_epi16(fullWeight), _mm_or_si128(alphas, _mm_slli_epi32(alphas, 16)));
        _mm_storeu_si128(four, _mm_add_epi32(above, weighted(_mm_loadu_si128(four), kept)));
    }
#endif
    for (; i < count; ++i) {
        const QRgb above = weighted(source[i], weight);
        row[i] = above + weighted(row[i], fullWeight - qAlpha(above));
    }
}

} // namespace waggle::detail::lottie
