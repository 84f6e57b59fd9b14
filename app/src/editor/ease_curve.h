#pragma once

#include <QWidget>

#include <array>

namespace waggle::app {

/// The curve of an ease, with two handles. Dragging one turns any ease into a cubic Bézier curve.
class EaseCurve : public QWidget
{
    Q_OBJECT

public:
    EaseCurve();

    void setEase(const QString &name);
    /// Where the first or the second handle lies in this widget.
    QPointF positionOf(int handle) const { return toWidget().map(m_handles.at(handle)); }

Q_SIGNALS:
    void dragBegan();
    void dragged(const QString &name);
    void dragEnded();

protected:
    void paintEvent(QPaintEvent *) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void mouseReleaseEvent(QMouseEvent *) override;

private:
    QTransform toWidget() const;

    QString m_name;
    std::array<QPointF, 2> m_handles;
    int m_dragged = -1;
};

} // namespace waggle::app
