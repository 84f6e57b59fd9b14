#pragma once

#include "import/images.h"
#include "import/lottie/container.h"
#include "import/lottie/text_reader.h"

namespace waggle::detail::lottie {

/// Reads the layers of a file, and the assets that they use, into its model.
class LayerReader
{
public:
    LayerReader(const SpecView &root, Model &model, Container &container, Sources &sources);

    void read();

private:
    /// What a composition or a layer comes to with all that it uses.
    struct Extent {
        double items = 0;
        int depth = 0;
    };

    int readComposition(const SpecView &list);
    Layer readLayer(const SpecView &object);
    void readContent(Layer &layer, const SpecView &object);
    void readMasks(Layer &layer, const SpecView &list);
    PrecompContent readPrecomp(const SpecView &object);
    std::optional<ImageContent> readImage(const SpecView &reference);
    std::optional<ImageList::Source> sourceOf(const SpecView &asset);
    SpecView assetNamed(const SpecView &reference) const;
    void link(Composition &layers, const std::vector<SpecView> &objects);
    Extent measure(const Composition &layers, const std::vector<SpecView> &objects) const;

    SpecView m_root;
    Model &m_model;
    Container &m_container;
    Sources &m_sources;
    TrackReader m_tracks;
    TextReader m_texts;
    ImageList m_images;
    std::map<QString, SpecView> m_assets;
    QHash<QString, int> m_compositionIndices;
    QHash<QString, std::optional<ImageContent>> m_imageContents;
    QStringList m_open;            ///< The precompositions that are being read.
    std::vector<Extent> m_extents; ///< For each composition.
    Budget m_layers{limits::layers};
};

} // namespace waggle::detail::lottie
