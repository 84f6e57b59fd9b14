#pragma once

#include "tween/fast_row.h"

namespace waggle::detail {

/// The pose of a tween that has more than two fields, or an ease that is not in the table.
class FastTweenPose final : public FastPose
{
public:
    void reset(const Ease &ease)
    {
        fields = {};
        m_ways.clear();
        m_ease = EaseTable::indexOf(ease) ? nullptr : &ease;
    }
    bool add(const Channel &channel, double from, double to)
    {
        if (!fields.add(channel))
            return false;
        m_ways.append({from, to});
        return true;
    }

    void store(const FastRow &row, double, FastTick &) override
    {
        const double share =
            m_ease ? (*m_ease)(row.phase()) : EaseTable::entries[row.ease].curve(row.phase());
        for (int i = 0; i < fields.size(); ++i) {
            const auto [from, to] = m_ways[i];
            fields.store(i, share == 1 ? to : from + (to - from) * share);
        }
    }

private:
    const Ease *m_ease = nullptr; ///< It is null if the row has its index.
    QVarLengthArray<std::pair<double, double>, 4> m_ways;
};

/// The pose of a spring. It goes from one tick to the next by the oscillator's solution for `dt`, which is
/// exact and the same for all springs that are tuned alike.
class FastSpringPose final : public FastPose
{
public:
    void reset()
    {
        fields = {};
        m_states.clear();
    }
    /// `offset` and `velocity` are those of the launch, and `sinceLaunch` is the oscillator's solve() for
    /// now.
    bool add(const Channel &channel, double goal, double offset, double velocity,
             const Oscillator::Propagator &sinceLaunch, const Oscillator &oscillator)
    {
        if (!fields.add(channel))
            return false;
        m_states.append({goal, sinceLaunch.offset(offset, velocity), sinceLaunch.velocity(offset, velocity),
                         oscillator.remainder().offset(offset, velocity)});
        return true;
    }

    void store(const FastRow &row, double dt, FastTick &tick) override
    {
        auto &last = tick.lastSpring;
        const FastRow::Others &spring = row.others;
        if (last.dt != dt || last.frequency != spring.frequency || last.damping != spring.damping)
            last = {spring.frequency, spring.damping, dt, spring.oscillator->solve(dt)};
        const Oscillator::Propagator step = last.step;
        const double faded = Oscillator::fadeAt(row.elapsed, row.duration).share;
        for (int i = 0; i < fields.size(); ++i) {
            State &state = m_states[i];
            const double offset = std::exchange(state.offset, step.offset(state.offset, state.velocity));
            state.velocity = step.velocity(offset, state.velocity);
            fields.store(i, state.goal + (state.offset - faded * state.remainder));
        }
    }

private:
    struct State {
        double goal, offset, velocity;
        double remainder; ///< The offset that would be left at the time of rest.
    };

    QVarLengthArray<State, 2> m_states;
};

} // namespace waggle::detail
