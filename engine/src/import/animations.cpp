#include "import/animations.h"

#include <QHash>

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

struct NumberedName {
    QString series;
    qulonglong number;
};

/// "hero/walk_02.png" is number 2 of "hero/walk", and "hero (walk) 2.aseprite" of "hero (walk)".
std::optional<NumberedName> splitNumber(QStringView name)
{
    const qsizetype dot = name.lastIndexOf(u'.');
    if (dot >= 0 && !name.back().isDigit())
        name.truncate(dot);
    qsizetype end = name.size();
    while (end > 0 && name[end - 1].isDigit())
        --end;
    bool numbered = false;
    const qulonglong number = name.sliced(end).toULongLong(&numbered);
    if (!numbered)
        return std::nullopt;
    while (end > 0 && QStringView(u" _-./").contains(name[end - 1]))
        --end;
    return NumberedName{end > 0 ? name.first(end).toString() : QString("default"), number};
}

} // namespace

QList<Animation> numberedSeries(const QList<Frame> &frames)
{
    QList<Animation> all;
    QHash<QString, qsizetype> indices;
    std::vector<qulonglong> numbers(frames.size());
    for (int i = 0; i < frames.size(); ++i) {
        const std::optional<NumberedName> name = splitNumber(frames[i].name);
        if (!name)
            continue;
        if (!indices.contains(name->series)) {
            indices.insert(name->series, all.size());
            all.append({.name = name->series, .loop = true});
        }
        all[indices.value(name->series)].frames.append(i);
        numbers[i] = name->number;
    }
    all.removeIf([](const Animation &series) { return series.frames.size() < 2; });
    for (Animation &series : all)
        std::stable_sort(series.frames.begin(), series.frames.end(),
                         [&](int a, int b) { return numbers[a] < numbers[b]; });
    return all;
}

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

} // namespace waggle::detail
