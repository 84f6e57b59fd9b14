#pragma once

#include "import/sources.h"

struct zip;

namespace waggle::detail::lottie {

/// The file that holds an animation: plain JSON, JSON in gzip, or a dotLottie archive. Its first bytes tell
/// which. Everything throws a Refusal.
class Container
{
public:
    Container(const QString &path, Sources &sources);

    /// The first, if there are several.
    Spec readAnimation();
    /// Nothing unless this is an archive with such an image.
    std::optional<QByteArray> readImage(const QString &name);

private:
    void openArchive();
    std::optional<QByteArray> unpack(const QString &name, Budget &bytes);
    Spec readFirstOfManifest();

    QByteArray m_bytes;
    std::unique_ptr<zip, void (*)(zip *)> m_archive;
    Budget m_textBytes{limits::textBytes};
    Budget m_imageBytes{limits::fileBytes};
    Budget m_jsonValues{limits::jsonValues};
};

} // namespace waggle::detail::lottie
