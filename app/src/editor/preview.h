#pragma once

#include "editor/rig.h"
#include "editor/rig_picture.h"
#include "property/parts.h"

#include <waggle/mixer/mixer.h>

namespace waggle::app {

/// Other clips to try the edited one with.
struct TrialBlend {
    QString other{}; ///< Shares a blend space with it.
    double share = 0;
    QString over{}; ///< Plays in a layer above it.
    double weight = 0;
    bool isAdditive = false;

    bool isOn() const { return (share > 0 && !other.isEmpty()) || (weight > 0 && !over.isEmpty()); }
};

/// Poses a rig through a Mixer of its own, and draws it. The scene's clocks stand still, so nothing else
/// moves the parts.
class Preview
{
public:
    struct Clips {
        Clip edited{};
        Clip other{}, over{}; ///< Those of the trial blend.
        Clip unkeyed{};       ///< Holds the values that were changed while auto-key was off.
    };

    Preview(const Scene &scene, QObject &target);

    const QList<Part> &parts() const { return m_parts; }
    /// The index of the part that a track's path reaches, or -1.
    int partAt(const QString &path);
    QQuickItem *root() const { return m_picture.root(); }

    /// Any clip may be null.
    void setClips(const Clips &clips, const TrialBlend &blend);
    void pose(double progress);

    /// The present pose, over faint pictures of the parts in `moving` at some other progresses. Those
    /// alternate between earlier and later ones.
    QImage draw(const PictureView &view, const QList<double> &ghosts, const QList<int> &moving);

private:
    QImage drawWithout(const PictureView &view, const QList<int> &hidden);

    RigPicture m_picture;
    QList<Part> m_parts;
    detail::PartFinder m_finder;
    Mixer m_mixer;
    BlendSpace m_space;
    MixLayer *m_base = m_mixer.addLayer();
    MixLayer *m_over = m_mixer.addLayer();
    MixLayer *m_unkeyed = m_mixer.addLayer();
    double m_progress = 0;
};

} // namespace waggle::app
