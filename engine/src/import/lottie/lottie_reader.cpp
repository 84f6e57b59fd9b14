#include "import/lottie/lottie_reader.h"

#include "core/access.h"
#include "import/lottie/layer_reader.h"
#include "import/lottie/picture_changes.h"
#include "lottie/layer_drawing.h"

namespace waggle::detail::lottie {
namespace {

double numberWithin(const SpecView &value, double least, double most)
{
    if (value.number() < least || value.number() > most)
        value.expected(QString("a number from %1 to %2").arg(least).arg(most, 0, 'f', 0));
    return value.number();
}

double readFrameNumber(const SpecView &value)
{
    return numberWithin(value, -limits::coordinate, limits::coordinate);
}

/// The first marker with a name keeps it.
void readMarkers(const SpecView &list, Model &model)
{
    QSet<QString> taken;
    QList<LottieMarker> points;
    QHash<QString, double> firstPoints;
    for (const SpecView &marker : list.items()) {
        blaming(marker, [&] { limits::lottieMarkers.check(taken.size() + points.size() + 1); });
        const QString name = marker["cm"].as<QString>() ? marker["cm"].text() : QString();
        if (name.trimmed().isEmpty())
            continue;
        const double frame = readFrameNumber(marker["tm"]);
        const double duration = marker["dr"] ? readFrameNumber(marker["dr"]) : 0;
        if (duration <= 0) {
            points.append({name, frame});
            firstPoints.insert(name, firstPoints.value(name, frame));
        } else if (!taken.contains(name)) {
            taken.insert(name);
            model.animations.append({name, frame, frame + duration});
        }
    }
    for (const LottieMarker &point : std::as_const(points)) {
        const bool isStart = point.name.endsWith("Start");
        const QString stem = point.name.chopped(isStart                      ? 5
                                                : point.name.endsWith("End") ? 3
                                                                             : point.name.size());
        if (stem.isEmpty() || !firstPoints.contains(stem + "Start") || !firstPoints.contains(stem + "End")) {
            model.markers.append(point);
        } else if (isStart && !taken.contains(stem)) {
            taken.insert(stem);
            model.animations.append({stem, point.frame, firstPoints.value(stem + "End")});
        }
    }
    std::stable_sort(model.markers.begin(), model.markers.end(),
                     [](const LottieMarker &a, const LottieMarker &b) { return a.frame < b.frame; });
}

/// Refuses a file whose dashes or modifiers are too much work from the start, which no count can tell.
void tryFirstFrame(const Model &model)
{
    constexpr double pixels = 256;
    std::vector<LayerCache> caches;
    try {
        drawFrame(model, {}, model.firstFrame, pixels / std::max(model.size.width(), model.size.height()),
                  caches);
    } catch (Refusal &refusal) {
        refusal.error.place = QString("frame %1").arg(model.firstFrame);
        throw;
    }
}

std::shared_ptr<const Model> readModel(const QString &path, Sources &sources)
{
    Container container(path, sources);
    const Spec json = container.readAnimation();
    const SpecView root(json);
    if (!root["fr"] && !root["op"])
        refuse(R"(not a Lottie file: it has no "fr" and no "op")");
    auto model = std::make_shared<Model>();
    model->path = path;
    model->size = {numberWithin(root["w"], 1, limits::coordinate),
                   numberWithin(root["h"], 1, limits::coordinate)};
    model->fps = numberWithin(root["fr"], 0.01, 10'000);
    model->firstFrame = readFrameNumber(root["ip"]);
    model->lastFrame = numberWithin(root["op"], model->firstFrame, limits::coordinate);
    readMarkers(root["markers"], *model);
    LayerReader(root, *model, container, sources).read();
    model->changes = findPictureChanges(model->compositions);
    tryFirstFrame(*model);
    return model;
}

} // namespace
} // namespace waggle::detail::lottie

namespace waggle::detail {

LottieFile readLottie(const QString &path, Sources &sources)
{
    LottieFile file = Access::make<LottieFile>(lottie::readModel(path, sources));
    if (!file.unsupported().isEmpty())
        sources.warnings().add({.file = path, .cause = "not drawn: " + file.unsupported().join("; ")});
    sources.warnings().report(Topic::Sprite, path);
    return file;
}

} // namespace waggle::detail
