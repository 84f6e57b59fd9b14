#pragma once

#include <waggle/clip/clip.h>

#include <QWidget>

namespace waggle::app {

/// A clip from its start to its end: a lane of events, a lane for each track, and a playhead.
class TrackPlot : public QWidget
{
    Q_OBJECT

public:
    using QWidget::QWidget;

    void setClip(const Clip &clip);
    void setProgress(double progress);

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    /// Where a lane is plotted. Its name goes to the left of that.
    QRectF plotArea(int lane) const;
    void drawName(QPainter &painter, const QRectF &area, const QString &name, const QString &detail) const;
    void drawEvents(QPainter &painter, const QRectF &area) const;
    void drawTrack(QPainter &painter, const QRectF &area, const Track &track) const;

    Clip m_clip;
    double m_progress = 0;
};

} // namespace waggle::app
