#pragma once

#include <waggle/world/node2d.h>

#include <QColor>

namespace waggle {

namespace detail {
class RectDrawable;
}

/// A node that fills its box with a colour. The node's `radius` rounds the corners. It is sharp at any zoom.
class WAGGLE_EXPORT Rect2D : public waggle::Node2D
{
    Q_OBJECT
    Q_PROPERTY(QColor color READ color WRITE setColor NOTIFY colorChanged)
    Q_PROPERTY(QColor borderColor READ borderColor WRITE setBorderColor NOTIFY borderChanged)
    Q_PROPERTY(double borderWidth READ borderWidth WRITE setBorderWidth NOTIFY borderChanged)

public:
    explicit Rect2D(QObject *owner = nullptr);

    /// White by default.
    QColor color() const;
    void setColor(const QColor &color);
    /// The border lies inside the box. There is none until one of these is set. It is then black, and one
    /// pixel wide, as far as it was not told otherwise.
    QColor borderColor() const;
    void setBorderColor(const QColor &color);
    double borderWidth() const;
    void setBorderWidth(double width);

Q_SIGNALS:
    void colorChanged();
    void borderChanged();

private:
    detail::RectDrawable &m_rect;
};

} // namespace waggle
