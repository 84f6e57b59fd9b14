#pragma once

#include "bench/workload.h"

namespace bench {

struct Costs {
    double ours, theirs;
};

/// An engine and Qt's animations, which take turns at running frames.
class Race
{
public:
    explicit Race(int count) : m_count(count), m_framesATurn(std::clamp(50'000 / count, 10, 200)) {}

    int framesRun() const { return (rounds + 1) * m_framesATurn; }

    Costs run()
    {
        QtClock::admit();
        const auto cost =
            race(rounds, {perTarget(m_framesATurn, m_count, [this] { engine.step(frameLength); }),
                          perTarget(m_framesATurn, m_count, [this] { m_clock.pass(); })});
        return {cost[0], cost[1]};
    }
    /// Also checks where the targets have got to.
    template <class Ours, class Theirs>
    Costs run(const Ours &ours, const Theirs &theirs, const Eases &eases = {})
    {
        const Costs costs = run();
        verifyTargets("Waggle", ours, framesRun(), eases);
        verifyTargets("Qt", theirs, framesRun(), eases);
        return costs;
    }

    waggle::Engine engine{waggle::Engine::Driver::Manual};

private:
    static constexpr int rounds = 11;

    QtClock m_clock;
    int m_count;
    int m_framesATurn; ///< Few targets need many frames for a turn to be long enough to time.
};

/// Nodes for Waggle, and as many plain objects that QPropertyAnimations already move.
struct NodeRace : Race {
    NodeRace(int count, Spelling spelling) : Race(count), nodes(createNodes(engine, count)), theirs(count)
    {
        startAnimations(animations, theirs, {}, spelling);
    }

    std::vector<waggle::Node2D *> nodes;
    Owned<Plain> theirs;
    Owned<QPropertyAnimation> animations;
};

/// Reports a use at every size against Qt's cheapest spelling, and then against the one that `goal` was set
/// for.
inline void reportAgainstQt(const QString &use, Goal goal, const std::function<Costs(int, Spelling)> &costsOf)
{
    for (const int size : sizes) {
        const Costs costs = costsOf(size, Spelling::OnePoint);
        report(size, {use, costs.ours, "one QPropertyAnimation", costs.theirs});
    }
    const Costs costs = costsOf(targetCount, Spelling::XAndY);
    report(targetCount, {use, costs.ours, "one each for x and y", costs.theirs, goal});
}

} // namespace bench
