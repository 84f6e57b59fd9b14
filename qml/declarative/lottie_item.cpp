#include "declarative/lottie_item.h"

#include "lottie/lottie_data.h"
#include "script/script_engine.h"

#include <QQuickWindow>
#include <QSGImageNode>

namespace waggle::qml {

using detail::LottieData;

namespace {

/// Items that show one picture in one window share its texture. This runs on the render thread.
std::shared_ptr<QSGTexture> sharedTextureOf(const QImage &picture, QQuickWindow &window)
{
    thread_local std::map<std::pair<QQuickWindow *, qint64>, std::weak_ptr<QSGTexture>> textures;
    thread_local size_t tidiesAt = 0;
    if (textures.size() >= tidiesAt) {
        std::erase_if(textures, [](const auto &entry) { return entry.second.expired(); });
        tidiesAt = 2 * textures.size() + 16;
    }
    std::weak_ptr<QSGTexture> &known = textures[{&window, picture.cacheKey()}];
    std::shared_ptr<QSGTexture> texture = known.lock();
    if (!texture) {
        texture.reset(window.createTextureFromImage(
            picture, {QQuickWindow::TextureHasAlphaChannel, QQuickWindow::TextureCanUseAtlas}));
        known = texture;
    }
    return texture;
}

class LottieNode final : public QSGNode
{
public:
    /// Returns false if there is no texture for the picture.
    bool show(const QImage &picture, const QRectF &place, bool isSmooth, QQuickWindow &window)
    {
        const std::shared_ptr<QSGTexture> texture = sharedTextureOf(picture, window);
        if (!texture)
            return false;
        if (!m_image)
            m_image = window.createImageNode();
        m_image->setTexture(texture.get());
        m_image->setSourceRect(picture.rect());
        m_image->setRect(place);
        m_image->setFiltering(isSmooth ? QSGTexture::Linear : QSGTexture::Nearest);
        if (!m_image->parent())
            appendChildNode(m_image);
        m_texture = texture;
        return true;
    }

private:
    QSGImageNode *m_image = nullptr;
    std::shared_ptr<QSGTexture> m_texture;
};

} // namespace

LottieItem::LottieItem(QQuickItem *parent) : QQuickItem(parent), EngineUser(this)
{
    setFlag(ItemHasContents);
    LottiePlayer *player = m_source->player();
    m_players->setLottie(LottieData::of(*player));
    m_source->relayTo(this);
    // These end with m_effects, before the item's own members do.
    connect(player, &LottiePlayer::fileChanged, m_effects, [this, player] {
        const QSizeF natural = player->file().size();
        setImplicitSize(natural.width(), natural.height());
    });
    connect(player, &LottiePlayer::pictureChanged, m_effects, [this] { redraw(); });
    connect(m_effects, &EffectWatch::redrawDue, m_effects, [this] { redraw(); });
    connect(this, &QQuickItem::windowChanged, m_effects, [this] { followWindow(); });
    connect(this, &QQuickItem::smoothChanged, m_effects, [this] { update(); });
    followWindow();
}

LottieItem::~LottieItem()
{
    delete m_effects;
}

void LottieItem::componentComplete()
{
    QQuickItem::componentComplete();
    complete();
    m_source->complete();
}

void LottieItem::attach()
{
    m_players->setWorld(scriptEngine()->engine().world());
}

void LottieItem::setUnscaled(bool unscaled)
{
    if (m_players->setUnscaled(unscaled))
        Q_EMIT unscaledChanged();
}

void LottieItem::connectNotify(const QMetaMethod &signal)
{
    QQuickItem::connectNotify(signal);
    LottieSource::relayTickSignal(this, signal);
}

void LottieItem::geometryChange(const QRectF &geometry, const QRectF &oldGeometry)
{
    if (geometry.size() != oldGeometry.size())
        redraw();
    QQuickItem::geometryChange(geometry, oldGeometry);
}

/// Nothing tells an item that an ancestor's scale or the pixel ratio has changed, so it looks before each
/// frame.
void LottieItem::followWindow()
{
    disconnect(m_eachFrame);
    if (window()) {
        m_eachFrame = connect(window(), &QQuickWindow::afterAnimating, m_effects, [this] {
            if (isVisible() && wantedScale() != m_scale)
                takePicture();
        });
    }
    redraw();
}

void LottieItem::redraw()
{
    LottieData::of(*m_source->player()).setSeen(window() && m_effects->isSeen());
    if (m_effects->mayRedraw())
        polish();
}

/// It goes in steps, so that an animation of `scale` does not start a new size of picture on each frame.
double LottieItem::wantedScale() const
{
    const QTransform toScene = itemTransform(nullptr, nullptr);
    const double scale =
        detail::lottie::scaleOf({toScene.m11(), toScene.m12(), toScene.m21(), toScene.m22()});
    const double doublings = std::log2(std::clamp(scale, 0.25, 64.0)) - 1e-6;
    return window()->effectiveDevicePixelRatio()
           * std::exp2(doublings > 0 ? std::ceil(2 * doublings) / 2 : std::ceil(doublings));
}

void LottieItem::updatePolish()
{
    takePicture();
}

void LottieItem::takePicture()
{
    m_scale = wantedScale();
    const detail::lottie::PlacedPicture placed =
        LottieData::of(*m_source->player())
            .pictureIn(boundingRect(), detail::Affine::scaling(m_scale, m_scale));
    const QRectF place = (placed.toDevice * detail::Affine::scaling(1 / m_scale, 1 / m_scale))
                             .map(QRectF(placed.image.rect()));
    if (placed.image.cacheKey() == m_picture.cacheKey() && place == m_place)
        return;
    m_picture = placed.image;
    m_place = place;
    update();
}

QSGNode *LottieItem::updatePaintNode(QSGNode *oldNode, UpdatePaintNodeData *)
{
    std::unique_ptr<LottieNode> node(oldNode ? static_cast<LottieNode *>(oldNode) : new LottieNode);
    if (m_picture.isNull() || !node->show(m_picture, m_place, smooth(), *window()))
        node.reset();
    m_effects->watch(node.get());
    // If the item is hidden, this has redrawDue() sent as soon as an effect is seen to use it.
    m_effects->mayRedraw();
    return node.release();
}

} // namespace waggle::qml
