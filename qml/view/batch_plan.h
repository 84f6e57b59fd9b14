#pragma once

#include "render/draw_list.h"

#include <span>

namespace waggle::qml {

/// As many textures as any OpenGL ES 2 device lets a shader read.
inline constexpr int maxPagesInABatch = 8;

/// One draw call: consecutive items of a draw list.
struct Batch {
    std::span<const detail::DrawItem> items{};
    std::array<int, maxPagesInABatch> pages{}; ///< Indices in DrawList::textures().
    int pageCount = 0;
    /// A page that is too large for one texture is cut into squares, and a batch then draws what lies in one.
    /// Its texture also holds one texel around it, for filtering. Both are null for pages that are not cut.
    QRect square{}, uploaded{};
};

/// Divides a draw list into draw calls. Making another plan allocates nothing.
class BatchPlan
{
public:
    void make(const detail::DrawList &list, int largestTexture);
    const std::vector<Batch> &batches() const { return m_batches; }

private:
    bool tryToMake(const detail::DrawList &list, int largestTexture, int pagesInABatch, size_t mostBatches);
    void addSquares(const Batch &whole, const QImage &page, int largestTexture);

    std::vector<Batch> m_batches;
    std::vector<size_t> m_batchOfPage; ///< For each texture, the last batch that it joined, counted from 1.
};

} // namespace waggle::qml
