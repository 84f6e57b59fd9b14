#pragma once

#include "import/lottie/track_reader.h"

namespace waggle::detail::lottie {

/// Reads the fonts and glyphs of a file, and then its text layers.
class TextReader
{
public:
    TextReader(const SpecView &root, TrackReader &tracks);

    /// `data` is a layer's "t".
    TextContent read(const SpecView &data, Changes &changes);

private:
    TextDocument readDocument(const SpecView &document);
    void addOutlines(QPainterPath &outline, const SpecView &shapes);

    TrackReader &m_tracks;
    QHash<QString, std::shared_ptr<const Font>> m_fonts;
    Budget m_documents{limits::lottieKeys};
};

} // namespace waggle::detail::lottie
