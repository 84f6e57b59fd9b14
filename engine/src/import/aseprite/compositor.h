#pragma once

#include "import/aseprite/cel_decoder.h"

#include <span>

namespace waggle::detail::ase {

/// An ARGB32 image at a place on the canvas. It is null if nothing is drawn.
struct Picture {
    QImage image;
    QPoint position;
};

/// Flattens the layers of a frame.
class Compositor
{
public:
    /// Throws a Refusal if flattening every frame would be past the limits.
    explicit Compositor(const Document &document);

    Picture flatten(const Frame &frame);

private:
    using Cels = std::span<const Cel *const>;

    /// One thing to blend: a cel, or all the cels of a group that is composited apart.
    struct Item {
        int layer;
        int zIndex;
        Cels cels;

        bool isGroup() const { return cels.front()->layer != layer; }
    };

    std::vector<const Cel *> drawnCels(const Frame &frame) const;
    QRect extentOf(Cels cels) const;
    std::vector<Item> itemsIn(int group, Cels cels) const;
    qint64 workFor(int group, Cels cels, const Budget &pixels) const;
    Picture flatten(int group, Cels cels, const QList<QRgb> &palette);
    BlendMode blendModeOf(const Layer &layer) const;

    const Document &m_document;
    CelDecoder m_decoder;
};

} // namespace waggle::detail::ase
