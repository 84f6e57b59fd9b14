// What a layer gives to its mixer's pose. User code may change the sides, so each step works on a copy.

#include "mixer/mix_layer_data.h"

#include "mixer/mixer_data.h"
#include "mixer/pose_mix.h"

namespace waggle::detail {

void MixLayerData::setMask(const QStringList &paths)
{
    prepareChange();
    m_mask = paths;
    unbind();
}

void MixLayerData::unbind()
{
    m_needsBinding = true;
    for (MixSide &side : m_sides) {
        for (MixSide::Member &member : side.members)
            member.bound = {};
    }
}

void MixLayerData::bind()
{
    followSpaces();
    if (!std::exchange(m_needsBinding, false))
        return;
    const Ref<MixerData> mixer = m_mixer;
    const WarnOnce once(mixer->warnings());
    const QSet<const QObject *> masked = mixer->parts().subtrees(m_mask, declaredAt);
    const QSet<const QObject *> *mask = m_mask.isEmpty() ? nullptr : &masked;
    QList<Clip> clips;
    for (const MixSide &side : m_sides) {
        for (const MixSide::Member &member : side.members) {
            if (!member.bound && !clips.contains(member.clip))
                clips.append(member.clip);
        }
    }
    for (const Clip &each : std::as_const(clips)) {
        const Ref<MixedClip> bound = mixer->properties().bind(each, mixer->parts(), mask, where);
        if (m_needsBinding) // A getter has changed something.
            return;
        for (MixSide &side : m_sides) {
            for (MixSide::Member &member : side.members)
                member.bound = !member.bound && member.clip == each ? bound : member.bound;
        }
    }
}

void MixLayerData::addTo(PoseMix &mix) const
{
    if (weight <= 0)
        return;
    struct Term {
        Ref<MixedClip> clip;
        double share;
        double phase;
    };
    QVarLengthArray<Term, 32> terms;
    qsizetype heaviest = 0; // Of equals, the first clip of the newest side.
    for (const MixSide &side : m_sides) {
        const qsizetype earlier = terms.size();
        for (const MixSide::Member &member : side.members) {
            const double share = side.share * member.share;
            if (share <= 0 || !member.bound)
                continue;
            terms.append(Term{member.bound, share, side.phase()});
            if (share > terms[heaviest].share || (share == terms[heaviest].share && heaviest < earlier))
                heaviest = terms.size() - 1;
        }
    }
    if (terms.isEmpty())
        return;
    for (const Term &term : terms)
        mix.addClip(*term.clip, term.share, term.phase);
    mix.endLayer(weight, isAdditive);
    if (const Term &term = terms[heaviest]; !term.clip->held.empty() && weight * term.share >= 0.5 - instant)
        mix.hold(*term.clip, term.phase);
}

void MixLayerData::callFunctions()
{
    if (weight <= 0 || incoming().isEmpty())
        return;
    const Ref<MixedClip> bound = incoming().heaviestBound();
    if (!bound || bound->functions.empty())
        return;
    const RunGuard run(runs);
    const double phase = progress();
    const double played = incoming().cycles * periodOf(incoming().loop) + incoming().position;
    const ClipMoment moment{bound->clip, played, bound->clip.spec().duration * played};
    for (const auto &[track, part] : bound->functions) {
        if (run.goesOn() && part->alive())
            callOut(where, std::get<FunctionTrack>(bound->clip.spec().tracks[track]).function, part->object(),
                    phase, moment);
    }
}

/// For spans that are given in frames. The sprite is not known yet, so the track must name its last frame.
int MixLayerData::frameCountOf(const Clip &playing)
{
    for (const Track &track : playing.spec().tracks) {
        if (const auto *frames = std::get_if<FrameTrack>(&track); frames && frames->to)
            return int(std::min(std::abs(double(*frames->to) - frames->from) + 1, 1e9));
    }
    return 0;
}

QVariantMap MixLayerData::shares() const
{
    QVariantMap byName;
    const auto add = [&byName](const QString &name, double share) {
        if (share > 0)
            byName[name] = byName.value(name).toDouble() + share;
    };
    for (const MixSide &side : m_sides) {
        if (side.isEmpty())
            add({}, side.share);
        for (const MixSide::Member &member : side.members)
            add(member.clip.name(), side.share * member.share);
    }
    return byName;
}

} // namespace waggle::detail
