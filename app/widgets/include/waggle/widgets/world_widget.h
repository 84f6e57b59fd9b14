#pragma once

#include <waggle/runtime/engine.h>
#include <waggle/widgets/export.h>

#include <QPointer>
#include <QWidget>

namespace waggle {

/// An engine's world, through its camera, as a widget. The camera takes the widget's size.
class WAGGLE_WIDGETS_EXPORT WorldWidget : public QWidget
{
    Q_OBJECT
    Q_PROPERTY(QColor color READ color WRITE setColor)
    Q_PROPERTY(bool smooth READ isSmooth WRITE setSmooth)

public:
    explicit WorldWidget(Engine *engine, QWidget *parent = nullptr);

    /// Behind the world. Transparent by default.
    QColor color() const { return m_color; }
    void setColor(const QColor &color);
    /// Off by default, for pixel art.
    bool isSmooth() const { return m_smooth; }
    void setSmooth(bool smooth);

    /// Between the widget's pixels and the world.
    QPointF mapToWorld(QPointF point) const { return worldToWidget().inverted().map(point); }
    QPointF mapFromWorld(QPointF point) const { return worldToWidget().map(point); }

    QSize sizeHint() const override { return {640, 360}; }

protected:
    void paintEvent(QPaintEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;
    void showEvent(QShowEvent *event) override;

private:
    QTransform worldToWidget() const;
    void fitCamera();

    QPointer<Engine> m_engine;
    QColor m_color = Qt::transparent;
    bool m_smooth = false;
};

} // namespace waggle
