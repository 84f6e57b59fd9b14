#pragma once

#include "viewer/canvas_page.h"

class QScrollArea;

namespace waggle::app {

class TrackPlot;

/// Plays the clips of a file on a stand-in node, over a plot of their tracks.
class ClipPage : public CanvasPage
{
    Q_OBJECT

public:
    ClipPage();
    ~ClipPage() override;

    bool present(const Document &document) override;

private:
    QRectF bounds() const override { return m_bounds; }
    QColor backdrop() const override;
    void annotate(QPainter &painter, const QTransform &toWidget) const override;

    void playCurrent();
    void rehearse(const Clip &clip);
    void showPose();

    QList<Clip> m_clips;
    Node2D *m_standIn = nullptr; ///< A new one for each play, so that no clip inherits a pose.
    QPolygonF m_trail;           ///< Of its centre, through the whole clip.
    QRectF m_bounds;
    Timer m_replay;
    TrackPlot *m_plot;
    QScrollArea *m_plotView;
};

} // namespace waggle::app
