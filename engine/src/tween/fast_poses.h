#pragma once

#include "tween/fast_row.h"

namespace waggle::detail {

/// For a tween of more than two fields, or with an ease that is not in the table.
class FastTweenPose final : public FastPose
{
public:
    void reset(const Ease &ease)
    {
        fields = {};
        const std::optional<quint8> index = EaseTable::indexOf(ease);
        m_curve = index ? EaseTable::entries[*index].curve : nullptr;
        m_ease = &ease;
    }
    bool add(const Channel &channel, double from, double to)
    {
        if (!fields.add(channel))
            return false;
        m_ways[fields.size() - 1] = {from, to};
        return true;
    }

    void store(const FastRow &row, double, FastTick &) override
    {
        const double share = m_curve ? m_curve(row.phase()) : (*m_ease)(row.phase());
        for (int i = 0; i < fields.size(); ++i) {
            const auto [from, to] = m_ways[i];
            fields.store(i, share == 1 ? to : from + (to - from) * share);
        }
    }

private:
    EaseTable::Curve m_curve = nullptr;
    const Ease *m_ease = nullptr;
    std::array<std::pair<double, double>, FieldSet::capacity> m_ways{};
};

/// For a spring. It goes from one tick to the next by the oscillator's solution for `dt`, which is exact and
/// the same for all springs that are tuned alike.
class FastSpringPose final : public FastPose
{
public:
    void reset(const Oscillator &oscillator)
    {
        fields = {};
        m_oscillator = &oscillator;
        m_frequency = oscillator.frequency;
        m_damping = oscillator.damping;
    }
    /// `offset` and `velocity` are those of the launch, and `sinceLaunch` is the oscillator's solve() for
    /// now.
    bool add(const Channel &channel, double goal, double offset, double velocity,
             const Oscillator::Propagator &sinceLaunch)
    {
        if (!fields.add(channel))
            return false;
        m_states[fields.size() - 1] = {goal, sinceLaunch.offset(offset, velocity),
                                       sinceLaunch.velocity(offset, velocity),
                                       m_oscillator->remainder().offset(offset, velocity)};
        return true;
    }

    void store(const FastRow &row, double dt, FastTick &tick) override
    {
        auto &last = tick.lastSpring;
        if (last.dt != dt || last.frequency != m_frequency || last.damping != m_damping)
            last = {m_frequency, m_damping, dt, m_oscillator->solve(dt)};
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

    const Oscillator *m_oscillator = nullptr;
    double m_frequency = 0;
    double m_damping = 0;
    std::array<State, FieldSet::capacity> m_states{};
};

} // namespace waggle::detail
