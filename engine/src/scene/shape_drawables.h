#pragma once

#include "render/text_block.h"
#include "scene/node_drawable.h"

#include <QColor>

namespace waggle::detail {

/// What a Rect2D and a Text2D share: a colour, and a line around it, which is the border or the outline.
class WAGGLE_EXPORT ShapeDrawable : public NodeDrawable
{
public:
    QColor color() const { return m_color; }
    void setColor(const QColor &color) { change(m_color, color, "colorChanged()"); }
    QColor lineColor() const { return m_lineColor; }
    /// Unless a width has been given, this also makes the line one pixel wide.
    void setLineColor(const QColor &color);
    double lineWidth() const { return m_lineWidth; }
    void setLineWidth(double width);

protected:
    ShapeDrawable(NodeData &node, const QMetaObject &nodeType, const QColor &color, const char *lineSignal)
        : NodeDrawable(node, nodeType), m_color(color), m_lineSignal(lineSignal)
    {}

    template <class T>
    void change(T &setting, const T &value, const char *signal)
    {
        if (std::exchange(setting, value) != value)
            publish(signal);
    }
    /// Is called after each change. It may run user code.
    virtual void update() {}

private:
    void publish(const char *signal);

    QColor m_color;
    QColor m_lineColor = Qt::black;
    double m_lineWidth = 0;
    bool m_isLineWidthGiven = false;
    const char *m_lineSignal;
};

class WAGGLE_EXPORT RectDrawable final : public ShapeDrawable
{
public:
    RectDrawable(NodeData &node, const QMetaObject &nodeType)
        : ShapeDrawable(node, nodeType, Qt::white, "borderChanged()")
    {}

    void draw(const Viewport &viewport, const Affine &toDevice, const Tone &tone,
              DrawList &list) const override;
};

class WAGGLE_EXPORT TextDrawable final : public ShapeDrawable
{
public:
    TextDrawable(NodeData &node, const QMetaObject &nodeType)
        : ShapeDrawable(node, nodeType, Qt::black, "outlineChanged()")
    {}

    QString text() const { return m_text; }
    void setText(const QString &text) { change(m_text, text, "textChanged()"); }
    QFont font() const { return m_font; }
    void setFont(const QFont &font) { change(m_font, font, "fontChanged()"); }
    Qt::Alignment alignment() const { return m_alignment; }
    void setAlignment(Qt::Alignment alignment)
    {
        change(m_alignment, alignment, "horizontalAlignmentChanged()");
    }

    void draw(const Viewport &viewport, const Affine &toDevice, const Tone &tone,
              DrawList &list) const override;

private:
    void update() override;
    double shareOnTheLeft() const;

    QString m_text;
    QFont m_font;
    Qt::Alignment m_alignment = Qt::AlignLeft;
    TextBlock m_block;
};

} // namespace waggle::detail
