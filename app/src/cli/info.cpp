#include "cli/info.h"

#include "core/printable.h"
#include "wording.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include <array>

namespace waggle::app {
namespace {

using Rows = QList<QStringList>;

QJsonObject facts(const SpriteSheet &sheet)
{
    QJsonArray frames;
    for (const Frame &frame : sheet.frames()) {
        frames.append(QJsonObject{{"name", frame.name},
                                  {"width", frame.size.width()},
                                  {"height", frame.size.height()},
                                  {"durationMs", millisecondsOf(frame.duration)}});
    }
    QVariantMap animations; // Unlike QJsonObject it does not move its members on each insertion.
    for (const Animation &animation : sheet.animations()) {
        const QVariantList order(animation.frames.begin(), animation.frames.end());
        animations.insert(animation.name, QVariantMap{{"frames", order}, {"loop", animation.loop}});
    }
    return {{"kind", "sheet"}, {"frames", frames}, {"animations", QJsonObject::fromVariantMap(animations)}};
}

QJsonObject facts(const TileMap &map)
{
    static constexpr std::array types{"tilelayer", "objectgroup", "imagelayer", "group"};
    QJsonArray layers;
    for (const detail::MapLayer &layer : detail::contentsOf(map).layers) {
        layers.append(QJsonObject{{"name", layer.name},
                                  {"type", types.at(std::size_t(layer.kind))},
                                  {"tiles", layer.cells.count()},
                                  {"objects", layer.objectCount}});
    }
    return {{"kind", "map"},
            {"width", map.size().width()},
            {"height", map.size().height()},
            {"tileWidth", map.tileSize().width()},
            {"tileHeight", map.tileSize().height()},
            {"layers", layers}};
}

QJsonObject facts(const QList<Clip> &clips)
{
    QJsonArray all;
    for (const Clip &clip : clips) {
        all.append(QJsonObject{{"name", clip.name()},
                               {"durationMs", millisecondsOf(clip.spec().duration)},
                               {"loop", nameOf(clip.spec().loop)},
                               {"tracks", clip.spec().tracks.size()},
                               {"events", clip.spec().events.size()}});
    }
    return {{"kind", "clips"}, {"clips", all}};
}

QJsonObject facts(const Scene &scene)
{
    return {{"kind", "scene"},
            {"width", scene.size().width()},
            {"height", scene.size().height()},
            {"nodes", scene.nodeCount()}};
}

/// A heading over aligned columns, or nothing if there are no rows.
QString table(const QString &heading, Rows rows)
{
    constexpr qsizetype widest = 40;
    if (rows.isEmpty())
        return {};
    QList<qsizetype> widths(rows.first().size(), 0);
    for (QStringList &row : rows) {
        for (qsizetype i = 0; i < row.size(); ++i) {
            row[i] = detail::printable(row[i]);
            widths[i] = std::clamp(row[i].size(), widths[i], widest);
        }
    }
    QString text = '\n' + heading + '\n';
    for (const QStringList &row : std::as_const(rows)) {
        for (qsizetype i = 0; i < row.size(); ++i)
            text += "  " + row[i].leftJustified(widths[i]);
        while (text.endsWith(' '))
            text.chop(1);
        text += '\n';
    }
    return text;
}

QString tables(const SpriteSheet &sheet)
{
    Rows animations;
    for (const Animation &animation : sheet.animations()) {
        QStringList order;
        for (const int frame : animation.frames)
            order.append(QString::number(frame));
        animations.append({animation.name, animation.loop ? "loop" : "once", order.join(' ')});
    }
    Rows slices;
    for (const Slice &slice : sheet.slices())
        slices.append({slice.name, counted(slice.keys.size(), "key")});
    Rows frames;
    for (const Frame &frame : sheet.frames()) {
        const double duration = millisecondsOf(frame.duration);
        frames.append({QString::number(frames.size()), dimensions(frame.size),
                       duration > 0 ? QString("%1 ms").arg(duration) : QString(), frame.name});
    }
    return table("Animations", animations) + table("Slices", slices) + table("Frames", frames);
}

QString tables(const TileMap &map)
{
    Rows layers;
    std::vector<int> openGroups; // Where each ends.
    for (const detail::MapLayer &layer : detail::contentsOf(map).layers) {
        std::erase(openGroups, layers.size());
        layers.append({QString(2 * std::ssize(openGroups), ' ') + layer.name, summaryOf(layer),
                       layer.visible ? "" : "hidden"});
        openGroups.push_back(layer.end);
    }
    return table("Layers, from back to front", layers);
}

QString tables(const QList<Clip> &clips)
{
    Rows rows;
    for (const Clip &clip : clips) {
        QStringList tracks;
        for (const Track &track : clip.spec().tracks)
            tracks.append(wordsFor(track).first);
        rows.append(
            {clip.name(), summaryOf(clip), counted(clip.spec().events.size(), "event"), tracks.join(", ")});
    }
    return table("Clips", rows);
}

QString tables(const Scene &)
{
    return {};
}

#if WAGGLE_HAS_LOTTIE
QStringList colorNames(const LottieFile &file)
{
    QStringList names;
    for (const QColor &color : file.colors())
        names.append(color.name());
    return names;
}

QJsonObject facts(const LottieFile &file)
{
    QVariantMap animations;
    for (const LottieAnimation &animation : file.animations())
        animations.insert(animation.name, QVariantMap{{"from", animation.from}, {"to", animation.to}});
    QJsonArray events;
    for (const LottieMarker &marker : file.markers())
        events.append(QJsonObject{{"name", marker.name}, {"frame", marker.frame}});
    return {{"kind", "lottie"},
            {"width", file.size().width()},
            {"height", file.size().height()},
            {"fps", file.fps()},
            {"firstFrame", file.firstFrame()},
            {"lastFrame", file.lastFrame()},
            {"animations", QJsonObject::fromVariantMap(animations)},
            {"events", events},
            {"colors", QJsonArray::fromStringList(colorNames(file))},
            {"slots", QJsonArray::fromStringList(file.slotNames())},
            {"unsupported", QJsonArray::fromStringList(file.unsupported())}};
}

QString tables(const LottieFile &file)
{
    const auto oneEach = [](const QStringList &texts) {
        Rows rows;
        for (const QString &text : texts)
            rows.append(QStringList{text});
        return rows;
    };
    Rows animations;
    for (const LottieAnimation &animation : file.animations())
        animations.append(
            {animation.name.trimmed(), QString("%1 to %2").arg(animation.from).arg(animation.to)});
    Rows events;
    for (const LottieMarker &marker : file.markers())
        events.append({marker.name.trimmed(), QString::number(marker.frame)});
    return table("Animations", animations) + table("Events", events)
           + table("Colours", oneEach(colorNames(file))) + table("Slots", oneEach(file.slotNames()))
           + table("Not drawn", oneEach(file.unsupported()));
}
#endif

} // namespace

QString describeAsJson(const Document &document, const QStringList &warnings)
{
    QJsonObject all = std::visit([](const auto &content) { return facts(content); }, document);
    if (!warnings.isEmpty())
        all.insert("warnings", QJsonArray::fromStringList(warnings));
    // Qt leaves the control characters above 126 as they are.
    QStringList lines = QString::fromUtf8(QJsonDocument(all).toJson()).split('\n');
    std::ranges::transform(lines, lines.begin(), detail::printable);
    return lines.join('\n');
}

QString describe(const Document &document, const QStringList &warnings)
{
    Rows rows;
    for (const QString &warning : warnings)
        rows.append(QStringList{warning});
    return summaryOf(document) + '\n'
           + std::visit([](const auto &content) { return tables(content); }, document)
           + table("Warnings", rows);
}

} // namespace waggle::app
