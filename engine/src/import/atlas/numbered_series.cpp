#include "import/atlas/numbered_series.h"

#include <QHash>

namespace waggle::detail {
namespace {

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

} // namespace waggle::detail
