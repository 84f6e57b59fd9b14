#pragma once

#include "import/aseprite/byte_reader.h"

#include <QRgb>

namespace waggle::detail::ase {

/// The colours of an indexed sprite, as the palette chunks so far have left them.
class Palette
{
public:
    void read(ByteReader in);
    /// A chunk of the older kinds, whose channels go up to `brightest`. It is ignored after one of the new
    /// kind.
    void readOld(ByteReader in, int brightest);

    const QList<QRgb> &colors() const { return m_colors; }

private:
    static constexpr int size = 256; ///< A palette may be longer, but a pixel's index is one byte.

    QList<QRgb> m_colors = QList<QRgb>(size, 0);
    bool m_hasNewChunk = false;
};

} // namespace waggle::detail::ase
