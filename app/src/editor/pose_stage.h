#pragma once

#include "editor/edit_session.h"

#include <QWidget>

namespace waggle::app {

/// The editor's picture of the rig, in which parts are picked, moved, turned and scaled.
class PoseStage : public QWidget
{
    Q_OBJECT

public:
    enum class Handle { None, Move, Turn, Scale, Pan };

    explicit PoseStage(EditSession &session);

    /// Shows all the parts.
    void fit();
    void zoomBy(double factor) { zoomAbout(QRectF(rect()).center(), factor); }
    QPointF fromScene(QPointF point) const { return m_view.fromScene().map(point); }
    /// Where a handle of the selected part lies in this widget. That for moving is the pivot.
    QPointF positionOf(Handle handle) const;

protected:
    void paintEvent(QPaintEvent *) override;
    void resizeEvent(QResizeEvent *event) override;
    void wheelEvent(QWheelEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void mouseReleaseEvent(QMouseEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    struct Drag {
        Handle handle = Handle::None;
        QPointF pressed{};
        PartPlace place{}; ///< Of the part, when the drag began, as are the next three.
        QPointF position{}, scale{};
        double degrees = 0;
        double turned = 0; ///< In degrees. It goes on past half a turn.
        bool hasMoved = false;
        bool wasSelected = false;
    };

    std::optional<PartPlace> selectedPlace() const;
    Handle handleAt(QPointF point) const;
    QList<int> partsUnder(QPointF point) const;
    void zoomAbout(QPointF point, double factor);
    void redraw();
    void drawHandles(QPainter &painter, const PartPlace &place) const;
    void beginPosing();
    void move(QPointF point, bool keepsAxis);
    void turn(QPointF point, bool inSteps);
    void scale(QPointF point, bool keepsShape);

    EditSession &m_session;
    PictureView m_view;
    QImage m_picture; ///< Null while it is out of date.
    Drag m_drag;
    bool m_fits = true; ///< The user has not zoomed or panned.
};

} // namespace waggle::app
