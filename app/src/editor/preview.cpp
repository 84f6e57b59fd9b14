#include "editor/preview.h"

#include "viewer/theme.h"

namespace waggle::app {
namespace {

/// Tints `picture` where the ghost shows a part and the present pose does not.
void addGhost(QImage &picture, const QImage &present, const QImage &ghost, const QImage &empty, QColor tint)
{
    if (present.size() != ghost.size() || present.size() != empty.size())
        return;
    const auto row = [](const QImage &image, int y) {
        return reinterpret_cast<const QRgb *>(image.constScanLine(y));
    };
    for (int y = 0; y < picture.height(); ++y) {
        auto *out = reinterpret_cast<QRgb *>(picture.scanLine(y));
        const QRgb *now = row(present, y), *then = row(ghost, y), *behind = row(empty, y);
        for (int x = 0; x < picture.width(); ++x) {
            if (now[x] != behind[x] || then[x] == behind[x])
                continue;
            const auto mixed = [&](int (*part)(QRgb)) {
                return (5 * part(out[x]) + part(then[x]) + 2 * part(tint.rgb())) / 8;
            };
            out[x] = qRgb(mixed(qRed), mixed(qGreen), mixed(qBlue));
        }
    }
}

/// The same clip under a name that is the preview's own, so that two roles can have one clip.
Clip inRole(const QString &role, const Clip &clip)
{
    ClipSpec spec = clip.isNull() ? ClipSpec{.duration = Seconds(1)} : clip.spec();
    spec.loop = Loop::Repeat;
    spec.events.clear();
    return *normalizeClip(role, spec, {});
}

} // namespace

Preview::Preview(const Scene &scene, QObject &target)
    : m_picture(scene, target), m_parts(partsOf(target)), m_finder(detail::Target::of(&target)),
      m_space({{"edited", 0}, {"other", 1}})
{
    m_mixer.setTarget(&target);
    m_base->setBlendSpace(&m_space);
    m_over->setClip("over");
    m_unkeyed->setClip("unkeyed");
    setClips({}, {});
}

int Preview::partAt(const QString &path)
{
    const detail::Ref<detail::Target> found = m_finder.find(path, {});
    for (int i = 0; found && i < m_parts.size(); ++i) {
        if (m_parts[i].object == found->object())
            return i;
    }
    return -1;
}

void Preview::setClips(const Clips &clips, const TrialBlend &blend)
{
    m_mixer.setClips({inRole("edited", clips.edited), inRole("other", clips.other),
                      inRole("over", clips.over), inRole("unkeyed", clips.unkeyed)});
    m_space.setValue(clips.other.isNull() ? 0 : blend.share);
    m_over->setWeight(blend.weight);
    m_over->setAdditive(blend.isAdditive);
}

void Preview::pose(double progress)
{
    m_progress = progress;
    m_base->setProgress(progress);
    m_over->setProgress(progress);
    m_mixer.update({});
}

QImage Preview::drawWithout(const PictureView &view, const QList<int> &hidden)
{
    QList<QPointer<QObject>> shown;
    for (const int index : hidden) {
        if (QObject *object = m_parts[index].object; object && object->property("visible").toBool()) {
            object->setProperty("visible", false);
            shown.append(object);
        }
    }
    QImage image = m_picture.draw(view);
    for (QObject *object : std::as_const(shown)) {
        if (object)
            object->setProperty("visible", true);
    }
    return image;
}

QImage Preview::draw(const PictureView &view, const QList<double> &ghosts, const QList<int> &moving)
{
    const QImage present = m_picture.draw(view);
    QImage picture = present;
    if (ghosts.isEmpty() || moving.isEmpty())
        return picture;
    const QImage empty = drawWithout(view, moving);
    const double now = m_progress;
    m_unkeyed->setWeight(0);
    for (qsizetype i = 0; i < ghosts.size(); ++i) {
        pose(ghosts[i]);
        addGhost(picture, present, m_picture.draw(view), empty, i % 2 == 0 ? theme::marker : theme::accent);
    }
    m_unkeyed->setWeight(1);
    pose(now);
    return picture;
}

} // namespace waggle::app
