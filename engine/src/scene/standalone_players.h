#pragma once

#include "scene/player_set.h"

#include <waggle/world/world.h>

namespace waggle::detail {

/// The players of something that is in no picture of the world: an item, a widget or a ClipPlayer. It is a
/// child of that owner, and ends its players when it is deleted.
class WAGGLE_EXPORT StandalonePlayers final : public QObject, public PlayerSet
{
public:
    explicit StandalonePlayers(QObject *owner);
    ~StandalonePlayers() override;

    /// Has the engine of this world tick the players.
    void setWorld(const World &world);
    bool isUnscaled() const { return m_unscaled; }
    /// Returns whether that was a change.
    bool setUnscaled(bool unscaled);

    QObject *object() const override { return parent(); }
    quint64 creationNumber() const override { return m_creationNumber; }
    void pictureChanged(bool resized) override;

    /// Called with each new size of the sprite's box, unless that is empty.
    std::function<void(QSizeF)> onResized;

private:
    WorldData *world() const override;
    Work ownWork() const override;

    Ref<WorldData> m_world;
    quint64 m_creationNumber = nextCreationNumber();
    bool m_unscaled = false;
};

} // namespace waggle::detail
