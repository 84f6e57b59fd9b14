// 100,000 particles that fall, shrink and fade, from a stream that replaces them every four seconds.

#include "bench/until_sync.h"
#include "bench/workload.h"

#include <waggle/qml.h>

#include <random>

namespace bench {
namespace {

constexpr int particleCount = 100'000;
constexpr float particleLife = 4;
constexpr int particleFrames = 5;

/// Works out each particle's place, size and colour from its age, and writes the vertices that Waggle does.
class BareParticles
{
public:
    BareParticles()
    {
        std::mt19937 random(1);
        std::uniform_real_distribution<float> any(0, 1);
        for (int i = 0; i < particleCount; ++i)
            m_rows.push_back({particleLife * float(i) / particleCount, 112 + 800 * any(random),
                              100 + 400 * any(random), 40 * any(random) - 20, 40 * any(random) - 20});
    }

    void advance(float dt)
    {
        Vertex *out = m_vertices.data();
        for (Row &row : m_rows) {
            row.age += row.age + dt < particleLife ? dt : dt - particleLife;
            const float share = row.age / particleLife;
            const auto size = quint32(4.5F - 2 * share);
            const float x = std::floor(row.x + row.velocityX * row.age);
            const float y = std::floor(row.y + (row.velocityY + 5 * row.age) * row.age);
            const quint32 color =
                quint32(255 * (1 - share)) << 24 | 0xff0000 | quint32(215 * (1 - share)) << 8;
            for (quint32 corner = 0; corner < 4; ++corner)
                *out++ = {x + float(corner % 2 * size),
                          y + float((corner >> 1) * size),
                          size,
                          2 * size,
                          color,
                          corner};
        }
    }
    bool hasWritten() const { return m_vertices.back().y > 0; }

private:
    struct Row {
        float age, x, y, velocityX, velocityY;
    };
    struct Vertex {
        float x, y;
        quint32 sourceStart, sourceEnd, color, details;
    };

    std::vector<Row> m_rows;
    std::vector<Vertex> m_vertices = std::vector<Vertex>(size_t(4) * particleCount);
};

void measureParticles()
{
    Scene ours(R"(WorldView {
        width: 1024; height: 720; color: "black"; renderer: WorldView.Batched
        engine: Engine { driver: Engine.Manual }
        property alias count: emitter.count
        Emitter2D {
            id: emitter; x: 112; y: 100; width: 800; height: 400
            rate: 25000; life: 4; speed: [0, 20]; gravity: 10; sizes: [4, 2]; colors: ["gold", "red"]; alphas: [1, 0]
        }
    })");
    ours.show();
    waggle::Engine &engine = *waggle::engineOf(&ours.root());
    engine.advance(waggle::Seconds(5), 10);

    // ImageParticle draws at most 16,383, so Qt needs seven systems.
    QtClock qtClock;
    Scene theirs(R"(import QtQuick.Particles
        Rectangle {
            width: 1024; height: 720; color: "black"
            Repeater {
                model: 7
                ParticleSystem {
                    ImageParticle { source: "qrc:///particleresources/glowdot.png"; color: "gold" }
                    Emitter {
                        x: 112; y: 100; width: 800; height: 400
                        emitRate: 25000 / 7; lifeSpan: 4000; size: 4; endSize: 2
                        velocity: AngleDirection { angleVariation: 180; magnitude: 10; magnitudeVariation: 10 }
                        acceleration: PointDirection { y: 10 }
                    }
                }
            }
        })");
    theirs.show();
    // It loads its image over several frames, and then needs a life's time to fill up.
    for (int frame = 0; frame < 270; ++frame) {
        qtClock.pass();
        if (frame < 10)
            theirs.render();
        QtClock::admit();
    }
    BareParticles bare;
    const auto cost =
        race(7, {framesUntilSynchronised(ours, particleFrames, [&] { engine.step(frameLength); }),
                 perTarget(particleFrames, 1, [&] { bare.advance(float(frameLength.count())); }),
                 framesUntilSynchronised(theirs, particleFrames, [&] { qtClock.pass(); })});
    verify(std::abs(ours.root().property("count").toInt() - particleCount) < 100 && bare.hasWritten(),
           "there are 100,000 particles");
    for (const Scene *scene : {&ours, &theirs}) {
        const QImage middle =
            scene->grab().copy(400, 250, 200, 100).scaled(1, 1, {}, Qt::SmoothTransformation);
        verify(qRed(middle.pixel(0, 0)) > 10, "the particles show");
    }
    report({"A frame of 100,000 particles, with their vertices", cost[0], "a bare loop", cost[1], within(2)});
    report({"The same", cost[0], "QtQuick.Particles, which moves them on the GPU", cost[2], within()});
}

WAGGLE_BENCH(measureParticles, OpenGL)

} // namespace
} // namespace bench
