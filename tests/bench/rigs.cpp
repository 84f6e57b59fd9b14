// Cut-out characters: a blend space under a second layer, against one QPropertyAnimation for each track.

#include "bench/frame_race.h"

namespace bench {
namespace {

constexpr int rigCount = 1000;
constexpr int partsInARig = 8;
constexpr std::array partProperties{"x", "y", "angle"};

QString nameOfPart(int part)
{
    return "part" + QString::number(part);
}

/// Every property of the first few parts swings out to `reach` and back, along eased keys.
void defineSwing(waggle::Engine &engine, const QString &name, double seconds, double reach, int parts)
{
    waggle::ClipSpec spec{.duration = waggle::Seconds(seconds), .loop = waggle::Loop::Repeat};
    for (int part = 0; part < parts; ++part) {
        for (const char *property : partProperties)
            spec.tracks.append(waggle::PropertyTrack{
                property, {{0, 0}, {0.3 + 0.05 * part, reach, "sineInOut"}, {1, 0}}, nameOfPart(part)});
    }
    verify(bool(engine.clips().define(name, spec)), "the clip is valid");
}

/// Returns its last part.
waggle::Node2D *addRig(waggle::Engine &engine, double speed)
{
    waggle::Node2D *part = engine.createNode();
    waggle::Mixer *mixer = engine.createMixer(part);
    waggle::Node2D *body = nullptr;
    for (int i = 0; i < partsInARig; ++i) {
        part = engine.createNode({.parent = body ? body : part});
        part->setObjectName(nameOfPart(i));
        body = body ? body : part;
    }
    auto *gait = new waggle::BlendSpace({{"idle", 0}, {"walk", 40}, {"run", 110}}, mixer);
    gait->setValue(speed);
    mixer->addLayer()->setBlendSpace(gait);
    mixer->addLayer("wave")->setWeight(0.7);
    return part;
}

void measureRigs()
{
    Race frames(rigCount);
    defineSwing(frames.engine, "idle", 2, 0.1, partsInARig);
    defineSwing(frames.engine, "walk", 1, 0.5, partsInARig);
    defineSwing(frames.engine, "run", 0.6, 1, partsInARig);
    defineSwing(frames.engine, "wave", 0.8, 0.8, 3);
    std::vector<waggle::Node2D *> lastParts;
    lastParts.reserve(rigCount);
    for (int i = 0; i < rigCount; ++i)
        lastParts.push_back(addRig(frames.engine, 5 + i % 10 * 10));

    const Owned<Plain> theirs(rigCount * partsInARig * int(partProperties.size()) / 2);
    Owned<QPropertyAnimation> animations;
    startAnimations(animations, theirs, {}, Spelling::XAndY);
    const Costs costs = frames.run();
    verifyTargets("Qt", theirs, frames.framesRun());
    report({"A rig of 8 parts and 24 tracks, with a blend space and a second layer", costs.ours,
            "24 QPropertyAnimations", costs.theirs, lead(3)});

    const double before = lastParts.back()->angle();
    const qint64 allocationsBefore = allocations();
    frames.engine.advance(waggle::Seconds(1));
    const auto made = double(allocations() - allocationsBefore);
    verify(lastParts.back()->angle() != before, "the rigs are moving");
    report({.measure = "Allocations in 60 frames of 1,000 rigs",
            .cost = made,
            .goal = atMost(0),
            .unit = Unit::Count});
}

WAGGLE_BENCH(measureRigs, Software)

} // namespace
} // namespace bench
