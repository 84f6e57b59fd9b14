#include "particles/particles.h"

#include "time/agenda.h"

namespace waggle::detail {
namespace {

/// The random numbers of one particle, by SplitMix64, which gives the same on every platform.
class ParticleRandom
{
public:
    ParticleRandom(quint32 seed, quint64 particle) : m_state(mixed(mixed(seed) + particle)) {}

    /// From 0 up to, but not including, 1.
    double next() { return double(mixed(m_state += 0x9e3779b97f4a7c15) >> 11) * 0x1p-53; }
    template <class T>
    T within(const Range<T> &range)
    {
        return range.min + (range.max - range.min) * next();
    }

private:
    static quint64 mixed(quint64 bits)
    {
        bits = (bits ^ bits >> 30) * 0xbf58476d1ce4e5b9;
        bits = (bits ^ bits >> 27) * 0x94d049bb133111eb;
        return bits ^ bits >> 31;
    }

    quint64 m_state;
};

/// Takes two numbers from 0 to 1.
QPointF startIn(EmitterShape shape, QSizeF box, double first, double second)
{
    if (shape == EmitterShape::Box)
        return {first * box.width(), second * box.height()};
    const double reach = shape == EmitterShape::Ring ? 1 : std::sqrt(first);
    const double angle = 2 * std::numbers::pi * second;
    return {(1 + reach * std::cos(angle)) * box.width() / 2,
            (1 + reach * std::sin(angle)) * box.height() / 2};
}

Affine placementBetween(const Affine &from, const Affine &to, double share)
{
    const auto mix = [&](double Affine::*part) { return from.*part + (to.*part - from.*part) * share; };
    return {mix(&Affine::m11), mix(&Affine::m12), mix(&Affine::m21),
            mix(&Affine::m22), mix(&Affine::dx),  mix(&Affine::dy)};
}

/// Rounds down, so that a particle is dead once the life that it was given has passed.
float lifeAsFloat(Seconds life)
{
    const auto nearest = float(life.count());
    return nearest > life.count() ? std::nextafter(nearest, 0.0F) : nearest;
}

void countTheLiving(ParticleGroup &group, double now)
{
    const double last = now + instant;
    if (group.nextDeath > last)
        return;
    group.alive = int(std::ranges::count_if(group.deaths, [last](double death) { return death > last; }));
    const bool isWorthPacking = group.rows.size() - group.alive > group.rows.size() / 8;
    if (!isWorthPacking)
        return;
    size_t kept = 0;
    group.nextDeath = never;
    for (size_t i = 0; i < group.rows.size(); ++i) {
        if (group.deaths[i] <= last)
            continue;
        group.nextDeath = std::min(group.nextDeath, group.deaths[i]);
        group.deaths[kept] = group.deaths[i];
        group.rows[kept++] = group.rows[i];
    }
    group.deaths.resize(kept);
    group.rows.resize(kept);
}

} // namespace

bool Particles::hasBurst() const
{
    return m_burstsEnd > m_now + instant;
}

void Particles::passTime(double dt)
{
    m_now += dt;
    m_count = 0;
    for (ParticleGroup &group : m_groups) {
        countTheLiving(group, m_now);
        m_count += group.alive;
    }
    std::erase_if(m_groups, [](const ParticleGroup &group) { return group.alive == 0; });
}

ParticleGroup &Particles::groupFor(const Recipe &recipe)
{
    if (m_groups.empty() || m_groups.back().look != recipe.look
        || m_groups.back().gravity != recipe.options.gravity
        || m_groups.back().isLocal != recipe.options.local)
        m_groups.push_back({recipe.look, recipe.options.gravity, recipe.options.local});
    return m_groups.back();
}

double Particles::add(ParticleGroup &group, const Recipe &recipe, quint64 number, double age,
                      const Source &source)
{
    const EmitterOptions &options = recipe.options;
    ParticleRandom random(recipe.seed, number);
    const float life = lifeAsFloat(random.within(options.life));
    const double death = m_now - age + life;
    if (death <= m_now + instant)
        return death;

    const Affine &placement = source.placement;
    const double first = random.next();
    const QPointF start = placement.map(startIn(options.shape, source.box, first, random.next()));
    const double direction = random.within(options.direction);
    const double angle = direction + (random.next() - 0.5) * options.spread;
    const double speed = random.within(options.speed);
    const double across = speed * std::cos(angle), down = speed * std::sin(angle);
    const double scale = std::sqrt(std::abs(placement.m11 * placement.m22 - placement.m12 * placement.m21));
    const QList<QColor> &palette = options.palette;
    group.rows.push_back({.life = life,
                          .x = float(start.x()),
                          .y = float(start.y()),
                          .velocityX = float(across * placement.m11 + down * placement.m21),
                          .velocityY = float(across * placement.m12 + down * placement.m22),
                          .drag = float(random.within(options.drag)),
                          .spin = float(random.within(options.spin)),
                          .sizeFactor = float(random.within(options.sizeFactor) * scale),
                          .tint = palette.isEmpty()
                                      ? 0xffffffff
                                      : palette[qsizetype(random.next() * double(palette.size()))].rgba()});
    group.deaths.push_back(death);
    group.nextDeath = group.rows.size() == 1 ? death : std::min(group.nextDeath, death);
    ++group.alive;
    ++m_count;
    return death;
}

bool Particles::addStream(const Recipe &recipe, double rate, double dt, const Source &source,
                          const Affine &earlier)
{
    constexpr double reached = 1e-6; // Of an interval.
    constexpr double mostIntervals = 1e15;
    const double intervals = std::min(m_sinceBirth + rate * dt, mostIntervals);
    const double births = std::floor(intervals + reached);
    m_sinceBirth = intervals - births;
    m_streamed += quint64(births);
    if (births == 0)
        return true;

    // After a long step, only the youngest can still be alive.
    const Seconds longestLife = std::max(recipe.options.life.min, recipe.options.life.max);
    const double young = std::min(births, std::ceil(longestLife.count() * rate + reached));
    const int made = int(std::min(young, double(m_limit - m_count)));
    ParticleGroup &group = groupFor(recipe);
    for (int laterOnes = made - 1; laterOnes >= 0; --laterOnes) {
        const double age = std::max((laterOnes + m_sinceBirth) / rate, 0.0);
        add(group, recipe, 2 * (m_streamed - laterOnes), age,
            {source.box, placementBetween(source.placement, earlier, age < dt ? age / dt : 1)});
    }
    return made == young;
}

bool Particles::addBurst(const Recipe &recipe, int count, const Source &source)
{
    const int made = std::min(count, m_limit - m_count);
    ParticleGroup &group = groupFor(recipe);
    for (int i = 0; i < made; ++i)
        m_burstsEnd = std::max(m_burstsEnd, add(group, recipe, 2 * m_burst++ + 1, 0, source));
    return made == count;
}

void Particles::postponeNewest(int count, double seconds)
{
    for (auto group = m_groups.rbegin(); group != m_groups.rend() && count > 0; ++group) {
        for (auto death = group->deaths.rbegin(); death != group->deaths.rend() && count-- > 0; ++death)
            m_burstsEnd = std::max(m_burstsEnd, *death += seconds);
    }
}

void Particles::clear()
{
    m_groups.clear();
    m_count = 0;
    m_burstsEnd = 0;
}

void Particles::draw(const Affine &localToDevice, const Affine &worldToDevice, const Tone &tone,
                     DrawList &list) const
{
    for (const ParticleGroup &group : m_groups)
        group.draw(m_now, group.isLocal ? localToDevice : worldToDevice, tone, list);
}

} // namespace waggle::detail
