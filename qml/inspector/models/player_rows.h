#pragma once

#include "models/rows.h"

#include <waggle/time/playable.h>

#include <QPointer>

namespace waggle::inspector {

struct PlayerRow {
    QPointer<Playable> player;
    QString title;   ///< `Layer 2, additive, weight 0.5`
    QString playing; ///< `walk 60%, run 40%`
    double progress = 0;
    Rows::Id id() const { return Rows::Id(player.data()); }
};

/// What plays on the selected object: its sprite, its clip, and the layers of its mixers.
class PlayerRows : public RowsOf<PlayerRow>
{
public:
    explicit PlayerRows(QObject *parent);

    /// Leaves out a sprite or a clip player that plays nothing.
    void show(const QList<Playable *> &players);
    /// It may run user code.
    void scrub(int row, double progress) const;
};

} // namespace waggle::inspector
