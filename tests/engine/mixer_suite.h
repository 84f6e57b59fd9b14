#pragma once

#include "engine_suite.h"

/// Gives each test a rig, `body` with an `arm` and a `leg`, and a mixer on the node that holds it.
class MixerSuite : public EngineSuite
{
    Q_OBJECT

protected:
    void setUp() override
    {
        EngineSuite::setUp();
        body = addPart("body", node);
        arm = addPart("arm", body);
        leg = addPart("leg", body);
        mixer = engine->createMixer(node);
    }

    Node2D *addPart(const QString &name, Node2D *parent)
    {
        Node2D *part = engine->createNode();
        part->setObjectName(name);
        part->setParentNode(parent);
        return part;
    }
    static PropertyTrack track(const QString &part, const Key &key, double from, double to)
    {
        return {key, {{0, from}, {1, to}}, part};
    }
    /// A loop of one second that keeps one property of a part at one value.
    void defineStill(const QString &name, const QString &part, const Key &key, double value)
    {
        define(name, {.duration = 1s, .loop = Loop::Repeat, .tracks = {track(part, key, value, value)}});
    }
    Animator &graphOn(MixLayer *layer)
    {
        auto *graph = new Animator(nullptr, layer);
        layer->setAnimator(graph);
        return *graph;
    }

    Node2D *body = nullptr, *arm = nullptr, *leg = nullptr;
    Mixer *mixer = nullptr;
};
