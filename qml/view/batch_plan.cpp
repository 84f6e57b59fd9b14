#include "view/batch_plan.h"

#include <limits>

namespace waggle::qml {

void BatchPlan::make(const detail::DrawList &list, int largestTexture)
{
    // A vertex has 16 bits for a place in a texture.
    largestTexture = std::min(largestTexture, 1 << 15);
    // The shader for one page does less for each pixel, so it is preferred while the draw calls are few.
    constexpr size_t few = 16;
    if (!tryToMake(list, largestTexture, 1, few))
        tryToMake(list, largestTexture, maxPagesInABatch, std::numeric_limits<size_t>::max());
}

bool BatchPlan::tryToMake(const detail::DrawList &list, int largestTexture, int pagesInABatch,
                          size_t mostBatches)
{
    const auto isTooLarge = [&](int page) {
        return std::max(list.textures()[page].width(), list.textures()[page].height()) > largestTexture;
    };
    m_batches.clear();
    m_batchOfPage.assign(list.textures().size(), 0);
    size_t number = 0;
    for (auto next = list.items().begin(), end = list.items().end(); next != end;) {
        if (++number > mostBatches)
            return false;
        const auto first = next;
        const bool isCut = isTooLarge(first->texture);
        Batch batch;
        for (; next != end && next->tone.composite == first->tone.composite; ++next) {
            if (m_batchOfPage[next->texture] == number)
                continue;
            if (next != first && (batch.pageCount == pagesInABatch || isCut || isTooLarge(next->texture)))
                break;
            m_batchOfPage[next->texture] = number;
            batch.pages[batch.pageCount++] = next->texture;
        }
        batch.items = {first, next};
        if (isCut)
            addSquares(batch, list.textures()[first->texture], largestTexture);
        else
            m_batches.push_back(batch);
    }
    return true;
}

void BatchPlan::addSquares(const Batch &whole, const QImage &page, int largestTexture)
{
    const int side = std::min(largestTexture, 4096) - 2;
    const auto squaresUnder = [side](const detail::DrawItem &item) {
        return QRect(QPoint(item.source.left() / side, item.source.top() / side),
                     QPoint(item.source.right() / side, item.source.bottom() / side));
    };
    for (auto items = whole.items; !items.empty();) {
        // An item that lies across squares is drawn alone, so that the order holds.
        const QRect squares = squaresUnder(items.front());
        const auto end = std::find_if(items.begin() + 1, items.end(), [&](const detail::DrawItem &item) {
            return squares.size() != QSize(1, 1) || squaresUnder(item) != squares;
        });
        for (int row = squares.top(); row <= squares.bottom(); ++row) {
            for (int column = squares.left(); column <= squares.right(); ++column) {
                const QRect square(column * side, row * side, side, side);
                m_batches.push_back({{items.begin(), end},
                                     whole.pages,
                                     1,
                                     square,
                                     square.adjusted(-1, -1, 1, 1) & page.rect()});
            }
        }
        items = {end, items.end()};
    }
}

} // namespace waggle::qml
