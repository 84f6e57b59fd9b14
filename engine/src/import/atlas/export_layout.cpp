#include "import/atlas/export_layout.h"

#include "import/atlas/numbered_series.h"

#include <QHash>

#include <algorithm>
#include <map>
#include <numeric>

// By default Aseprite names a frame "TITLE (LAYER) #TAG NUMBER.aseprite". The layer and the tag are there
// only if the export is split by them, and the number only if there are several frames.

namespace waggle::detail {
namespace {

using TagsByName = QHash<QStringView, const Tag *>; ///< The first of each name.

bool endsInMarkedTag(QStringView stem, const Tag &tag)
{
    return stem.endsWith(QString(" #" + tag.name));
}

/// Frames that follow each other in the sheet, with one stem and rising numbers.
struct FrameRun {
    QStringView stem;
    int first = 0; ///< An index in the sheet.
    std::vector<int> numbers{};
    const Tag *tag = nullptr; ///< The one after which the frames are named, if any.

    int size() const { return int(numbers.size()); }
    bool hasTagMark() const { return tag && endsInMarkedTag(stem, *tag); }
    bool hasGaps() const { return numbers.back() - numbers.front() >= size(); }
};

int lengthOf(const Tag &tag)
{
    return tag.to - tag.from + 1;
}

Tag withRange(Tag tag, int from, int to)
{
    tag.from = from;
    tag.to = to;
    return tag;
}

bool hasAsepriteExtension(const Frame &frame)
{
    return frame.name.endsWith(".aseprite", Qt::CaseInsensitive)
           || frame.name.endsWith(".ase", Qt::CaseInsensitive);
}

/// The tag with the longest name that is the last words of `stem`, or null.
const Tag *tagAtEndOf(QStringView stem, const TagsByName &tags)
{
    // Aseprite can be told to write a tag as "TITLE-TAG".
    if (const qsizetype mark = stem.lastIndexOf(u" #"); mark >= 0) {
        for (const char separator : {'-', '_', ' '}) {
            const QString name = stem.first(mark).toString() + separator + stem.sliced(mark + 2).toString();
            if (const Tag *tag = tags.value(name))
                return tag;
        }
    }
    constexpr qsizetype longestName = 128;
    for (qsizetype i = std::max<qsizetype>(0, stem.size() - longestName); i < stem.size(); ++i) {
        if (i > 0 && stem[i - 1].isLetterOrNumber())
            continue;
        if (const Tag *tag = tags.value(stem.sliced(i)))
            return tag;
        if (const Tag *tag = stem.endsWith(u')') ? tags.value(stem.sliced(i).chopped(1)) : nullptr)
            return tag;
    }
    return nullptr;
}

/// The stem of a frame's name, and its number.
std::pair<QStringView, int> stemAndNumber(const Frame &frame, const TagsByName &tags)
{
    const FrameNameParts parts = splitFrameName(frame.name);
    const QStringView whole = QStringView(frame.name).first(parts.stem.size() + parts.digits.size());
    bool numbered = false;
    const int number = parts.digits.toInt(&numbered);
    if (!numbered || number > limits::coordinate)
        return {whole, 0};
    // The only frame of a tag has no number, so "hero #hit 2" may be all of the tag "hit 2".
    if (const Tag *tag = tagAtEndOf(whole, tags); tag && lengthOf(*tag) == 1 && endsInMarkedTag(whole, *tag))
        return {whole, 0};
    const QStringView stem = withoutSeparator(parts.stem);
    return {stem.endsWith(u':') ? stem.chopped(1) : stem, number};
}

std::vector<FrameRun> findRuns(const QList<Frame> &frames, const TagsByName &tags)
{
    std::vector<FrameRun> runs;
    for (int i = 0; i < frames.size(); ++i) {
        const auto [stem, number] = stemAndNumber(frames[i], tags);
        if (runs.empty() || runs.back().stem != stem || runs.back().numbers.back() >= number)
            runs.push_back({.stem = stem, .first = i, .tag = tagAtEndOf(stem, tags)});
        runs.back().numbers.push_back(number);
    }
    return runs;
}

/// Whether the names agree with reading the tags as indices: each frame of a tag is named after some tag, and
/// each frame that is named after a tag lies in it.
bool namesConfirmIndices(const std::vector<FrameRun> &runs, const std::vector<Tag> &tags)
{
    std::vector<int> namedBefore{0};
    for (const FrameRun &run : runs) {
        for (int i = 0; i < run.size(); ++i)
            namedBefore.push_back(namedBefore.back() + int(run.tag != nullptr));
    }
    QHash<QStringView, std::map<int, int>> ranges;
    for (const Tag &tag : tags) {
        if (namedBefore[tag.to + 1] - namedBefore[tag.from] < lengthOf(tag))
            return false;
        int &end = ranges[tag.name][tag.from];
        end = std::max(end, tag.to);
    }
    return std::ranges::all_of(runs, [&](const FrameRun &run) {
        if (!run.tag)
            return true;
        if (run.hasTagMark() && run.hasGaps())
            return false;
        const std::map<int, int> &own = ranges[run.tag->name];
        const auto after = own.upper_bound(run.first);
        return after != own.begin() && std::prev(after)->second >= run.first + run.size() - 1;
    });
}

/// For an export of single tags: each plays the first run that is named after it. If `complete`, every tag
/// must have a run of its whole length.
std::optional<ExportLayout> layoutByTagNames(const std::vector<FrameRun> &runs, const std::vector<Tag> &tags,
                                             const TagsByName &tagsByName, bool complete)
{
    ExportLayout layout;
    QHash<const Tag *, const FrameRun *> firstRuns;
    for (const FrameRun &run : runs) {
        if (run.tag && !firstRuns.contains(run.tag))
            firstRuns.insert(run.tag, &run);
        // The numbers count from the start of the tag, unless they are too high for that.
        const int start = run.tag && run.numbers.back() < lengthOf(*run.tag) ? run.tag->from : 0;
        for (const int number : run.numbers)
            layout.spriteFrames.push_back(start + number);
    }
    for (const Tag &tag : tags) {
        const FrameRun *run = firstRuns.value(&tag);
        const bool keepsName = tagsByName.value(tag.name) == &tag;
        const int size = run ? run->size() : 0;
        if (keepsName && (size > lengthOf(tag) || (complete && size < lengthOf(tag))))
            return std::nullopt;
        layout.tags.push_back(run ? std::optional(withRange(tag, run->first, run->first + size - 1))
                                  : std::nullopt);
    }
    return firstRuns.isEmpty() ? std::nullopt : std::optional(std::move(layout));
}

/// The runs of one sprite: one for each layer if the export is split by layers.
class ExportedSprite
{
public:
    explicit ExportedSprite(const FrameRun &run) : m_title(titleOf(run)), m_firstRun(&run) {}

    static QStringView titleOf(const FrameRun &run)
    {
        const qsizetype layer = run.stem.endsWith(u')') ? run.stem.indexOf(u" (") : -1;
        return layer < 0 ? run.stem : run.stem.first(layer);
    }

    void add(const FrameRun &run)
    {
        for (const int number : run.numbers)
            m_runOfNumber.try_emplace(number, &run);
    }

    QStringView title() const { return m_title; }
    bool reaches(const Tag &tag) const { return tag.to <= m_runOfNumber.rbegin()->first; }
    /// As in "TITLE-TAG".
    bool isNamedIn(const Tag &tag) const
    {
        return tag.name.size() > m_title.size() && tag.name.startsWith(m_title)
               && !tag.name[m_title.size()].isLetterOrNumber();
    }

    /// In the first layer, or if that has none of the tag's frames, in the one that has the earliest.
    std::optional<Tag> place(const Tag &tag) const
    {
        if (std::optional<Tag> placed = placeIn(*m_firstRun, tag))
            return placed;
        const auto earliest = m_runOfNumber.lower_bound(tag.from);
        return earliest == m_runOfNumber.end() ? std::nullopt : placeIn(*earliest->second, tag);
    }

private:
    static std::optional<Tag> placeIn(const FrameRun &run, const Tag &tag)
    {
        const int begin = int(std::ranges::lower_bound(run.numbers, tag.from) - run.numbers.begin());
        const int end = int(std::ranges::upper_bound(run.numbers, tag.to) - run.numbers.begin());
        return begin < end ? std::optional(withRange(tag, run.first + begin, run.first + end - 1))
                           : std::nullopt;
    }

    QStringView m_title;
    const FrameRun *m_firstRun;
    std::map<int, const FrameRun *> m_runOfNumber; ///< The first that has the number.
};

/// A sprite lists its tags by their first frames, and the longer one first.
bool cannotFollow(const Tag &tag, const Tag &previous)
{
    return tag.from < previous.from || (tag.from == previous.from && tag.to > previous.to);
}

/// For each tag, the index of its sprite. The tags are listed sprite by sprite, with no mark between.
std::optional<std::vector<std::size_t>> findOwners(const std::vector<ExportedSprite> &sprites,
                                                   const std::vector<Tag> &tags)
{
    std::size_t breaksAhead = 0;
    for (std::size_t i = 1; i < tags.size(); ++i)
        breaksAhead += std::size_t(cannotFollow(tags[i], tags[i - 1]));

    std::vector<std::size_t> owners;
    std::size_t owner = 0;
    for (std::size_t i = 0; i < tags.size(); ++i) {
        const Tag &tag = tags[i];
        const bool hasNext = owner + 1 < sprites.size();
        if (i > 0 && cannotFollow(tag, tags[i - 1])) {
            --breaksAhead;
            ++owner;
        } else if (hasNext && !sprites[owner].isNamedIn(tag)) {
            // Two tags that begin together are more often of two sprites than one inside the other.
            const bool beginsAgain = i > 0 && tag.from == tags[i - 1].from
                                     && owner + 1 + breaksAhead < sprites.size()
                                     && sprites[owner + 1].reaches(tag);
            if (beginsAgain || sprites[owner + 1].isNamedIn(tag))
                ++owner;
        }
        while (owner < sprites.size() && !sprites[owner].reaches(tag))
            ++owner;
        if (owner == sprites.size())
            return std::nullopt;
        owners.push_back(owner);
    }
    return owners;
}

/// For an export of whole sprites: each tag plays the frames that have its numbers.
std::optional<ExportLayout> layoutByNumbers(const std::vector<FrameRun> &runs, const std::vector<Tag> &tags)
{
    std::vector<ExportedSprite> sprites;
    for (const FrameRun &run : runs) {
        if (sprites.empty() || sprites.back().title() != ExportedSprite::titleOf(run))
            sprites.emplace_back(run);
        sprites.back().add(run);
    }
    const std::optional<std::vector<std::size_t>> owners =
        sprites.size() == 1 ? std::vector<std::size_t>(tags.size(), 0) : findOwners(sprites, tags);
    if (!owners)
        return std::nullopt;

    ExportLayout layout;
    for (std::size_t i = 0; i < tags.size(); ++i)
        layout.tags.push_back(sprites[(*owners)[i]].place(tags[i]));
    // Nothing tells to which of several sprites a slice or a cel belongs.
    if (sprites.size() == 1) {
        for (const FrameRun &run : runs)
            layout.spriteFrames.insert(layout.spriteFrames.end(), run.numbers.begin(), run.numbers.end());
        layout.lastSpriteFrame = std::ranges::max(layout.spriteFrames);
    }
    return layout;
}

/// The names may have been numbered from 1, or from any other number, which the tags know nothing of.
void renumberFromZero(std::vector<FrameRun> &runs, int lastTagged)
{
    const int base = runs.front().numbers.front();
    const auto isWhole = [&](const FrameRun &run) { return run.numbers.front() == base && !run.hasGaps(); };
    if (!std::ranges::all_of(runs, isWhole)
        || lastTagged >= std::ranges::max(runs, {}, &FrameRun::size).size())
        return;
    for (FrameRun &run : runs)
        std::iota(run.numbers.begin(), run.numbers.end(), 0);
}

std::optional<ExportLayout> layoutFromNames(const QList<Frame> &frames, const std::vector<Tag> &tags)
{
    TagsByName tagsByName;
    int lastTagged = -1;
    for (const Tag &tag : tags) {
        if (tag.from < 0 || tag.from > tag.to || tag.to > limits::coordinate)
            return std::nullopt;
        if (!tagsByName.contains(tag.name))
            tagsByName.insert(tag.name, &tag);
        lastTagged = std::max(lastTagged, tag.to);
    }
    std::vector<FrameRun> runs = findRuns(frames, tagsByName);
    const bool indicesFit = lastTagged < frames.size();
    if (runs.empty() || (!tags.empty() && indicesFit && namesConfirmIndices(runs, tags)))
        return std::nullopt;
    if (std::ranges::any_of(runs, &FrameRun::hasTagMark))
        return layoutByTagNames(runs, tags, tagsByName, false);

    // Names of the user's own format are trusted only where indices cannot be right.
    const bool namesAreDefault =
        std::ranges::any_of(frames, hasAsepriteExtension)
        && std::ranges::none_of(runs, [](const FrameRun &run) { return run.stem.contains(u" #"); });
    if (namesAreDefault || (!indicesFit && runs.size() == 1 && runs.front().hasGaps())) {
        renumberFromZero(runs, lastTagged);
        if (std::optional<ExportLayout> layout = layoutByNumbers(runs, tags))
            return layout;
    }
    return layoutByTagNames(runs, tags, tagsByName, indicesFit);
}

} // namespace

ExportLayout findExportLayout(const QList<Frame> &frames, const std::vector<Tag> &tags)
{
    std::optional<ExportLayout> layout = layoutFromNames(frames, tags);
    if (!layout)
        return {.tags = {tags.begin(), tags.end()}};
    std::vector<int> indices(frames.size());
    std::iota(indices.begin(), indices.end(), 0);
    if (layout->spriteFrames == indices)
        layout->spriteFrames.clear();
    return *std::move(layout);
}

} // namespace waggle::detail
