#include "lottie/rasterizer.h"

#include <bit>

namespace waggle::detail::lottie {
namespace {

constexpr int bitsPerWord = 64;

uint coverageOf(float winding, Qt::FillRule rule)
{
    const auto amount = uint(qRound(std::abs(winding) * 256));
    if (rule == Qt::WindingFill)
        return std::min(amount, 256U);
    return amount % 512 > 256 ? 512 - amount % 512 : amount % 512;
}

} // namespace

void Rasterizer::fill(const QPainterPath &path, const Affine &matrix, const QRect &area, Work &work,
                      const RowPainter &paintRow)
{
    constexpr int pixelsPerBand = 1 << 18;
    m_size = area.size();
    m_work = &work;
    m_lines.clear();
    flatten(path, matrix * Affine::translation(-area.x(), -area.y()));

    // A line on the right edge writes to the two places beyond it.
    m_wordsPerRow = (area.width() + 2) / bitsPerWord + 1;
    const int bandHeight = std::min(area.height(), pixelsPerBand / (m_wordsPerRow * bitsPerWord));
    if (const size_t words = size_t(m_wordsPerRow) * bandHeight; m_noted.size() < words) {
        m_noted.resize(words);
        m_changes.resize(words * bitsPerWord);
    }
    m_runs.resize(std::max<size_t>(m_runs.size(), area.width() + 3));
    const Qt::FillRule rule = path.fillRule();
    for (int top = 0; top < area.height(); top += bandHeight) {
        const int rowCount = std::min(bandHeight, area.height() - top);
        for (const Line &line : m_lines)
            note(line, top, rowCount);
        for (int row = 0; row < rowCount; ++row) {
            if (const std::span<const Run> runs = sweep(row, rule); !runs.empty())
                paintRow(area.y() + top + row, runs);
        }
    }
}

void Rasterizer::flatten(const QPainterPath &path, const Affine &matrix)
{
    QPointF first, last;
    for (int i = 0, count = path.elementCount(); i < count; ++i) {
        const QPainterPath::Element element = path.elementAt(i);
        QPointF point = matrix.map(QPointF(element));
        if (element.isMoveTo()) {
            addLine(last, std::exchange(first, point));
        } else if (element.isLineTo()) {
            addLine(last, point);
        } else {
            const QPointF control = std::exchange(point, matrix.map(QPointF(path.elementAt(i + 2))));
            addCurve(last, control, matrix.map(QPointF(path.elementAt(i + 1))), point);
            i += 2;
        }
        last = point;
    }
    addLine(last, first);
}

void Rasterizer::addCurve(QPointF start, QPointF first, QPointF second, QPointF end)
{
    const auto [left, right] = std::minmax({start.x(), first.x(), second.x(), end.x()});
    const auto [top, bottom] = std::minmax({start.y(), first.y(), second.y(), end.y()});
    if (right <= 0 || bottom <= 0 || left >= m_size.width() || top >= m_size.height())
        return addLine(start, end); // Outside the area, only the rows that it passes matter.

    // Wang's formula gives the number of lines that stay within `tolerance` pixels of the curve.
    constexpr double tolerance = 0.08;
    constexpr double mostLines = 200;
    const QPointF bend = start - 2 * first + second;
    const QPointF laterBend = first - 2 * second + end;
    const double most =
        std::sqrt(std::max(QPointF::dotProduct(bend, bend), QPointF::dotProduct(laterBend, laterBend)));
    const int count = int(std::min(mostLines, std::sqrt(0.75 / tolerance * most))) + 1;
    QPointF before = start;
    for (int i = 1; i < count; ++i) {
        const double t = double(i) / count;
        const QPointF point = start + (3 * (first - start) + (3 * bend + (laterBend - bend) * t) * t) * t;
        addLine(std::exchange(before, point), point);
    }
    addLine(before, end);
}

void Rasterizer::addLine(QPointF from, QPointF to)
{
    const double width = m_size.width();
    const double height = m_size.height();
    const auto isInside = [&](QPointF p) {
        return p.x() >= 0 && p.x() <= width && p.y() >= 0 && p.y() <= height;
    };
    if (isInside(from) && isInside(to))
        return addLineInside(from, to);

    const double firstY = std::clamp(from.y(), 0.0, height);
    const double lastY = std::clamp(to.y(), 0.0, height);
    if (!(std::abs(lastY - firstY) > 1e-6))
        return;
    // It is cut at the top and the bottom. What lies beside the area is moved onto its edge.
    const double slope = (to.x() - from.x()) / (to.y() - from.y());
    const QPointF head(from.x() + (firstY - from.y()) * slope, firstY);
    const QPointF tail(from.x() + (lastY - from.y()) * slope, lastY);
    const auto whereInside = [&](QPointF point) {
        const double x = std::clamp(point.x(), 0.0, width);
        const double share = x == point.x() || slope == 0 ? 0 : (x - point.x()) / slope;
        return QPointF(x, std::clamp(point.y() + share, std::min(firstY, lastY), std::max(firstY, lastY)));
    };
    const QPointF entry = whereInside(head);
    const QPointF exit = whereInside(tail);
    addLineInside({entry.x(), firstY}, entry);
    addLineInside(entry, exit);
    addLineInside(exit, {exit.x(), lastY});
}

void Rasterizer::addLineInside(QPointF from, QPointF to)
{
    const bool goesDown = from.y() < to.y();
    if (!goesDown)
        std::swap(from, to);
    const QPointF way = to - from;
    m_work->spend(100 + 10 * (std::abs(way.x()) + way.y()));
    if (way.y() > 1e-6)
        m_lines.push_back({float(from.x()), float(from.y()), float(to.y()), float(way.x() / way.y()),
                           goesDown ? 1.0F : -1.0F});
}

void Rasterizer::note(const Line &line, int firstRow, int rowCount)
{
    const auto width = float(m_size.width());
    const auto xAt = [&](float y) {
        return std::min(std::max(line.x + (y - line.top) * line.slope, 0.0F), width);
    };
    const float bottom = std::min(line.bottom, float(firstRow + rowCount));
    float y = std::max(line.top, float(firstRow));
    float x = xAt(y);
    for (int row = int(y); y < bottom; ++row) {
        const float nextY = std::min(float(row + 1), bottom);
        const float nextX = xAt(nextY);
        noteInRow(row - firstRow, std::min(x, nextX), std::max(x, nextX), (nextY - y) * line.winding);
        x = nextX;
        y = nextY;
    }
}

/// For the part of a line that lies in one row. `height` is negative if it goes up.
Q_ALWAYS_INLINE void Rasterizer::noteInRow(int row, float left, float right, float height)
{
    quint64 *noted = &m_noted[size_t(row) * m_wordsPerRow];
    float *changes = &m_changes[size_t(row) * m_wordsPerRow * bitsPerWord];
    const auto mark = [noted](uint x) { noted[x / bitsPerWord] |= quint64(1) << x % bitsPerWord; };
    // A piece within one pixel covers what lies to its right there, and its whole height from the next on.
    const auto addPiece = [&](int x, float from, float to, float amount) {
        const float uncovered = amount * ((from + to) / 2 - float(x));
        changes[x] += amount - uncovered;
        changes[x + 1] += uncovered;
        mark(x);
    };
    int x = int(left);
    if (right <= float(x + 1)) {
        addPiece(x, left, right, height);
    } else {
        const float rise = height / (right - left);
        for (; float(x + 1) < right; left = float(++x))
            addPiece(x, left, float(x + 1), rise * (float(x + 1) - left));
        addPiece(x, left, right, rise * (right - left));
    }
    mark(x + 1);
}

std::span<const Run> Rasterizer::sweep(int row, Qt::FillRule rule)
{
    quint64 *noted = &m_noted[size_t(row) * m_wordsPerRow];
    float *changes = &m_changes[size_t(row) * m_wordsPerRow * bitsPerWord];
    const int width = m_size.width();
    Run *next = m_runs.data();
    Run open{};
    float winding = 0;
    for (int word = 0; word < m_wordsPerRow; ++word) {
        for (quint64 bits = std::exchange(noted[word], 0); bits != 0; bits &= bits - 1) {
            const int x = word * bitsPerWord + std::countr_zero(bits);
            winding += std::exchange(changes[x], 0.0F);
            const uint coverage = x < width ? coverageOf(winding, rule) : 0;
            if (coverage == open.coverage)
                continue;
            if (open.coverage > 0)
                *next++ = {open.x, x - open.x, open.coverage};
            open = {x, 0, coverage};
        }
    }
    return {m_runs.data(), next};
}

} // namespace waggle::detail::lottie
