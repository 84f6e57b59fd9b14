// A whole frame of the swarm without a GPU: moving it, animating it and painting every pixel.

#include "bench/swarm.h"

#include <waggle/widgets/world_widget.h>

#include <QCoreApplication>
#include <QGraphicsPixmapItem>
#include <QGraphicsView>

namespace bench {
namespace {

/// Shows a widget, and has it paint its frames as the event loop would.
class WidgetFrames : public QObject
{
public:
    /// `canvas` is the window, or the part of it that paints.
    WidgetFrames(QWidget &window, QWidget &canvas) : m_canvas(canvas)
    {
        canvas.installEventFilter(this);
        window.setFixedSize(Swarm::viewSize);
        window.show();
        for (int turn = 0; turn < 10; ++turn)
            QCoreApplication::processEvents();
    }

    void render()
    {
        m_paints = 0;
        for (int turn = 0; turn < 3; ++turn)
            QCoreApplication::sendPostedEvents();
        verify(m_paints == 1, "the widget painted once for a frame");
    }

    QImage grab() const { return m_canvas.grab().toImage().convertToFormat(QImage::Format_RGB32); }

private:
    bool eventFilter(QObject *, QEvent *event) override
    {
        m_paints += event->type() == QEvent::Paint;
        return false;
    }

    QWidget &m_canvas;
    int m_paints = 0;
};

/// With the settings that Qt's manual gives for a scene in which everything moves.
class SwarmGraphicsView : public QGraphicsView
{
public:
    explicit SwarmGraphicsView(const Swarm &swarm) : m_swarm(swarm), m_scene(QRectF({}, Swarm::viewSize))
    {
        m_scene.setItemIndexMethod(QGraphicsScene::NoIndex);
        setViewportUpdateMode(FullViewportUpdate);
        setOptimizationFlags(DontSavePainterState | DontAdjustForAntialiasing);
        setInteractive(false);
        setFrameShape(NoFrame);
        setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        viewport()->setAutoFillBackground(false);
        viewport()->setAttribute(Qt::WA_OpaquePaintEvent);
        for (int i = 0; i < Swarm::drawings; ++i)
            m_pixmaps.append(
                QPixmap::fromImage(swarm.sheet().copy(i * Swarm::side, 0, Swarm::side, Swarm::side)));
        for (int i = 0; i < swarm.count(); ++i) {
            m_items.append(m_scene.addPixmap(m_pixmaps[Swarm::drawing(i, 0)]));
            m_items.last()->setShapeMode(QGraphicsPixmapItem::BoundingRectShape);
        }
        setScene(&m_scene);
    }

    void advance(int frame)
    {
        setBackgroundBrush(Swarm::background(frame));
        for (int i = 0; i < m_swarm.count(); ++i) {
            m_items[i]->setPos(m_swarm.position(i, frame));
            if (Swarm::drawing(i, frame) != Swarm::drawing(i, frame - 1))
                m_items[i]->setPixmap(m_pixmaps[Swarm::drawing(i, frame)]);
        }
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

void raceIntoImages(const Swarm &swarm)
{
    waggle::Engine engine(waggle::Engine::Driver::Manual);
    swarm.populate(engine);
    QImage ours = Swarm::canvas();
    QImage bare = Swarm::canvas();
    const auto paintWorld = [&](int frame) {
        engine.step(Swarm::frameLength);
        ours.fill(Swarm::background(frame));
        QPainter painter(&ours);
        engine.world().paint(painter, Swarm::viewSize);
    };
    const auto cost = race(
        Swarm::rounds, {wholeFrames(paintWorld), wholeFrames([&](int frame) { swarm.paint(bare, frame); })});
    swarm.verifyLastPicture("World::paint", ours);
    report(swarm.count(),
           {"Whole frame, into an image", cost[0], "a bare QPainter loop", cost[1], within(1.2)});
}

void raceInWidgets(const Swarm &swarm)
{
    waggle::Engine engine(waggle::Engine::Driver::Manual);
    swarm.populate(engine);
    waggle::WorldWidget widget(&engine);
    WidgetFrames ours(widget, widget);
    SwarmGraphicsView view(swarm);
    WidgetFrames theirs(view, *view.viewport());
    const auto ourFrame = [&](int frame) {
        widget.setColor(Swarm::background(frame));
        engine.step(Swarm::frameLength);
        ours.render();
    };
    const auto theirFrame = [&](int frame) {
        view.advance(frame);
        theirs.render();
    };
    const auto cost = race(Swarm::rounds, {wholeFrames(ourFrame), wholeFrames(theirFrame)});
    swarm.verifyLastPicture("WorldWidget", ours.grab());
    swarm.verifyLastPicture("QGraphicsView", theirs.grab());
    report(swarm.count(), {"Whole frame, in a widget", cost[0], "QGraphicsView", cost[1], lead(1)});
}

void raceInQuickWindows(const Swarm &swarm)
{
    SwarmView view(swarm, "Painted");
    SwarmItems items(swarm);
    const auto inWindow = [](auto &scene) {
        return wholeFrames([&scene](int frame) {
            scene.advance(frame);
            scene.render();
        });
    };
    const auto cost = race(Swarm::rounds, {inWindow(view), inWindow(items)});
    swarm.verifyLastPicture("WorldView", view.grab());
    swarm.verifyLastPicture("the Image items", items.grab());
    report(swarm.count(), {"Whole frame, in a Qt Quick window", cost[0], "Image items", cost[1], lead(1)});
}

/// An opaque image that fills a screen of 1920 by 1080.
class Backdrop
{
public:
    Backdrop()
    {
        QImage image(m_canvas.size(), QImage::Format_RGB32);
        image.fill(qRgb(200, 100, 50));
        node = engine.createNode({.sheet = *waggle::SpriteSheet::fromGrid(image, image.size())});
    }

    Contender frames()
    {
        return wholeFrames([this](int) {
            engine.step(Swarm::frameLength);
            m_canvas.fill(Qt::black);
            QPainter painter(&m_canvas);
            engine.world().paint(painter, m_canvas.size());
        });
    }
    bool isTinted() const { return qRed(m_canvas.pixel(1919, 1079)) == qRound(200 * node->tint().redF()); }

    waggle::Engine engine{waggle::Engine::Driver::Manual};
    waggle::Node2D *node = nullptr;

private:
    QImage m_canvas{1920, 1080, QImage::Format_RGB32};
};

void raceTints()
{
    Backdrop plain;
    Backdrop fixed;
    Backdrop tweened;
    fixed.node->setTint(QColor(128, 160, 255));
    tweened.engine.to(tweened.node, {{"tint", QColor(Qt::blue)}},
                      {.duration = Swarm::frameLength * 2 * Swarm::lastFrame, .ease = "linear"});
    const auto cost = race(Swarm::rounds, {fixed.frames(), tweened.frames(), plain.frames()});
    verify(fixed.isTinted() && tweened.isTinted() && tweened.node->tint().red() < 200,
           "the images are tinted");
    report({"A full-screen image with a fixed tint", cost[0], "without a tint", cost[2], within(6)});
    report({"A full-screen image with a tweened tint", cost[1], "without a tint", cost[2], within(6)});
}

void measurePainting()
{
    for (const auto raceOf : {raceIntoImages, raceInWidgets, raceInQuickWindows}) {
        for (const int size : sizes)
            raceOf(Swarm(size));
    }
    raceTints();
}

WAGGLE_BENCH(measurePainting, Software)

} // namespace
} // namespace bench
