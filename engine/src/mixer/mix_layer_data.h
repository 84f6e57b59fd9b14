#pragma once

#include "animator/animator_data.h"
#include "mixer/mix_side.h"

#include <waggle/mixer/mix_layer.h>

namespace waggle::detail {

class MixerData;
class PoseMix;

/// The state behind a MixLayer: the sides that it fades between, of which the last is the incoming one. It
/// moves them through time, and the mixer then asks for their pose.
class WAGGLE_EXPORT MixLayerData final : public KeyframePlayer
{
public:
    static MixLayerData &of(const MixLayer &layer)
    {
        return static_cast<MixLayerData &>(*dataOf<Playable>(layer));
    }

    // What an animator sees.
    bool begin(const Request &request) override;
    void amend(const Request &request) override;
    void stop() override { fadeOut(0); }
    void fadeOut(double fade) override { play({.blend = fade, .where = declaredAt}); }
    bool playsBlendSpaces() const override { return true; }
    double advance(double dt) override;
    bool advanceQuietly(double dt) override;
    void credit(double dt) override;
    void report(Agenda &agenda, Pace pace) const override;
    void interrupt() override;
    bool ends() const override;
    Timing timing() const override { return Timing::Exact; }
    QStringList clipNames() const override;

    double progress() const override { return incoming().phase(); }
    double duration() const override { return incoming().duration; }
    void seek(double progress) override;
    /// seek() or seekTime(), once the clip that was asked for has started.
    void seekRequested(double place, bool isTime);
    QVariantMap shares() const;

    // What its MixLayer sets.
    void setClip(const QString &name);
    void setBlendSpace(BlendSpace *space);
    void setMask(const QStringList &paths);
    const QStringList &mask() const { return m_mask; }
    void setGraph(AnimatorData *animator);
    /// Null once its public object is gone.
    AnimatorData *graph() const { return m_graph && m_graph->q ? m_graph.get() : nullptr; }
    /// Has a declared graph begin in the next tick, by when its clips should be defined.
    void beginGraphOnNextTick() { m_graphBegins = true; }
    /// To be called before a setting changes. The mixer then writes a new pose.
    void prepareChange();

    // What its mixer calls. See mix_layer_pose.cpp for those from unbind() on.
    MixerData *mixer() const { return m_mixer; }
    void setMixer(MixerData *mixer);
    /// Its graph if it has one, and else itself.
    Player &driver() { return graph() ? static_cast<Player &>(*graph()) : *this; }
    void tick(double dt);
    void announceProgress();
    /// The mixer has other definitions now.
    void findClipsAgain();
    void unbind();
    void bind();
    bool isBound() const { return !m_needsBinding; }
    void addTo(PoseMix &mix) const;
    void callFunctions();

    double blend = 0;
    double speed = 1;
    double weight = 1;
    bool isAdditive = false;

private:
    const MixSide &incoming() const { return m_sides.back(); }
    bool isFading() const { return m_sides.size() > 1; }
    bool isMoving() const;
    bool isUnwatched() const;
    static int frameCountOf(const Clip &playing);
    void request();
    void startRequested();
    void play(const Request &request);
    void fadeTo(MixSide side, double fade);
    void findClips(MixSide &side);
    void followSpaces();
    void advanceFade(double dt);
    void markMoved();
    void fire(const Clip &playing, const ClipEvent &event) override;
    void finish(const Clip &playing, Loop loop);

    bool m_isRequested = false; ///< Its clip or blend space has been set, and has not started.
    bool m_graphBegins = false;
    bool m_hasTicked = false; ///< What starts before that has nothing to fade from.
    bool m_hasMoved = false;  ///< Since it last sent progressChanged().
    bool m_needsBinding = true;
    bool m_clipsAreOld = false;
    MixerData *m_mixer = nullptr;
    std::vector<MixSide> m_sides = std::vector<MixSide>(1); ///< Never empty.
    Held<AnimatorData> m_graph;
    double m_fadeDuration = 0;
    double m_fadeElapsed = 0;
    /// What was left of a tick when the clip ended. A fade goes on through it, unless a new state takes it.
    double m_leftOver = 0;

    QString m_askedClip;
    QPointer<BlendSpace> m_askedSpace;
    std::optional<std::pair<double, bool>> m_askedPlace; ///< Of a seek before it had a mixer.
    QStringList m_mask;

public:
    Location declaredAt;
};

} // namespace waggle::detail
