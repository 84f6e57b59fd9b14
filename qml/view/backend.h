#pragma once

#include "world/draw_list.h"

#include <QQuickItem>

namespace waggle::qml {

/// An item that shows a draw list, whose pixels are those of the device.
class Backend
{
public:
    virtual QQuickItem &item() = 0;
    virtual int drawCalls() const = 0;

    /// The list stays the caller's, who changes it only on the GUI thread and then calls this again.
    void present(const detail::DrawList &list, double pixelRatio)
    {
        m_list = &list;
        m_pixelRatio = pixelRatio;
        redraw();
    }

protected:
    ~Backend() = default;
    virtual void redraw() = 0;

    const detail::DrawList *m_list = nullptr;
    double m_pixelRatio = 1;
};

} // namespace waggle::qml
