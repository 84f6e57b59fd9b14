#pragma once

#include <QPointer>
#include <QQuickWindow>

#include <memory>

namespace waggle::inspector {

/// How long a window takes to synchronise and draw its scene, without the wait for the screen.
class DrawMeter
{
public:
    DrawMeter() = default;
    ~DrawMeter() { follow(nullptr); }
    Q_DISABLE_COPY_MOVE(DrawMeter)

    /// Null for none.
    void follow(QQuickWindow *window);
    /// A running mean of the latest frames.
    double milliseconds() const;

private:
    struct Reading;

    QPointer<QQuickWindow> m_window;
    std::shared_ptr<Reading> m_reading; ///< Shared with the render thread, which may outlast a disconnection.
    QMetaObject::Connection m_began, m_ended;
};

} // namespace waggle::inspector
