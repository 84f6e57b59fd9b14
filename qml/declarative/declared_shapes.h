#pragma once

#include "scene/shape_drawables.h"
#include "script/script_node.h"

namespace waggle::qml {

/// The `border` of a Rect2D, or the `outline` of a Text2D.
class ShapeLine : public QObject
{
    Q_OBJECT
    QML_ANONYMOUS
    Q_PRIVATE_PROPERTY(m_shape, QColor color READ lineColor WRITE setLineColor NOTIFY colorChanged)
    Q_PRIVATE_PROPERTY(m_shape, double width READ lineWidth WRITE setLineWidth NOTIFY widthChanged)

public:
    ShapeLine(detail::ShapeDrawable &shape, QObject *parent) : QObject(parent), m_shape(&shape) {}

    /// Sends the signal of whichever has changed.
    void announce();

Q_SIGNALS:
    void colorChanged();
    void widthChanged();

private:
    detail::ShapeDrawable *m_shape;
    QColor m_announcedColor = m_shape->lineColor();
    double m_announcedWidth = m_shape->lineWidth();
};

/// `Rect2D`
class DeclaredRect : public waggle::qml::ScriptNode
{
    Q_OBJECT
    QML_NAMED_ELEMENT(Rect2D)
    Q_PRIVATE_PROPERTY(m_rect, QColor color READ color WRITE setColor NOTIFY colorChanged)
    Q_PROPERTY(waggle::qml::ShapeLine *border READ border CONSTANT)

public:
    explicit DeclaredRect(QObject *parent = nullptr);

    ShapeLine *border() { return &m_border; }

Q_SIGNALS:
    void colorChanged();
    void borderChanged();

private:
    detail::RectDrawable *m_rect = &detail::NodeDrawable::install<detail::RectDrawable>(*this);
    ShapeLine m_border{*m_rect, this};
};

/// `Text2D`
class DeclaredText : public waggle::qml::ScriptNode
{
    Q_OBJECT
    QML_NAMED_ELEMENT(Text2D)
    Q_PRIVATE_PROPERTY(m_text, QString text READ text WRITE setText NOTIFY textChanged)
    Q_PRIVATE_PROPERTY(m_text, QFont font READ font WRITE setFont NOTIFY fontChanged)
    Q_PRIVATE_PROPERTY(m_text, QColor color READ color WRITE setColor NOTIFY colorChanged)
    Q_PROPERTY(waggle::qml::ShapeLine *outline READ outline CONSTANT)
    Q_PROPERTY(int horizontalAlignment READ alignment WRITE setAlignment NOTIFY horizontalAlignmentChanged)

public:
    explicit DeclaredText(QObject *parent = nullptr);

    ShapeLine *outline() { return &m_outline; }
    /// A number, so that it takes the values of both `Qt` and `Text`.
    int alignment() const { return m_text->alignment().toInt(); }
    void setAlignment(int alignment) { m_text->setAlignment(Qt::Alignment::fromInt(alignment)); }

Q_SIGNALS:
    void textChanged();
    void fontChanged();
    void colorChanged();
    void outlineChanged();
    void horizontalAlignmentChanged();

private:
    detail::TextDrawable *m_text = &detail::NodeDrawable::install<detail::TextDrawable>(*this);
    ShapeLine m_outline{*m_text, this};
};

} // namespace waggle::qml
