#pragma once

#include "import/images.h"
#include "import/tiled/element.h"

namespace waggle::detail::tiled {

/// The image of a tileset, a tile or an image layer, less its transparent colour. Empty if it has none.
TileImage addImage(const Element &owner, ImageList &images);

/// One image cut into tiles, or a collection of images.
class Tileset
{
public:
    Tileset(const Element &element, MapGrid::Orientation orientation, ImageList &images);

    /// Throws a Refusal if there is no such tile, or none for a frame of its animation.
    Tile tile(int id) const;

private:
    /// What the file says about one tile.
    struct Details {
        QString type;
        QVariantMap properties;
        TileImage image;
        QList<std::pair<int, int>> frames; ///< Ids and milliseconds.
    };

    static void readDetails(const Element &element, Details &details, ImageList &images);
    TileImage imageOf(int id) const;

    Tile m_shared; ///< What all of its tiles have in common.
    TileImage m_sheet;
    QSize m_tileSize;
    int m_margin = 0;
    int m_spacing = 0;
    QHash<int, Details> m_details;
};

} // namespace waggle::detail::tiled
