#pragma once

#include <QWidget>

/// A dial from 0 to 100. It knows nothing of animation, and its value is not even a Q_PROPERTY.
class Gauge : public QWidget
{
    Q_OBJECT
    Q_PROPERTY(QColor color READ color WRITE setColor)

public:
    using QWidget::QWidget;

    double value() const { return m_value; }
    void setValue(double value);
    QColor color() const { return m_color; }
    void setColor(const QColor &color);

    QSize sizeHint() const override { return {280, 210}; }

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    double m_value = 0;
    QColor m_color;
};
