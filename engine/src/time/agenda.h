#pragma once

#include <waggle/time/activity.h>

#include <QList>

#include <limits>

namespace waggle::detail {

inline constexpr double never = std::numeric_limits<double>::infinity();

/// An end this near, in seconds, counts as reached: sixty steps of 1/60 finish one second.
inline constexpr double instant = 1e-9;

/// How fast something's own time passes.
struct Pace {
    double rate = 1;       ///< Its own time scale, times that of its node.
    bool unscaled = false; ///< It ignores the engine's pause, time scale and hit-stop.

    Pace operator*(double factor) const { return {rate * factor, unscaled}; }
};

/// Collects when each part of the engine next needs a frame. The driver's sleep, settle() and the list of
/// what is still running are all worked out from these reports.
class Agenda
{
public:
    enum class Question { NextFrame, Settled, FirstFew, Everything };
    static constexpr int few = 12;

    struct Need {
        double in = 0; ///< The wait in seconds of its own time. Zero means every frame.
        Pace pace{};
        bool ends = true;
        Location where{};
    };

    /// Scaled time passes at `gameRate`, after standing still for `frozenFor` real seconds.
    Agenda(Question question, double gameRate, double frozenFor)
        : m_question(question), m_gameRate(gameRate), m_frozenFor(frozenFor)
    {}

    /// Reports a need, which is ignored if its time stands still. `describe` is called only if the question
    /// asks for a list.
    template <class Describe>
    void add(const Need &need, Describe describe)
    {
        const double rate = need.pace.rate * (need.pace.unscaled ? 1 : m_gameRate);
        if (rate <= 0 || need.in == never)
            return;
        const double due = std::max(need.in, 0.0) / rate + (need.pace.unscaled ? 0 : m_frozenFor);
        m_due = std::min(m_due, due);
        m_settled = m_settled && !need.ends;
        if (m_question >= Question::FirstFew)
            m_activities.append({describe(), need.where, Seconds(due), need.ends});
    }

    /// Returns true once no further report can change the answer.
    bool answered() const
    {
        if (m_question == Question::FirstFew)
            return m_activities.size() >= few;
        return m_question == Question::NextFrame ? m_due == 0 : m_question == Question::Settled && !m_settled;
    }

    double due() const { return m_due; }
    bool settled() const { return m_settled; }
    const QList<Activity> &activities() const { return m_activities; }

private:
    Question m_question;
    double m_gameRate;
    double m_frozenFor;
    double m_due = never;
    bool m_settled = true;
    QList<Activity> m_activities;
};

} // namespace waggle::detail
