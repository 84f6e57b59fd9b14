#include "sprite/animation_table.h"

#include "core/diagnostics.h"

#include <QHash>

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

QString unknownFrame(const QString &name, const SpriteSheet &sheet)
{
    QStringList names;
    for (const Frame &frame : sheet.frames()) {
        if (!frame.name.isEmpty())
            names.append(frame.name);
    }
    return unknownName("frame", name, names);
}

AnimationTable::AnimationTable(const SpriteSheet &sheet, const QList<Animation> &given)
    : m_animations(sheet.animations())
{
    QHash<QString, int> indices;
    for (Animation animation : given) {
        findNamedFrames(animation, sheet, indices);
        merge(std::move(animation), sheet);
    }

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

/// `indices` is filled on first use. A name that the sheet lacks leaves the index at its position, if any.
void AnimationTable::findNamedFrames(Animation &animation, const SpriteSheet &sheet,
                                     QHash<QString, int> &indices)
{
    if (animation.frameNames.isEmpty())
        return;
    for (int index = indices.isEmpty() ? int(sheet.frames().size()) : 0; index-- > 0;)
        indices.insert(sheet.frames()[index].name, index);
    animation.frames.resize(std::max(animation.frames.size(), animation.frameNames.size()), blankFrame);
    bool isReported = sheet.isNull();
    for (qsizetype position = 0; position < animation.frameNames.size(); ++position) {
        const QString &name = animation.frameNames.at(position);
        if (name.isEmpty())
            continue;
        int &index = animation.frames[position];
        index = indices.value(name, index);
        if (index == blankFrame && !std::exchange(isReported, true))
            m_faults.append(QString("animation \"%1\": %2").arg(animation.name, unknownFrame(name, sheet)));
    }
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
    const int least = animation.frameNames.isEmpty() ? 0 : blankFrame; // An unknown name has its own warning.
    const auto stray = std::find_if(animation.frames.cbegin(), animation.frames.cend(),
                                    [=](int index) { return index < least || index >= count; });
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
