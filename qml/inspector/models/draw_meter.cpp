#include "models/draw_meter.h"

#include <QElapsedTimer>

#include <atomic>

namespace waggle::inspector {

struct DrawMeter::Reading {
    QElapsedTimer frame; ///< Only the render thread uses it.
    std::atomic<double> mean = 0;
};

void DrawMeter::follow(QQuickWindow *window)
{
    if (window && window == m_window)
        return;
    QObject::disconnect(m_began);
    QObject::disconnect(m_ended);
    m_window = window;
    m_reading = window ? std::make_shared<Reading>() : nullptr;
    if (!window)
        return;
    m_began = QObject::connect(window, &QQuickWindow::beforeSynchronizing,
                               [reading = m_reading] { reading->frame.start(); });
    m_ended = QObject::connect(window, &QQuickWindow::afterRendering, [reading = m_reading] {
        if (!reading->frame.isValid())
            return;
        const double taken = double(reading->frame.nsecsElapsed()) / 1e6;
        const double mean = reading->mean;
        reading->mean = mean > 0 ? mean + (taken - mean) / 16 : taken;
        reading->frame.invalidate();
    });
}

double DrawMeter::milliseconds() const
{
    return m_reading ? m_reading->mean.load() : 0;
}

} // namespace waggle::inspector
