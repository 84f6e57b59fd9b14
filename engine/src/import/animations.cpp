#include "import/animations.h"

namespace waggle::detail {
namespace {

bool bounces(const Tag &tag)
{
    return tag.from < tag.to
           && (tag.direction == Tag::Direction::PingPong || tag.direction == Tag::Direction::PingPongReverse);
}

/// A bounce shows the frame at which it turns only once.
qint64 stepCount(const Tag &tag)
{
    const qint64 span = tag.to - tag.from;
    if (!bounces(tag))
        return (span + 1) * std::max(1, tag.repeat);
    return tag.repeat == 0 ? 2 * span : tag.repeat * span + 1;
}

int frameAtStep(const Tag &tag, int step)
{
    const int span = tag.to - tag.from;
    const int along = bounces(tag) ? span - std::abs(span - step % (2 * span)) : step % (span + 1);
    const bool reversed =
        tag.direction == Tag::Direction::Reverse || tag.direction == Tag::Direction::PingPongReverse;
    return reversed ? tag.to - along : tag.from + along;
}

} // namespace

void AnimationList::add(Animation animation)
{
    if (m_names.contains(animation.name))
        return;
    m_names.insert(animation.name);
    m_animations.append(std::move(animation));
}

void AnimationList::add(const Tag &tag, qsizetype frameCount)
{
    if (tag.from < 0 || tag.from > tag.to || tag.to >= frameCount)
        refuse(QString("the tag \"%1\" runs from frame %2 to %3, but the frames are 0 to %4")
                   .arg(tag.name, QString::number(tag.from), QString::number(tag.to),
                        QString::number(frameCount - 1)));
    const qint64 steps = stepCount(tag);
    m_steps.spend(steps);
    Animation animation{.name = tag.name, .loop = tag.repeat == 0, .userData = tag.userData};
    for (int step = 0; step < steps; ++step)
        animation.frames.append(frameAtStep(tag, step));
    add(std::move(animation));
}

Animation allFrames(int frameCount, int passes)
{
    AnimationList list;
    list.add({.to = frameCount - 1, .repeat = passes}, frameCount);
    return list.all().first();
}

} // namespace waggle::detail
