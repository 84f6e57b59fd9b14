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

protected:
    ~Backend() = default;
    virtual void redraw() = 0;

    const detail::DrawList *m_list = nullptr;
};

} // namespace waggle::qml
