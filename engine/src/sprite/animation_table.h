#pragma once

#include <waggle/sprite/animated_sprite.h>

namespace waggle::detail {

/// The seconds for which the frame at this position of an animation shows.
double frameDuration(const Animation &animation, int position, const SpriteSheet &sheet);

/// The warning for a name that no frame of the sheet has.
WAGGLE_EXPORT QString unknownFrame(const QString &name, const SpriteSheet &sheet);

/// The animations that a sprite can play: those of its sheet, amended by the program's.
class WAGGLE_EXPORT AnimationTable
{
public:
    /// The frame that an animation without frames shows. It draws nothing.
    static constexpr int blankFrame = -1;

    AnimationTable() = default;
    AnimationTable(const SpriteSheet &sheet, const QList<Animation> &given);

    /// Null if there is none of that name. An animation that is found has at least one frame.
    const Animation *find(const QString &name) const;
    QStringList names() const;
    /// The one to begin with if the program names none. It may be empty.
    const QString &first() const { return m_first; }
    /// What is wrong with the program's animations, as warnings.
    const QStringList &faults() const { return m_faults; }

private:
    void findNamedFrames(Animation &animation, const SpriteSheet &sheet, QHash<QString, int> &indices);
    void merge(Animation animation, const SpriteSheet &sheet);

    QList<Animation> m_animations;
    QString m_first;
    QStringList m_faults;
};

} // namespace waggle::detail
