#include <waggle/world/lottie_node.h>

#include "lottie/lottie_data.h"
#include "scene/node_data.h"

#include <QPointer>

namespace waggle {
namespace detail {
namespace {

/// The node's Lottie player keeps the time, so this only draws.
class LottieDrawable final : public Drawable
{
public:
    explicit LottieDrawable(const NodeData &node) : m_node(node) {}

    void draw(const Viewport &, const Affine &toDevice, const Tone &tone, DrawList &list) const override
    {
        auto &playback = static_cast<LottieData &>(*m_node.players.lottie());
        const QRectF box({}, m_node.size());
        if (!playback.q || !toDevice.map(box).intersects(QRectF({}, list.size())))
            return;
        const lottie::PlacedPicture picture = playback.pictureIn(box, toDevice);
        list.add(picture.image, picture.image.rect(), picture.toDevice, tone,
                 DrawList::Snap::UnlessStretched);
    }

private:
    const NodeData &m_node;
};

} // namespace

void attachLottie(Node2D &node, LottiePlayer &player)
{
    NodeData &data = NodeData::of(node);
    data.players.setLottie(LottieData::of(player));
    data.ensureExtras().drawable = std::make_unique<LottieDrawable>(data);
    data.markLookChanged();
    data.markPlacementChanged();
    QObject::connect(&player, &LottiePlayer::fileChanged, &node, [&node, &player] {
        const Ref<NodeData> keep = &NodeData::of(node);
        if (!player.file().isNull())
            keep->adoptSize(player.file().size());
    });
}

} // namespace detail

LottiePlayer *showLottie(Node2D &node, const LottieFile &file, const LottieConfig &config, Location where)
{
    detail::NodeData &data = detail::NodeData::of(node);
    QPointer<LottiePlayer> player =
        data.players.lottie() ? static_cast<LottiePlayer *>(data.players.lottie()->q) : nullptr;
    if (!player) {
        player = new LottiePlayer({}, {}, &node, where);
        detail::attachLottie(node, *player);
    } else if (!dynamic_cast<detail::LottieDrawable *>(data.drawable())) {
        data.ensureExtras().drawable = std::make_unique<detail::LottieDrawable>(data);
    }
    node.setSprite(nullptr);
    if (player)
        player->setFile(file, config, where);
    return player;
}

} // namespace waggle
