#include "mixer/mix_side.h"

namespace waggle::detail {

MixSide::MixSide(const PlayableData::Request &request)
    : m_space(request.blendSpace ? dataOf(*request.blendSpace) : nullptr), m_clip(request.clip),
      m_askedLoop(request.loop)
{
    setSpeed(request.speed);
}

void MixSide::setSpeed(std::optional<double> speed)
{
    m_askedSpeed = speed && std::isfinite(*speed) ? speed : std::nullopt;
    if (!hasNewClips())
        weigh();
}

void MixSide::findClips(const ClipSources &sources, Location where)
{
    members.clear();
    m_places.clear();
    const auto add = [&](const QString &name, QPointF place) {
        if (const Clip clip = name.isEmpty() ? Clip() : sources.find(name, where); !clip.isNull()) {
            members.append(Member{.clip = clip});
            m_places.push_back(place);
        }
    };
    if (m_space) {
        m_clipsRevision = m_space->clipsRevision;
        for (const BlendPoint &point : std::as_const(m_space->clips))
            add(point.clip, point.place);
    } else {
        add(m_clip, {});
    }

    // Clips that share a phase must share a loop.
    const Loop own = isEmpty() ? Loop::Once : members.first().clip.spec().loop;
    const bool agree = std::all_of(members.begin(), members.end(),
                                   [own](const Member &member) { return member.clip.spec().loop == own; });
    const double shown = phase();
    const Loop shared = m_askedLoop.value_or(agree ? own : Loop::Repeat);
    if (std::exchange(loop, shared) != shared)
        position = shown;
    weigh();
}

void MixSide::weigh()
{
    m_heaviest = 0;
    duration = rate = 0;
    m_revision = m_space ? m_space->revision : 0;
    if (isEmpty())
        return;
    if (!m_space) {
        duration = heaviest().spec().duration.count();
        rate = m_askedSpeed.value_or(heaviest().spec().speed) / duration;
        return;
    }
    QVarLengthArray<double, 32> shares(members.size());
    blendShares(m_places, m_space->value, std::span(shares.data(), shares.size()));
    for (int i = 0; i < members.size(); ++i) {
        const ClipSpec &spec = members[i].clip.spec();
        members[i].share = shares[i];
        duration += shares[i] * spec.duration.count() / (spec.speed > 0 ? spec.speed : 1);
        m_heaviest = shares[i] > shares[m_heaviest] ? i : m_heaviest;
    }
    rate = m_askedSpeed.value_or(1) / duration;
}

PositionStep MixSide::advance(double seconds, PositionStep::Stop stop)
{
    const double distance = std::isnan(seconds * rate) ? 0 : seconds * rate;
    const PositionStep step =
        PositionStep::take(position, distance, loop, stop, std::min(instant / duration, 0.25));
    position = step.cycles.rest;
    cycles += step.cycles.whole;
    return step;
}

} // namespace waggle::detail
