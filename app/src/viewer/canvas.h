#pragma once

#include "render/draw_list.h"

#include <QWidget>

namespace waggle::app {

/// What a Canvas shows, in the pixels of the art.
class Subject
{
public:
    virtual ~Subject() = default;

    virtual QRectF bounds() const = 0;
    /// What lies behind the bounds. If it is not valid, a chequerboard.
    virtual QColor backdrop() const { return {}; }
    virtual void draw(const detail::Affine & /*toDevice*/, detail::DrawList &) const {}
    /// Draws outlines and labels. The painter is in the widget's coordinates, so that they keep their size.
    virtual void annotate(QPainter &painter, const QTransform &toWidget) const = 0;
};

/// Shows a subject through the draw list, and lets the user pan and zoom. Until they do, it keeps all in
/// view.
class Canvas : public QWidget
{
    Q_OBJECT

public:
    explicit Canvas(const Subject &subject, QWidget *parent = nullptr);

    double zoom() const;
    /// The point of the subject in the middle of the view.
    QPointF centre() const;

    void setZoom(double zoom);
    void zoomIn();
    void zoomOut();
    void fit();
    /// Call when the subject's bounds have changed.
    void viewChanged();

Q_SIGNALS:
    void zoomChanged(double zoom);
    void hovered(QPointF point);

protected:
    void paintEvent(QPaintEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;
    void wheelEvent(QWheelEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    struct View {
        QPointF centre;
        double zoom;
    };

    detail::Affine toWidget() const;
    QPointF fromWidget(QPointF point) const;
    void zoomAbout(QPointF anchor, double wanted);
    void pan(QPointF pixels);

    const Subject &m_subject;
    std::optional<View> m_chosen;
    QPointF m_dragged;
    detail::DrawList m_list;
};

} // namespace waggle::app
