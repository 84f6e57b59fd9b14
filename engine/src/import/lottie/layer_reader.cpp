#include "import/lottie/layer_reader.h"

#include "import/lottie/shape_reader.h"

namespace waggle::detail::lottie {
namespace {

enum LayerType {
    PrecompLayer,
    SolidLayer,
    ImageLayer,
    NullLayer,
    ShapeLayer,
    TextLayer,
    AudioLayer,
    CameraLayer = 13
};

/// Some tools write an id as a number.
QString idOf(const SpecView &id)
{
    return id.as<double>() ? QString::number(id.number()) : id.text();
}

SolidContent readSolid(const SpecView &object)
{
    const QColor color(object["sc"].text().left(7));
    if (!color.isValid())
        object["sc"].expected("a colour such as \"#ff8800\"");
    return {{object["sw"].number(), object["sh"].number()}, {color.redF(), color.greenF(), color.blueF()}};
}

/// Whether an effect changes the picture. The others are controls for expressions to read.
bool isDrawnEffect(const SpecView &effect)
{
    constexpr int firstDrawnType = 20;
    const QString name = effect["mn"].as<QString>() ? effect["mn"].text() : QString();
    return (!effect["en"] || isSet(effect["en"]))
           && (choiceOf(effect["ty"], 0) >= firstDrawnType
               || (name.startsWith("ADBE") && !name.endsWith("Control")));
}

/// Follows `next` from each layer, and refuses a cycle or too long a chain.
void checkChains(const Composition &layers, const std::vector<SpecView> &objects, int Layer::*next,
                 const Limit &limit, const QString &relation)
{
    for (int first = 0; first < std::ssize(layers); ++first) {
        int length = 0;
        for (int each = layers[first].*next; each >= 0; each = layers[each].*next) {
            if (each == first)
                objects[first].refuse(
                    QString("the layer is its own %1, directly or through others").arg(relation));
            blaming(objects[first], [&] { limit.check(++length); });
        }
    }
}

} // namespace

LayerReader::LayerReader(const SpecView &root, Model &model, Container &container, Sources &sources)
    : m_root(root), m_model(model), m_container(container), m_sources(sources), m_tracks(root, model),
      m_texts(root, m_tracks), m_images(sources)
{
    for (const SpecView &asset : root["assets"].items()) {
        if (asset["id"])
            m_assets.emplace(idOf(asset["id"]), asset);
    }
}

void LayerReader::read()
{
    readComposition(m_root["layers"]);
    m_model.images = m_images.decode();
}

int LayerReader::readComposition(const SpecView &list)
{
    if (!list)
        list.expected("a list");
    const std::vector<SpecView> objects = list.items();
    blaming(list, [&] { m_layers.spend(std::ssize(objects)); });
    Composition layers;
    layers.reserve(objects.size());
    for (const SpecView &object : objects)
        layers.push_back(readLayer(object));
    link(layers, objects);
    m_extents.push_back(measure(layers, objects));
    m_model.compositions.push_back(std::move(layers));
    return int(m_model.compositions.size()) - 1;
}

Layer LayerReader::readLayer(const SpecView &object)
{
    Layer layer{.name = object["nm"].as<QString>() ? object["nm"].text() : QString(),
                .transform = m_tracks.transform(object["ks"]),
                .in = object["ip"].number(m_model.firstFrame),
                .out = object["op"].number(m_model.lastFrame),
                .isMatte = isSet(object["td"]),
                .blend = m_tracks.blend(object["bm"])};
    layer.transform.followsPath = isSet(object["ao"]);
    // A hidden layer can still be a parent.
    if (isSet(object["hd"]))
        return layer;
    if (std::ranges::any_of(object["ef"].items(), isDrawnEffect))
        m_tracks.noteUnsupported("layer effects");
    if (!object["sy"].items().empty())
        m_tracks.noteUnsupported("layer styles");

    if (choiceOf(object["ty"], NullLayer) == PrecompLayer)
        layer.content = readPrecomp(object);
    m_tracks.recordChangesIn(&layer.changes);
    readContent(layer, object);
    readMasks(layer, object["masksProperties"]);
    m_tracks.recordChangesIn(nullptr);
    layer.changes.merge();
    return layer;
}

void LayerReader::readContent(Layer &layer, const SpecView &object)
{
    switch (const int type = choiceOf(object["ty"], NullLayer)) {
    case PrecompLayer:
    case NullLayer:
        break;
    case SolidLayer:
        layer.content = readSolid(object);
        m_tracks.noteColor(std::get<SolidContent>(layer.content).color);
        break;
    case ImageLayer:
        if (const std::optional<ImageContent> image = readImage(object["refId"]))
            layer.content = *image;
        break;
    case ShapeLayer:
        layer.content = readShapes(object["shapes"], m_tracks);
        break;
    case TextLayer:
        layer.content = m_texts.read(object["t"], layer.changes);
        break;
    default:
        m_tracks.noteUnsupported(type == AudioLayer    ? "audio"
                                 : type == CameraLayer ? "3D layers"
                                                       : QString("layers of type %1").arg(type));
    }
}

void LayerReader::readMasks(Layer &layer, const SpecView &list)
{
    for (const SpecView &object : list.items()) {
        const QString mode = object["mode"].text("a");
        if (mode == "n")
            continue;
        if (m_tracks.point(object["f"]).greatest() > 0)
            m_tracks.noteUnsupported("mask feather");
        // Lighten and darken differ from add and intersect only where two translucent masks overlap.
        layer.masks.push_back({.mode = mode == "s"                  ? Mask::Subtract
                                       : mode == "i" || mode == "d" ? Mask::Intersect
                                       : mode == "f"                ? Mask::Difference
                                                                    : Mask::Add,
                               .isInverted = isSet(object["inv"]),
                               .points = m_tracks.path(object["pt"], object),
                               .opacity = m_tracks.number(object["o"]),
                               .growth = m_tracks.number(object["x"])});
        blaming(object, [&] { limits::lottieMasks.check(std::ssize(layer.masks)); });
    }
}

PrecompContent LayerReader::readPrecomp(const SpecView &object)
{
    const SpecView reference = object["refId"];
    const QString id = idOf(reference);
    if (!m_compositionIndices.contains(id)) {
        if (m_open.contains(id))
            reference.refuse(QString("the composition \"%1\" contains itself").arg(id));
        m_open.append(id);
        blaming(reference, [&] { limits::lottiePrecompDepth.check(m_open.size()); });
        const int index = readComposition(assetNamed(reference)["layers"]);
        m_compositionIndices.insert(id, index);
        m_open.removeLast();
    }
    const double stretch = object["sr"].number(1);
    PrecompContent precomp{.composition = m_compositionIndices.value(id),
                           .size = {object["w"].number(0), object["h"].number(0)},
                           .start = object["st"].number(0),
                           .stretch = stretch == 0 ? 1 : stretch};
    if (object["tm"])
        precomp.remap = m_tracks.number(object["tm"]);
    return precomp;
}

std::optional<ImageContent> LayerReader::readImage(const SpecView &reference)
{
    const QString id = idOf(reference);
    if (const auto known = m_imageContents.constFind(id); known != m_imageContents.cend())
        return *known;
    const SpecView own = assetNamed(reference);
    const SpecView asset = m_tracks.resolved(own);
    std::optional<ImageContent> content;
    blaming(asset["p"], [&] {
        if (const std::optional<ImageList::Source> source = sourceOf(asset)) {
            const ImageList::Entry entry = m_images.add(*source);
            content = {entry.index,
                       {asset["w"].number(own["w"].number(entry.size.width())),
                        asset["h"].number(own["h"].number(entry.size.height()))}};
        }
    });
    return m_imageContents[id] = content;
}

std::optional<ImageList::Source> LayerReader::sourceOf(const SpecView &asset)
{
    const QString name = asset["p"].text();
    if (name.startsWith("data:")) {
        const QByteArray bytes = QByteArray::fromBase64(name.section(',', 1).toLatin1());
        if (bytes.isEmpty())
            refuse("the embedded image is empty");
        return ImageList::Source{.embedded = bytes};
    }
    if (const std::optional<QByteArray> bytes = m_container.readImage(name))
        return ImageList::Source{.embedded = *bytes};
    QString folder = asset["u"].text({});
    if (!folder.isEmpty() && !folder.endsWith('/'))
        folder += '/';
    const QString reference = folder + name;
    if (reference.contains("://") || QString(reference).replace('\\', '/').startsWith("//")) {
        m_tracks.noteUnsupported("images on the network");
        return std::nullopt;
    }
    return ImageList::Source{.path = m_sources.find(m_model.path, reference)};
}

SpecView LayerReader::assetNamed(const SpecView &reference) const
{
    const auto found = m_assets.find(idOf(reference));
    if (found == m_assets.end())
        reference.refuse(QString("there is no asset \"%1\"").arg(idOf(reference).left(40)));
    return found->second;
}

void LayerReader::link(Composition &layers, const std::vector<SpecView> &objects)
{
    std::map<double, int> indices;
    for (int i = 0; i < std::ssize(objects); ++i) {
        if (objects[i]["ind"])
            indices.emplace(objects[i]["ind"].number(), i);
    }
    // Tools leave out layers that they do not export, and keep the references to them.
    const auto find = [&](const SpecView &reference) {
        const auto found = reference ? indices.find(reference.number()) : indices.end();
        return found == indices.end() ? -1 : found->second;
    };
    for (int i = 0; i < std::ssize(objects); ++i) {
        layers[i].parent = find(objects[i]["parent"]);
        if (const int mode = choiceOf(objects[i]["tt"], 0); mode >= 1 && mode <= 4) {
            layers[i].matte = objects[i]["tp"] ? find(objects[i]["tp"]) : i - 1;
            layers[i].matteMode = MatteMode(mode - 1);
        }
    }
    checkChains(layers, objects, &Layer::parent, limits::lottieParents, "parent");
    checkChains(layers, objects, &Layer::matte, limits::lottieMattes, "matte");
}

LayerReader::Extent LayerReader::measure(const Composition &layers,
                                         const std::vector<SpecView> &objects) const
{
    Extent total;
    std::vector<double> items;
    for (size_t i = 0; i < layers.size(); ++i) {
        items.push_back(1 + double(layers[i].masks.size()));
        if (const auto *shapes = std::get_if<ShapeList>(&layers[i].content)) {
            items[i] += countItems(*shapes);
        } else if (const auto *precomp = std::get_if<PrecompContent>(&layers[i].content)) {
            items[i] += m_extents[precomp->composition].items;
            total.depth = std::max(total.depth, m_extents[precomp->composition].depth + 1);
            blaming(objects[i], [&] { limits::lottiePrecompDepth.check(total.depth); });
        }
    }
    for (int i = 0; i < std::ssize(layers); ++i) {
        for (int each = i; each >= 0; each = layers[each].matte)
            total.items += items[each];
        blaming(objects[i], [&] { limits::lottieItems.check(qint64(std::min(total.items, 1e18))); });
    }
    return total;
}

} // namespace waggle::detail::lottie
