#pragma once

#include "import/images.h"
#include "import/tiled/element.h"

namespace waggle::detail::tiled {

/// Why a file could not be read. It has been noted as a warning, and becomes the error of the load if a
/// visible layer turns out to draw from the file.
using FileFault = std::shared_ptr<const Error>;

/// An image, or the reason why it is empty. An element that names no image has neither.
struct ImageOrFault {
    TileImage image{};
    FileFault fault{};

    bool isNamed() const { return fault || !image.source.isEmpty(); }
};

/// The image of a tileset, a tile or an image layer, less its transparent colour.
ImageOrFault addImage(const Element &owner, ImageList &images, Sources &sources);

/// One image cut into tiles, or a collection of images.
class Tileset
{
public:
    /// A tile's images are empty where they are missing.
    struct Lookup {
        Tile tile{};
        bool exists = true;
        std::optional<int> missingId{}; ///< Its own or that of a frame, if the tileset has no such tile.
        FileFault fault{};
    };

    Tileset(const Element &element, MapGrid::Orientation orientation, ImageList &images, Sources &sources);
    /// Stands in for a tileset that was not read. It has every tile, and no image.
    Tileset(const QString &name, FileFault fault);

    QString name() const { return m_shared.tileset; }
    Lookup find(int id) const;

private:
    /// What the file says about one tile.
    struct Details {
        QString type;
        QVariantMap properties;
        QList<MapShape> shapes;
        ImageOrFault image;
        QList<std::pair<int, int>> frames; ///< Ids and milliseconds.
    };

    static void readDetails(const Element &element, Details &details, const ImageOrFault &image);
    std::optional<ImageOrFault> imageOf(int id) const;

    Tile m_shared; ///< What all of its tiles have in common.
    ImageOrFault m_sheet;
    bool m_isStandIn = false;
    QSize m_tileSize;
    int m_margin = 0;
    int m_spacing = 0;
    QHash<int, Details> m_details;
};

} // namespace waggle::detail::tiled
