#include "import/atlas/numbered_series.h"

#include <QHash>
#include <QSet>

namespace waggle::detail {
namespace {

struct NumberedName {
    QString series;
    qulonglong number;
};

/// Adobe Animate appends four digits to the name of a symbol, which may itself end in a digit.
constexpr int animateDigits = 4;

/// The stems under which a symbol ends in a digit: a longer number begins a series, as in attack10000, and is
/// not the continuation of one that has passed 9999.
QSet<QStringView> stemsOfNumberedSymbols(const QList<Frame> &frames)
{
    QSet<QStringView> stems;
    QSet<QStringView> continued;
    for (const Frame &frame : frames) {
        const FrameNameParts parts = splitFrameName(frame.name);
        if (parts.digits.endsWith(u"9999"))
            continued.insert(parts.stem);
        if (parts.extension.isEmpty() && parts.digits.size() > animateDigits
            && parts.digits.chopped(animateDigits).toULongLong() > 0
            && parts.digits.last(animateDigits).toInt() <= 1)
            stems.insert(parts.stem);
    }
    return stems - continued;
}

/// "hero/walk_02.png" is number 2 of "hero/walk", and "hero (walk) 2.aseprite" of "hero (walk)".
std::optional<NumberedName> splitNumber(QStringView name, const QSet<QStringView> &numberedSymbols)
{
    const FrameNameParts parts = splitFrameName(name);
    if (parts.extension.isEmpty() && parts.digits.size() > animateDigits
        && numberedSymbols.contains(parts.stem))
        return NumberedName{name.chopped(animateDigits).toString(), name.last(animateDigits).toULongLong()};
    bool numbered = false;
    const qulonglong number = parts.digits.toULongLong(&numbered);
    if (!numbered)
        return std::nullopt;
    const QStringView series = withoutSeparator(parts.stem);
    return NumberedName{series.isEmpty() ? QString("default") : series.toString(), number};
}

} // namespace

FrameNameParts splitFrameName(QStringView name)
{
    QStringView extension;
    if (const qsizetype dot = name.lastIndexOf(u'.'); dot >= 0 && !name.back().isDigit()) {
        extension = name.sliced(dot + 1);
        name.truncate(dot);
    }
    qsizetype end = name.size();
    while (end > 0 && name[end - 1].isDigit())
        --end;
    return {name.first(end), name.sliced(end), extension};
}

QStringView withoutSeparator(QStringView stem)
{
    while (!stem.isEmpty() && QStringView(u" _-./").contains(stem.back()))
        stem.chop(1);
    return stem;
}

QList<Animation> numberedSeries(const QList<Frame> &frames)
{
    QList<Animation> all;
    QHash<QString, qsizetype> indices;
    std::vector<qulonglong> numbers(frames.size());
    const QSet<QStringView> numberedSymbols = stemsOfNumberedSymbols(frames);
    for (int i = 0; i < frames.size(); ++i) {
        const std::optional<NumberedName> name = splitNumber(frames[i].name, numberedSymbols);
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
