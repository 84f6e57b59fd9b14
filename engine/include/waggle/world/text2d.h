#pragma once

#include <waggle/world/node2d.h>

#include <QColor>
#include <QFont>

namespace waggle {

namespace detail {
class TextDrawable;
}

/// A node that shows plain text, and is sharp at any zoom. It has the size of its text until it is given
/// another. Like QFont, it needs a QGuiApplication.
class WAGGLE_EXPORT Text2D : public waggle::Node2D
{
    Q_OBJECT
    Q_PROPERTY(QString text READ text WRITE setText NOTIFY textChanged)
    Q_PROPERTY(QFont font READ font WRITE setFont NOTIFY fontChanged)
    Q_PROPERTY(QColor color READ color WRITE setColor NOTIFY colorChanged)
    Q_PROPERTY(QColor outlineColor READ outlineColor WRITE setOutlineColor NOTIFY outlineChanged)
    Q_PROPERTY(double outlineWidth READ outlineWidth WRITE setOutlineWidth NOTIFY outlineChanged)
    Q_PROPERTY(Qt::Alignment horizontalAlignment READ horizontalAlignment WRITE setHorizontalAlignment NOTIFY
                   horizontalAlignmentChanged)

public:
    explicit Text2D(QObject *owner = nullptr);

    /// Only a line feed begins a new line.
    QString text() const;
    void setText(const QString &text);
    /// Its size is in the node's pixels.
    QFont font() const;
    void setFont(const QFont &font);
    /// Black by default.
    QColor color() const;
    void setColor(const QColor &color);
    /// The outline lies outside the letters. There is none until one of these is set. It is then black, and
    /// one pixel wide, as far as it was not told otherwise.
    QColor outlineColor() const;
    void setOutlineColor(const QColor &color);
    double outlineWidth() const;
    void setOutlineWidth(double width);
    /// Of each line within the node's width: Qt::AlignLeft, Qt::AlignHCenter or Qt::AlignRight.
    Qt::Alignment horizontalAlignment() const;
    void setHorizontalAlignment(Qt::Alignment alignment);

Q_SIGNALS:
    void textChanged();
    void fontChanged();
    void colorChanged();
    void outlineChanged();
    void horizontalAlignmentChanged();

private:
    detail::TextDrawable &m_text;
};

} // namespace waggle
