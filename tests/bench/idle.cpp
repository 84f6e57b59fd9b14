// How often a window in which little or nothing happens wakes the process.

#include "bench/swarm.h"

#include <QEventLoop>
#include <QTimer>

#include <sys/resource.h>

namespace bench {
namespace {

struct Rates {
    double wakeUps, redraws;
};

void runEventLoop(std::chrono::milliseconds time)
{
    QEventLoop loop;
    QTimer::singleShot(time, Qt::PreciseTimer, &loop, &QEventLoop::quit);
    loop.exec();
}

double timesSlept()
{
    rusage usage{};
    getrusage(RUSAGE_THREAD, &usage);
    return double(usage.ru_nvcsw);
}

/// The scene counts the drawings that it has shown in `changes`.
Rates ratesOf(const QString &text, const Swarm &swarm, int changesASecond)
{
    constexpr int seconds = 3;
    Scene scene(text, swarm.folder());
    int redraws = 0;
    QObject::connect(&scene.show(), &QQuickWindow::afterRendering, &scene.root(), [&redraws] { ++redraws; });
    runEventLoop(std::chrono::milliseconds(560)); // Ends between two drawings.
    verify(std::exchange(redraws, 0) > 0, "the window was drawn");

    scene.root().setProperty("changes", 0);
    const double before = timesSlept();
    runEventLoop(std::chrono::seconds(seconds));
    // The last sleep is ended by the measure itself.
    const double wakeUps = std::max(timesSlept() - before - 1, 0.0);
    verify(std::abs(scene.root().property("changes").toInt() - changesASecond * seconds) <= 1,
           "the sprite kept its rate");
    return {wakeUps / seconds, double(redraws) / seconds};
}

void measureIdling()
{
    // Without a screen to wait for, Qt would draw every 5 ms. This gives a window the pace of one at 60 Hz.
    qputenv("QT_QPA_UPDATE_IDLE_TIME", "16");
    const Swarm swarm;
    const QString view = R"(WorldView {
        id: view
        width: 64; height: 64
        property int changes
        Component.onCompleted: {
            const sheet = Waggle.createSpriteSheet("sheet.png", 16, 16)
            const animations = { fly: { frames: [0, 1, 2, 3], fps: %1, loop: %2 } }
            const sprite = Waggle.createAnimatedSprite(sheet, { animations })
            sprite.frameChanged.connect(() => ++view.changes)
            Waggle.to(Waggle.createNode({ sprite }), { x: 20 }, { duration: 0.1 })
        }
    })";
    const Rates ours = ratesOf(view.arg("8", "true"), swarm, 8);
    const Rates resting = ratesOf(view.arg("30", "false"), swarm, 0);
    const Rates theirs = ratesOf(R"(AnimatedSprite {
        width: 64; height: 64
        property int changes
        source: "sheet.png"; frameWidth: 16; frameHeight: 16; frameCount: 4; frameRate: 8; interpolate: false
        onCurrentFrameChanged: ++changes
    })",
                                 swarm, 8);
    const Rates timed = ratesOf(R"(Image {
        id: image
        width: 64; height: 64
        property int changes
        source: changes % 4 + ".png"
        Timer { interval: 125; running: true; repeat: true; onTriggered: ++image.changes }
    })",
                                swarm, 8);

    report({"One sprite at 8 fps, redraws a second", ours.redraws, "AnimatedSprite", theirs.redraws,
            atMost(8), Unit::Count});
    report({"One sprite at 8 fps, wake-ups a second", ours.wakeUps, "AnimatedSprite", theirs.wakeUps,
            atMost(20), Unit::Count});
    report({"One sprite at 8 fps, wake-ups a second",
            ours.wakeUps,
            "an Image and a Timer",
            timed.wakeUps,
            {},
            Unit::Count});
    report({.measure = "At rest, wake-ups a second",
            .cost = resting.wakeUps,
            .goal = atMost(0),
            .unit = Unit::Count});
}

WAGGLE_BENCH(measureIdling, Software)

} // namespace
} // namespace bench
