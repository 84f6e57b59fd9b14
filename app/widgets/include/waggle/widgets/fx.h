#pragma once

#include <waggle/widgets/export.h>

#include <QPointer>
#include <QWidget>

class QGraphicsEffect;

namespace waggle {

/// How a widget is drawn, as a target for tweens and springs. Its geometry does not change, so its layout
/// and its clicks stay where they are. At rest, with all five at their defaults, it costs nothing.
///
/// It takes the widget's graphics effect while it is not at rest. A window can only fade.
class WAGGLE_WIDGETS_EXPORT Fx : public QObject
{
    Q_OBJECT
    Q_PROPERTY(double opacity READ opacity WRITE setOpacity NOTIFY changed)
    Q_PROPERTY(double offsetX READ offsetX WRITE setOffsetX NOTIFY changed)
    Q_PROPERTY(double offsetY READ offsetY WRITE setOffsetY NOTIFY changed)
    Q_PROPERTY(double scale READ scale WRITE setScale NOTIFY changed)
    Q_PROPERTY(double rotation READ rotation WRITE setRotation NOTIFY changed)

public:
    double opacity() const { return m_opacity; }
    void setOpacity(double opacity) { change(m_opacity, opacity); }
    double offsetX() const { return m_offsetX; }
    void setOffsetX(double pixels) { change(m_offsetX, pixels); }
    double offsetY() const { return m_offsetY; }
    void setOffsetY(double pixels) { change(m_offsetY, pixels); }
    /// About the widget's centre.
    double scale() const { return m_scale; }
    void setScale(double scale) { change(m_scale, scale); }
    /// Clockwise about the widget's centre.
    double rotation() const { return m_rotation; }
    void setRotation(double degrees) { change(m_rotation, degrees); }

Q_SIGNALS:
    void changed();

private:
    friend WAGGLE_WIDGETS_EXPORT Fx *fx(QWidget *widget);
    explicit Fx(QWidget *widget);
    bool eventFilter(QObject *watched, QEvent *event) override;
    void change(double &field, double value);
    void updateEffect(QWidget &widget);

    QPointer<QGraphicsEffect> m_effect;
    double m_opacity = 1;
    double m_offsetX = 0;
    double m_offsetY = 0;
    double m_scale = 1;
    double m_rotation = 0;
    bool m_fadesWindow = false;
    bool m_warned = false;
};

/// The widget's one Fx, which lives as long as it does.
WAGGLE_WIDGETS_EXPORT Fx *fx(QWidget *widget);

template <class Widgets = QWidgetList>
requires requires(const Widgets &widgets)
{
    fx(*std::begin(widgets));
}
QList<Fx *> fx(const Widgets &widgets)
{
    QList<Fx *> all;
    for (QWidget *widget : widgets)
        all.append(fx(widget));
    return all;
}

} // namespace waggle
