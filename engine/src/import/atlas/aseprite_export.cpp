#include "import/atlas/aseprite_export.h"

#include "import/atlas/export_layout.h"
#include "import/atlas/json_geometry.h"

#include <QHash>

namespace waggle::detail {
namespace {

Tag::Direction readDirection(const SpecView &view)
{
    static const QStringList names{"forward", "reverse", "pingpong", "pingpong_reverse"};
    const qsizetype index = names.indexOf(view.text("forward"));
    if (index < 0)
        view.expected("one of " + names.join(", "));
    return Tag::Direction(index);
}

/// Aseprite writes the count as a string.
int readRepeat(const SpecView &view)
{
    bool ok = true;
    const int count = view.as<QString>() ? view.text().toInt(&ok) : view.integer(0);
    if (!ok || count < 0)
        view.expected("a count");
    return count;
}

Tag readJsonTag(const SpecView &view)
{
    return {.name = view["name"].text(),
            .from = view["from"].integer(),
            .to = view["to"].integer(),
            .direction = readDirection(view["direction"]),
            .repeat = readRepeat(view["repeat"]),
            .userData = view["data"].text({})};
}

Slice readJsonSlice(const SpecView &view)
{
    Slice slice{.name = view["name"].text(), .userData = view["data"].text({})};
    for (const SpecView &key : view["keys"].items()) {
        slice.keys.append({.frame = key["frame"].integer(),
                           .bounds = readRect(key["bounds"]),
                           .center = key["center"] ? readRect(key["center"]) : QRect(),
                           .pivot = key["pivot"] ? std::optional(readPoint(key["pivot"])) : std::nullopt});
    }
    return slice;
}

/// Some releases of Aseprite 1.2 renumbered the tags themselves when they left empty frames out.
bool tagsAreRenumbered(const SpecView &meta, const std::vector<Tag> &tags, qsizetype frameCount,
                       const ExportLayout &layout)
{
    const auto *version = meta["version"].as<QString>();
    const std::vector<int> &numbers = layout.spriteFrames;
    return version && version->startsWith("1.2") && !tags.empty() && !numbers.empty()
           && std::ranges::adjacent_find(numbers, std::greater_equal()) == numbers.end()
           && std::ranges::max(tags, {}, &Tag::to).to == frameCount - 1;
}

/// The keys of a slice count the frames of the sprite.
void renumberKeys(Slice &slice, const std::vector<int> &spriteFrames, Budget &keys)
{
    if (spriteFrames.empty() || slice.keys.isEmpty() || (slice.keys.size() == 1 && slice.keys[0].frame == 0))
        return;
    keys.spend(std::ssize(spriteFrames));
    QList<Slice::Key> all = std::exchange(slice.keys, {});
    std::ranges::stable_sort(all, {}, &Slice::Key::frame);
    qsizetype reached = 0;
    for (int i = 0; i < std::ssize(spriteFrames); ++i) {
        const qsizetype count =
            std::ranges::upper_bound(all, spriteFrames[i], {}, &Slice::Key::frame) - all.begin();
        if (std::exchange(reached, count) != count)
            slice.keys.emplaceBack(all.value(count - 1)).frame = i;
    }
}

/// A cel may belong to a frame that was left out of the export.
void readCelTexts(const SpecView &meta, const std::vector<int> &spriteFrames, QList<Frame> &frames)
{
    QHash<int, QString> texts;
    for (const SpecView &layer : meta["layers"].items()) {
        for (const SpecView &cel : layer["cels"].items()) {
            if (cel["data"])
                texts.insert(cel["frame"].integer(), cel["data"].text());
        }
    }
    for (int i = 0; i < frames.size(); ++i)
        frames[i].userData = texts.value(spriteFrames.empty() ? i : spriteFrames[i]);
}

} // namespace

bool isAsepriteExport(const SpecView &meta)
{
    const auto *app = meta["app"].as<QString>();
    return meta["frameTags"]
           || (app
               && (app->contains("aseprite", Qt::CaseInsensitive)
                   || app->contains("libresprite", Qt::CaseInsensitive)));
}

void correctExportedFrame(Frame &frame, const SpecView &view)
{
    const SpecView trimmed = view["spriteSourceSize"];
    if (!trimmed["w"] || !trimmed["h"] || frame.rotated)
        return;
    const QSize drawn = readSize(trimmed);
    const QSize extra = frame.source.size() - drawn;
    if (!drawn.isEmpty() && extra.width() > 0 && extra.width() == extra.height() && extra.width() % 2 == 0)
        frame.source = {frame.source.topLeft() + QPoint(extra.width(), extra.height()) / 2, drawn};
    // Nothing was trimmed from such a frame. A cell of a grid has its position in the canvas there.
    if (drawn == frame.size)
        frame.offset = {};
}

void readAsepriteMeta(const QString &path, const SpecView &meta, SheetContents &sheet,
                      AnimationList &animations, LoadWarnings &warnings)
{
    const std::vector<SpecView> views = meta["frameTags"].items();
    std::vector<Tag> tags;
    std::ranges::transform(views, std::back_inserter(tags), readJsonTag);
    ExportLayout layout = findExportLayout(sheet.frames, tags);
    if (tagsAreRenumbered(meta, tags, sheet.frames.size(), layout))
        layout.tags = {tags.begin(), tags.end()};

    for (std::size_t i = 0; i < tags.size(); ++i) {
        if (const std::optional<Tag> &tag = layout.tags[i])
            blaming(views[i], [&] { animations.add(*tag, sheet.frames.size()); });
        if (layout.lastSpriteFrame && tags[i].to > *layout.lastSpriteFrame) {
            const QString cause =
                QString("the tag \"%1\" runs to frame %2, but the export ends with frame %3")
                    .arg(tags[i].name, QString::number(tags[i].to), QString::number(*layout.lastSpriteFrame));
            warnings.add(path, views[i], {.cause = cause});
        }
    }
    Budget keys(limits::asepriteParts);
    for (const SpecView &view : meta["slices"].items()) {
        sheet.slices.append(readJsonSlice(view));
        blaming(view, [&] { renumberKeys(sheet.slices.last(), layout.spriteFrames, keys); });
    }
    readCelTexts(meta, layout.spriteFrames, sheet.frames);
}

} // namespace waggle::detail
