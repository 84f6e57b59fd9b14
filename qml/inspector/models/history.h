#pragma once

#include <QList>

#include <deque>

namespace waggle::inspector {

/// The last ten seconds of one number, as the times at which it changed.
class History
{
public:
    static constexpr double span = 10;

    bool endsOn(double value) const { return !m_changes.empty() && m_changes.back().value == value; }

    /// Times must not fall. Of changes closer together than a plot could show, the last is kept.
    void record(double time, double value)
    {
        if (endsOn(value))
            return;
        if (m_changes.size() > 1 && time - m_changes.back().time < span / columns / 2)
            m_changes.back().value = value;
        else
            m_changes.push_back({time, value});
        while (m_changes.size() > 1 && m_changes[1].time < time - span)
            m_changes.pop_front();
    }

    /// The values at even steps up to `now`; NaN before the first.
    QList<qreal> plot(double now) const
    {
        QList<qreal> values;
        size_t passed = 0;
        for (int column = 1; column <= columns; ++column) {
            const double time = now - span * (columns - column) / columns;
            while (passed < m_changes.size() && m_changes[passed].time <= time)
                ++passed;
            values.append(passed > 0 ? m_changes[passed - 1].value : qQNaN());
        }
        return values;
    }

private:
    static constexpr int columns = 300;
    struct Change {
        double time, value;
    };

    std::deque<Change> m_changes;
};

} // namespace waggle::inspector
