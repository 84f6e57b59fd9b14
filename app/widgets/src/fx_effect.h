#pragma once

#include <waggle/widgets/fx.h>

#include <QGraphicsEffect>

namespace waggle::detail {

/// Whether the widget is drawn anywhere but where it lies.
bool displaces(const Fx &fx);

/// Draws a widget as its Fx says. Qt repaints where a widget or its child lies, and this sees to it that
/// where they are drawn is repainted too.
class FxEffect final : public QGraphicsEffect
{
public:
    FxEffect(const Fx &fx, QWidget &widget);
    ~FxEffect() override;

    QRectF boundingRectFor(const QRectF &rect) const override;
    /// Has all of the picture painted again, both where it was and where it is now.
    void repaint();

private:
    void draw(QPainter *painter) override;
    bool eventFilter(QObject *watched, QEvent *event) override;
    bool isDisplaced() const;
    bool isCutOff() const;

    QPointer<const Fx> m_fx; ///< A dying widget deletes its children before it is done with its effect.
    QWidget &m_widget;
    QPointer<QWidget> m_window;
    QPointer<QWidget> m_parent;
    QRect m_area;               ///< All that the picture may cover in `m_parent`.
    QPixmap m_picture;          ///< The widget as it was last drawn.
    bool m_repaintsAll = false; ///< A repaint of the whole area is on its way.
};

} // namespace waggle::detail
