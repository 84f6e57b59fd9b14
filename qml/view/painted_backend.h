#pragma once

#include "view/backend.h"

#include <QQuickPaintedItem>

namespace waggle::qml {

class PaintedBackend final : public QQuickPaintedItem, public Backend
{
public:
    using QQuickPaintedItem::QQuickPaintedItem;

    QQuickItem &item() override { return *this; }
    int drawCalls() const override { return m_list ? int(m_list->items().size()) : 0; }
    /// May run on the render thread, while the GUI thread waits.
    void paint(QPainter *painter) override;

private:
    void redraw() override;
};

} // namespace waggle::qml
