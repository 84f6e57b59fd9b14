#pragma once

#include "render/draw_list.h"

#include <QQuickItem>

namespace waggle::qml {

/// An item that shows a draw list. It is scaled so that its units are the list's, which are device pixels.
class Backend
{
public:
    virtual QQuickItem &item() = 0;
    virtual int drawCalls() const = 0;
    /// To be called whenever the opacity of an item around it may have changed.
    virtual void followOpacity() {}

    /// The list stays the caller's, who changes it only on the GUI thread and then calls this again.
    void present(const detail::DrawList &list, double pixelRatio)
    {
        m_list = &list;
        item().setTransformOrigin(QQuickItem::TopLeft);
        item().setScale(1 / pixelRatio);
        item().setSize(list.size());
        item().setSmooth(list.smooth());
        redraw();
    }
    /// The view's colour, which the view itself draws behind this item.
    void setBackdrop(const QColor &color)
    {
        m_backdrop = color;
        if (m_list && m_list->usesComposites())
            redraw();
    }

protected:
    ~Backend() = default;
    virtual void redraw() = 0;
    /// What a picture in a texture of its own must be filled with first, because composite modes cannot reach
    /// what lies behind that texture. It is not valid if there is no need, or the view's colour is not
    /// opaque.
    QColor backdropInPicture() const
    {
        return m_backdrop.alpha() == 255 && m_list && m_list->usesComposites() ? m_backdrop : QColor();
    }

    const detail::DrawList *m_list = nullptr;

private:
    QColor m_backdrop = Qt::transparent;
};

} // namespace waggle::qml
