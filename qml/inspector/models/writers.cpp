#include "models/writers.h"

#include "models/words.h"
#include "runtime/engine_data.h"
#include "scene/node_data.h"
#include "tween/external_motion.h"

namespace waggle::inspector {
namespace {

/// A track may call a node's field by another name, and an attribute by its bare one.
QString propertyOfTrack(detail::Target &target, const Key &track)
{
    const QMetaObject &type = *target.object()->metaObject();
    const QString name = track.name();
    if (!qobject_cast<Node2D *>(target.object()) || name.contains('.')
        || type.indexOfProperty(name.toUtf8()) >= 0)
        return name;
    QString why;
    const int field = target.resolveTrack(track, why).field();
    // A node's first properties are its fields, in order.
    return field < 0 ? "attrs." + name
                     : type.property(Node2D::staticMetaObject.propertyOffset() + field).name();
}

} // namespace

QHash<QString, QString> writersOf(detail::Target &target, const detail::EngineData *engine)
{
    QHash<QString, QString> writers;
    const auto note = [&writers](const QString &path, const QString &writer) {
        constexpr int longest = 120;
        QString &names = writers[path.startsWith(u"attrs.") ? path : path.section('.', 0, 0)];
        if (names.size() < longest)
            names += (names.isEmpty() ? "" : " and ") + writer;
    };
    const auto noteMotion = [&](const detail::Motion &motion) {
        const bool paused = motion.state() == detail::Motion::State::Paused;
        for (const detail::KeyData *key : motion.writes(target.identity()))
            note(key->name, (paused ? "paused " : "") + words::motion(motion));
    };
    for (const detail::Claim *claim = target.identity().claims; claim; claim = claim->next)
        noteMotion(*claim->motion);
    if (engine) {
        // What Qt Quick has started makes no claims.
        engine->clock().motions.until([&](const detail::Motion &motion) {
            if (dynamic_cast<const detail::ExternalMotion *>(&motion))
                noteMotion(motion);
            return false;
        });
    }
    for (const ClipPlayer *player : target.object()->findChildren<ClipPlayer *>(Qt::FindDirectChildrenOnly)) {
        const detail::ClipPlayerData &clip = detail::ClipPlayerData::of(*player);
        if (!clip.isPlaying() || clip.target != target.object())
            continue;
        for (const Track &track : clip.current().spec().tracks) {
            if (const auto *keyed = std::get_if<PropertyTrack>(&track))
                note(propertyOfTrack(target, keyed->property),
                     QString("clip \"%1\"").arg(clip.current().name()));
        }
    }
    return writers;
}

} // namespace waggle::inspector
