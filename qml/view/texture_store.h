#pragma once

#include <QImage>
#include <QSGTexture>

#include <map>
#include <memory>

class QQuickWindow;

namespace waggle::qml {

/// The textures that one view has made of sheets' pages. It lives on the render thread.
class TextureStore
{
public:
    /// The texture of this part of a page, which is uploaded the first time that it is asked for.
    QSGTexture *textureOf(const QImage &page, const QRect &part, QQuickWindow &window);
    /// Ends a picture. Frees the textures of pages that no sheet has any more, and those long out of view.
    void endPicture();

private:
    struct Upload {
        std::shared_ptr<const QImage> page;
        std::unique_ptr<QSGTexture> texture;
        quint64 lastShown = 0;
    };

    /// By the page's cache key and the part's corner.
    std::map<std::tuple<qint64, int, int>, Upload> m_uploads;
    quint64 m_picture = 0;
};

} // namespace waggle::qml
