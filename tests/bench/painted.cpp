// A whole frame of the swarm without a GPU: moving it, animating it and painting every pixel.

#include "bench/swarm.h"

#include <QGraphicsPixmapItem>
#include <QGraphicsScene>

namespace bench {
namespace {

class SwarmGraphicsScene
{
public:
    explicit SwarmGraphicsScene(const Swarm &swarm) : m_swarm(swarm), m_scene(QRectF({}, Swarm::viewSize))
    {
        m_scene.setItemIndexMethod(QGraphicsScene::NoIndex); // Qt's advice for a scene in which all moves.
        for (int i = 0; i < Swarm::drawings; ++i)
            m_pixmaps.append(
                QPixmap::fromImage(swarm.sheet().copy(i * Swarm::side, 0, Swarm::side, Swarm::side)));
        for (int i = 0; i < Swarm::count; ++i)
            m_items.append(m_scene.addPixmap(m_pixmaps[Swarm::drawing(i, 0)]));
    }

    void paint(QImage &canvas, int frame)
    {
        for (int i = 0; i < Swarm::count; ++i) {
            m_items[i]->setPos(m_swarm.position(i, frame));
            if (Swarm::drawing(i, frame) != Swarm::drawing(i, frame - 1))
                m_items[i]->setPixmap(m_pixmaps[Swarm::drawing(i, frame)]);
        }
        canvas.fill(Swarm::background(frame));
        QPainter painter(&canvas);
        m_scene.render(&painter);
    }

private:
    const Swarm &m_swarm;
    QGraphicsScene m_scene;
    QList<QPixmap> m_pixmaps;
    QList<QGraphicsPixmapItem *> m_items;
};

template <class Work>
Contender wholeFrames(Work work)
{
    return Swarm::turns([work](int frame) { return timed([&] { work(frame); }); });
}

void measurePainting()
{
    const Swarm swarm;
    waggle::Engine engine(waggle::Engine::Driver::Manual);
    swarm.populate(engine);
    SwarmGraphicsScene graphicsScene(swarm);
    SwarmView view(swarm, "Painted");
    SwarmItems items(swarm);
    QImage ours = Swarm::canvas();
    QImage bare = Swarm::canvas();
    QImage theirs = Swarm::canvas();

    const auto paintWorld = [&](int frame) {
        engine.step(Swarm::frameLength);
        ours.fill(Swarm::background(frame));
        QPainter painter(&ours);
        engine.world().paint(painter, Swarm::viewSize);
    };
    const auto inWindow = [](auto &scene) {
        return wholeFrames([&scene](int frame) {
            scene.advance(frame);
            scene.render();
        });
    };
    const auto cost = race(
        Swarm::rounds, {wholeFrames(paintWorld), wholeFrames([&](int frame) { swarm.paint(bare, frame); }),
                        wholeFrames([&](int frame) { graphicsScene.paint(theirs, frame); }), inWindow(view),
                        inWindow(items)});
    swarm.verifyLastPicture("World::paint", ours);
    swarm.verifyLastPicture("QGraphicsScene", theirs);
    swarm.verifyLastPicture("WorldView", view.grab());
    swarm.verifyLastPicture("the Image items", items.grab());
    report({"Whole frame, into an image", cost[0], "a bare QPainter loop", cost[1], within(1.5)});
    report({"Whole frame, into an image", cost[0], "QGraphicsScene", cost[2], lead(1)});
    report({"Whole frame, in a window", cost[3], "Image items", cost[4], lead(1)});
}

WAGGLE_BENCH(measurePainting, Software)

} // namespace
} // namespace bench
