#pragma once

// The picture that the drawing measures share: animated sprites of 16 by 16, each moving a pixel a
// frame.

#include "bench/bench.h"
#include "bench/scene.h"

#include <waggle/runtime/engine.h>

#include <QPainter>

namespace bench {

class Swarm
{
public:
    static constexpr QSize viewSize{1024, 720};
    static constexpr int side = 16;
    static constexpr int drawings = 4;
    /// At 8 drawings and 64 frames a second, a turn holds exactly one change of drawing.
    static constexpr int framesATurn = 8;
    static constexpr int rounds = 7;
    static constexpr int lastFrame = (rounds + 1) * framesATurn;
    static constexpr waggle::Seconds frameLength{1.0 / 64};

    explicit Swarm(int count = 10'000);

    int count() const { return int(m_paths.size()); }
    /// Holds the drawings as 0.png to 3.png, and side by side as sheet.png.
    QString folder() const { return m_folder.path(); }
    const QImage &sheet() const { return m_sheet; }
    QPoint position(int index, int frame) const { return m_paths[index].start + m_paths[index].step * frame; }
    static int drawing(int index, int frame) { return (index + frame / framesATurn) % drawings; }
    /// It changes on every frame, so that nobody wins by repainting only a part of the window.
    static QColor background(int frame) { return {20, 30, 40 + frame % 2}; }

    /// The bare QPainter loop.
    void paint(QImage &canvas, int frame) const;
    /// Each call gives a sheet with a page of its own.
    waggle::SpriteSheet makeSheet() const;
    /// Nodes, sprites and tweens. With `sortedSheets`, they take turns at so many sheets, and are drawn in
    /// order of their first y.
    void populate(waggle::Engine &engine, int sortedSheets = 0) const;
    void verifyLastPicture(const QString &who, const QImage &picture) const;

    static QImage canvas() { return {viewSize, QImage::Format_RGB32}; }
    /// A contender that gives the mean of `costOf(frame)` over a turn.
    static Contender turns(std::function<double(int frame)> costOf);

private:
    struct Path {
        QPoint start, step;
    };

    QTemporaryDir m_folder;
    QImage m_sheet;
    std::vector<Path> m_paths;
};

/// The swarm in a WorldView.
class SwarmView : public Scene
{
public:
    SwarmView(const Swarm &swarm, const QString &renderer, int sortedSheets = 0);
    void advance(int frame);

    QQuickWindow &window = show();

private:
    waggle::Engine &m_engine;
};

/// The swarm as Image items, moved from C++, which is the cheapest way that there is.
class SwarmItems : public Scene
{
public:
    explicit SwarmItems(const Swarm &swarm);
    void advance(int frame);

    QQuickWindow &window = show();

private:
    const Swarm &m_swarm;
    QList<QQuickItem *> m_items;
    QVariantList m_sources;
};

} // namespace bench
