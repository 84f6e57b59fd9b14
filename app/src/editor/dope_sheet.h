#pragma once

#include "editor/edit_session.h"

#include <QAbstractScrollArea>

namespace waggle::app {

/// The keys and events of the current clip along a time line, with a row for each track. Above the tracks are
/// a ruler, a row that stands for all marks, and the events.
class DopeSheet : public QAbstractScrollArea
{
    Q_OBJECT

public:
    static constexpr int rulerRow = -3;
    static constexpr int allRow = -2;

    explicit DopeSheet(EditSession &session);

    /// The middle of a row at a time, in the viewport.
    QPointF positionOf(int row, double time) const { return {xOf(time), topOf(row) + rowHeight / 2.0}; }
    /// The grip at the start or the end of the selection, which scales it.
    QPointF gripOf(bool isEnd) const;
    void zoomBy(double factor) { zoomAbout(xOf(m_session.time()), factor); }
    QSize sizeHint() const override { return {600, 12 * rowHeight}; }

protected:
    void paintEvent(QPaintEvent *) override;
    void resizeEvent(QResizeEvent *) override { updateScrollBars(); }
    void wheelEvent(QWheelEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseDoubleClickEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void mouseReleaseEvent(QMouseEvent *) override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    static constexpr int rowHeight = 20;
    static constexpr int labelWidth = 230;
    static constexpr int margin = 24;
    static constexpr int tracksTop = 3 * rowHeight;

    enum class Action { None, Scrub, Move, Scale, Band };
    struct Drag {
        Action action = Action::None;
        QPointF pressed{}, now{};
        double grabbed = 0;                 ///< The time that follows the mouse.
        std::pair<double, double> range{};  ///< Of the selection, when the drag began.
        std::optional<EditedClip> before{}; ///< Has the selection that a band adds to.
        bool hasMoved = false;
    };

    double pixelsPerMillisecond() const;
    double xOf(double time) const;
    double timeAt(double x) const;
    int topOf(int row) const;
    int rowAt(double y) const;
    bool hasGrips() const;
    /// The time of the mark at a point.
    std::optional<double> markAt(QPointF point) const;
    void zoomAbout(double x, double factor);
    void updateScrollBars();
    void revealPart();

    void pressMark(int row, double time, bool toggles);
    void dragMarks(double time);
    void selectInBand();

    // See dope_sheet_painting.cpp.
    void drawRuler(QPainter &painter) const;
    void drawRow(QPainter &painter, int row) const;
    void drawLabel(QPainter &painter, int row) const;

    EditSession &m_session;
    double m_zoom = 1; ///< At 1 the clip fills the width.
    int m_revealedPart = 0;
    Drag m_drag;
};

} // namespace waggle::app
