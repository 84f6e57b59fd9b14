#pragma once

#include <QtGlobal>

namespace waggle::detail {

/// Numbers the runs of something that user code may stop, restart or redirect at any time.
class RunCounter
{
public:
    /// Ends the current run for every RunGuard that watches it.
    void beginNext() { ++m_number; }
    quint32 number() const { return m_number; }

private:
    quint32 m_number = 0;
};

/// Answers "did user code end this?". Make one before calling out, and ask it before going on. The counter
/// must outlive it, so the caller also holds a Ref.
class RunGuard
{
public:
    explicit RunGuard(const RunCounter &counter) : m_counter(&counter), m_number(counter.number()) {}

    bool goesOn() const { return m_counter->number() == m_number; }
    bool hasEnded() const { return !goesOn(); }

private:
    const RunCounter *m_counter;
    quint32 m_number;
};

} // namespace waggle::detail
