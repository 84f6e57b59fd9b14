#include "models/player_rows.h"

#include <waggle/clip/clip_player.h>
#include <waggle/mixer/mixer.h>

namespace waggle::inspector {
namespace {

QString titleOf(const MixLayer &layer)
{
    const auto *mixer = qobject_cast<Mixer *>(layer.parent());
    QStringList parts{QString("Layer %1").arg(mixer ? mixer->layers().indexOf(&layer) + 1 : 1)};
    if (!layer.objectName().isEmpty())
        parts.first() += ' ' + layer.objectName();
    if (layer.isAdditive())
        parts << "additive";
    if (layer.weight() != 1)
        parts << "weight " + QString::number(layer.weight(), 'g', 2);
    if (!layer.mask().isEmpty())
        parts << "on " + layer.mask().join(" and ");
    return parts.join(", ");
}

/// The largest first.
QString sharesOf(const MixLayer &layer)
{
    const QVariantMap shares = layer.shares();
    QStringList names = shares.keys();
    std::ranges::sort(names, std::greater(), [&](const QString &name) { return shares[name].toDouble(); });
    for (QString &name : names) {
        const int percent = qRound(shares[name].toDouble() * 100);
        name = (name.isEmpty() ? "nothing" : name) + (percent < 100 ? QString(" %1%").arg(percent) : "");
    }
    return names.join(", ");
}

} // namespace

PlayerRows::PlayerRows(QObject *parent)
    : RowsOf(
        parent,
        {{"title", &PlayerRow::title}, {"playing", &PlayerRow::playing}, {"share", &PlayerRow::progress}})
{}

void PlayerRows::show(const QList<Playable *> &players)
{
    std::vector<PlayerRow> rows;
    for (Playable *player : players) {
        const double progress = player->property("progress").toDouble();
        if (const auto *layer = qobject_cast<MixLayer *>(player))
            rows.push_back({player, titleOf(*layer), sharesOf(*layer), progress});
        else if (!player->clip().isEmpty())
            rows.push_back({player, qobject_cast<ClipPlayer *>(player) ? "Clip" : "Animation",
                            player->clip() + (player->isFinished() ? ", finished" : ""), progress});
    }
    publish(std::move(rows));
}

void PlayerRows::scrub(int row, double progress) const
{
    if (Playable *player = at(row) ? at(row)->player.data() : nullptr)
        player->setProperty("progress", std::clamp(progress, 0.0, 1.0));
}

} // namespace waggle::inspector
