#pragma once

#include <waggle/sprite/sprite_sheet.h>

#include <QMultiHash>

namespace waggle::detail {

/// Trims drawings and lays them out on texture pages. Equal drawings share their place.
class FramePacker
{
public:
    /// `image` is ARGB32 or null, and lies at the frame's `offset`.
    void add(Frame frame, const QImage &image);

    /// The pages and the frames.
    SheetContents pack() &&;

private:
    struct Drawing {
        QImage image;
        int page = 0;
        QRect place{};
    };

    int indexOf(const QImage &image);
    QList<QSize> layOut();

    QList<Frame> m_frames;
    std::vector<int> m_drawingOfFrame; ///< -1 for a blank frame.
    std::vector<Drawing> m_drawings;
    QMultiHash<size_t, int> m_drawingsByHash;
};

} // namespace waggle::detail
