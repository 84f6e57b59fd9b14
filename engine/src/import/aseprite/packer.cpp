#include "import/aseprite/packer.h"

#include <cmath>

namespace waggle::detail {
namespace {

constexpr int pageSide = 4096; // A drawing that is larger has a page to itself.
constexpr int gutter = 1;      // Keeps smoothing from mixing neighbours.

QRect inkBounds(const QImage &image)
{
    const auto isInk = [](QRgb pixel) { return qAlpha(pixel) > 0; };
    QRect bounds;
    for (int y = 0; y < image.height(); ++y) {
        const auto *row = reinterpret_cast<const QRgb *>(image.constScanLine(y));
        const QRgb *first = std::find_if(row, row + image.width(), isInk);
        const QRgb *end =
            std::find_if(std::reverse_iterator(row + image.width()), std::reverse_iterator(first), isInk)
                .base();
        bounds |= first == end ? QRect() : QRect(int(first - row), y, int(end - first), 1);
    }
    return bounds;
}

void copyInto(QImage &page, QPoint corner, const QImage &image)
{
    for (int y = 0; y < image.height(); ++y)
        std::copy_n(image.constScanLine(y), image.bytesPerLine(),
                    page.scanLine(corner.y() + y) + corner.x() * sizeof(QRgb));
}

} // namespace

void FramePacker::add(Frame frame, const QImage &image)
{
    const QRect ink = inkBounds(image);
    frame.offset += ink.topLeft();
    m_frames.append(std::move(frame));
    m_drawingOfFrame.push_back(ink.isEmpty() ? -1 : indexOf(image.copy(ink)));
}

int FramePacker::indexOf(const QImage &image)
{
    const size_t hash = qHashBits(image.constBits(), image.sizeInBytes(), image.width());
    for (const int index : m_drawingsByHash.values(hash)) {
        if (m_drawings[index].image == image)
            return index;
    }
    m_drawings.push_back({image});
    return *m_drawingsByHash.insert(hash, int(m_drawings.size()) - 1);
}

/// Fills shelves from the tallest drawing down, and returns the sizes of the pages.
QList<QSize> FramePacker::layOut()
{
    std::vector<Drawing *> order;
    double area = 0;
    for (Drawing &drawing : m_drawings) {
        order.push_back(&drawing);
        area += double(drawing.image.width() + gutter) * (drawing.image.height() + gutter);
    }
    std::stable_sort(order.begin(), order.end(), [](const Drawing *a, const Drawing *b) {
        return a->image.height() > b->image.height();
    });
    const int shelfLength = std::min(pageSide, int(std::ceil(std::sqrt(area))));

    QList<QSize> pages;
    QPoint next;
    for (Drawing *drawing : order) {
        const QSize size = drawing->image.size();
        if (!pages.isEmpty() && next.x() + size.width() > shelfLength)
            next = {0, pages.last().height() + gutter};
        if (pages.isEmpty() || next.y() + size.height() > pageSide
            || std::max({size.width(), pages.last().width(), pages.last().height()}) > pageSide) {
            pages.append(size);
            next = {};
        }
        drawing->page = int(pages.size()) - 1;
        drawing->place = {next, size};
        pages.last() = pages.last().expandedTo({next.x() + size.width(), next.y() + size.height()});
        next.rx() += size.width() + gutter;
    }
    return pages;
}

SheetContents FramePacker::pack() &&
{
    SheetContents sheet{.frames = std::move(m_frames)};
    for (const QSize size : layOut())
        sheet.pages.emplaceBack(size, QImage::Format_ARGB32).fill(0);
    for (Drawing &drawing : m_drawings)
        copyInto(sheet.pages[drawing.page], drawing.place.topLeft(), std::exchange(drawing.image, {}));
    for (qsizetype i = 0; i < sheet.frames.size(); ++i) {
        if (const int drawing = m_drawingOfFrame[i]; drawing >= 0) {
            sheet.frames[i].page = m_drawings[drawing].page;
            sheet.frames[i].source = m_drawings[drawing].place;
        }
    }
    return sheet;
}

} // namespace waggle::detail
