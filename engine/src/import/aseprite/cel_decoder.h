#pragma once

#include "import/aseprite/document.h"

namespace waggle::detail::ase {

/// Turns a cel's bytes into colours, whatever the colour mode and whether they are pixels or tiles.
class CelDecoder
{
public:
    explicit CelDecoder(const Document &document) : m_document(document) {}

    /// An ARGB32 image. Throws a Refusal.
    QImage decode(const Cel &cel, const QList<QRgb> &palette);

private:
    QByteArray pixelsOf(const CelData &data, const Layer &layer);
    QByteArray pixelsOfTilemap(const CelData &data, quint32 tilesetId);
    const QByteArray &pixelsOfTileset(quint32 id);
    int pixelBytes() const { return int(m_document.colorMode); }

    const Document &m_document;
    std::map<quint32, QByteArray> m_tilesetPixels;
};

} // namespace waggle::detail::ase
