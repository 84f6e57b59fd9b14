#include "sprite/animation_table.h"

#include <algorithm>
#include <cmath>

namespace waggle::detail {
namespace {

/// An animation that has settings and no frames is most likely a misspelt amendment of one in the sheet.
bool hasSettings(const Animation &animation)
{
    return animation.fps > 0 || animation.loop || !animation.durations.isEmpty()
           || !animation.events.isEmpty();
}

bool lacksFrames(const Animation &animation)
{
    return animation.frames.isEmpty();
}

} // namespace

double frameDuration(const Animation &animation, int position, const SpriteSheet &sheet)
{
    constexpr double fallback = 1.0 / 8;
    const auto usable = [](double seconds) { return seconds > 0 && std::isfinite(seconds); };
    if (const double own = animation.durations.value(position).count(); usable(own))
        return own;
    if (animation.fps > 0 && usable(1 / animation.fps))
        return 1 / animation.fps;
    const int index = animation.frames[position];
    const double drawn =
        index >= 0 && index < sheet.frames().size() ? sheet.frames()[index].duration.count() : 0;
    return usable(drawn) ? drawn : fallback;
}

AnimationTable::AnimationTable(const SpriteSheet &sheet, const QList<Animation> &given)
    : m_animations(sheet.animations())
{
    for (const Animation &animation : given)
        merge(animation, sheet);

    // A sprite begins blank only if the program explicitly asks for that.
    if (!given.isEmpty()) {
        const Animation *first = find(given.first().name);
        if (!lacksFrames(*first) || !hasSettings(*first))
            m_first = first->name;
    } else if (const auto drawn = std::ranges::find_if_not(sheet.animations(), lacksFrames);
               drawn != sheet.animations().end()) {
        m_first = drawn->name;
    }

    // The list is shared with the sheet until it is written to.
    if (std::ranges::none_of(std::as_const(m_animations), lacksFrames))
        return;
    for (Animation &animation : m_animations) {
        if (lacksFrames(animation))
            animation.frames = {blankFrame};
    }
}

const Animation *AnimationTable::find(const QString &name) const
{
    const auto found = std::ranges::find(m_animations, name, &Animation::name);
    return found == m_animations.end() ? nullptr : &*found;
}

QStringList AnimationTable::names() const
{
    QStringList all;
    for (const Animation &animation : m_animations)
        all.append(animation.name);
    return all;
}

void AnimationTable::merge(Animation animation, const SpriteSheet &sheet)
{
    const auto known = std::ranges::find(m_animations, animation.name, &Animation::name);
    if (lacksFrames(animation) && known != m_animations.end()) {
        animation.frames = known->frames;
        if (animation.durations.isEmpty() && animation.fps <= 0)
            animation.durations = known->durations;
    }
    const qsizetype count = sheet.frames().size();
    const auto stray = std::find_if(animation.frames.cbegin(), animation.frames.cend(),
                                    [count](int index) { return index < 0 || index >= count; });
    if (lacksFrames(animation) && hasSettings(animation))
        m_faults.append(QString("animation \"%1\" has no frames").arg(animation.name));
    else if (!sheet.isNull() && stray != animation.frames.cend())
        m_faults.append(QString("animation \"%1\": there is no frame %2; the sheet has %3")
                            .arg(animation.name, QString::number(*stray), QString::number(count)));

    if (known != m_animations.end())
        *known = std::move(animation);
    else
        m_animations.append(std::move(animation));
}

} // namespace waggle::detail
