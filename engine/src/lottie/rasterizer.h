#pragma once

#include "core/affine.h"
#include "lottie/work.h"

#include <QPainterPath>

#include <functional>
#include <span>

namespace waggle::detail::lottie {

/// Pixels of one row, of which a path covers equal shares.
struct Run {
    int x; ///< From the left of the area.
    int length;
    uint coverage; ///< From 1 to 256.
};

/// Finds the pixels that a path covers. Each line of the path notes, in the pixels that it crosses, by how
/// much the coverage changes there, and a sweep along each row adds those changes up. The sweep visits only
/// the pixels that have a note, so its time follows the length of the outline and not the area.
class Rasterizer
{
public:
    using RowPainter = std::function<void(int y, std::span<const Run> runs)>;

    /// `matrix` takes the path to pixels, of which only those in `area` count. `work` is spent in pixels.
    void fill(const QPainterPath &path, const Affine &matrix, const QRect &area, Work &work,
              const RowPainter &paintRow);

private:
    /// It goes downward, within the area, and is counted from the area's corner.
    struct Line {
        float x, top, bottom, slope, winding;
    };

    void flatten(const QPainterPath &path, const Affine &matrix);
    void addCurve(QPointF start, QPointF first, QPointF second, QPointF end);
    void addLine(QPointF from, QPointF to);
    void addLineInside(QPointF from, QPointF to);
    void note(const Line &line, int firstRow, int rowCount);
    void noteInRow(int row, float left, float right, float height);
    std::span<const Run> sweep(int row, Qt::FillRule rule);

    QSize m_size;
    Work *m_work = nullptr;
    std::vector<Line> m_lines;
    /// These two hold a band of rows, and are all zero between bands.
    std::vector<float> m_changes;
    std::vector<quint64> m_noted; ///< A bit for each of m_changes.
    int m_wordsPerRow = 0;
    std::vector<Run> m_runs;
};

} // namespace waggle::detail::lottie
