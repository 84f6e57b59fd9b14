#include "editor/edit_session.h"

#include "core/warn_once.h"
#include "core/warning_mute.h"
#include "editor/key_edits.h"
#include "import/clip_writer.h"

namespace waggle::app {
namespace {

bool isHeld(const QVariant &value)
{
    return value.typeId() == QMetaType::Bool || value.typeId() == QMetaType::QString;
}

/// A number is rounded, so that the file stays readable.
Spec specOfValue(const QVariant &value, bool holds)
{
    if (isHeld(value))
        return value.typeId() == QMetaType::Bool ? Spec{value.toBool()} : Spec{value.toString()};
    Quantity quantity = Quantity::fromVariant(value).value_or(Quantity());
    if (quantity.kind == Quantity::Kind::Number)
        quantity.parts[0] = std::round(quantity.parts[0] * 1e4) / 1e4 + 0.0;
    return detail::specOfQuantity(quantity, holds);
}

/// Not valid if no track could hold it. A track's name may be a synonym, or an attribute of a node.
QVariant valueOf(QObject &part, const QString &property)
{
    QString why;
    const detail::Channel channel = detail::Target::of(&part)->resolveTrack(property, why);
    const QVariant value = channel ? channel.get() : QVariant();
    return isHeld(value) || Quantity::fromVariant(value) ? value : QVariant();
}

} // namespace

EditSession::EditSession()
{
    connect(&m_document, &ClipDocument::changed, this, &EditSession::refresh);
    m_ticker.setTimerType(Qt::PreciseTimer);
    m_ticker.setInterval(16);
    connect(&m_ticker, &QTimer::timeout, this,
            [this] { play(Seconds(double(m_sinceTick.restart()) / 1000)); });
}

EditSession::~EditSession() = default;

void EditSession::setRig(const Scene &scene, QObject &target)
{
    const QString path = m_preview ? parts()[m_part].path : QString();
    m_preview = std::make_unique<Preview>(scene, target);
    m_unkeyed.clear();
    m_rests.clear();
    const auto same = std::ranges::find(parts(), path, &Part::path);
    m_part = same == parts().end() ? 0 : int(same - parts().begin());
    Q_EMIT rigChanged();
    refresh();
}

void EditSession::changeSettings(const std::function<void(Settings &)> &change)
{
    change(m_settings);
    refresh();
}

void EditSession::refresh()
{
    if (!m_preview)
        return;
    const EditedClips &file = m_document.file();
    if (std::exchange(m_shownClip, clip() ? clip()->name : QString()) != m_shownClip)
        m_unkeyed.clear();
    const detail::WarnOnce once(m_document.warnings());
    const auto read = [&file](int index) {
        const detail::WarningMute mute; // Those of the file were given when it was read.
        const Result<Clip> found =
            index >= 0 && index < file.clips.size() ? file.read(file.clips[index]) : Clip();
        return found ? *found : Clip();
    };
    const TrialBlend &blend = m_settings.blend;
    m_preview->setClips(
        {read(file.current), read(file.indexOf(blend.other)), read(file.indexOf(blend.over)), unkeyedClip()},
        blend);
    showTime(m_time);
    Q_EMIT changed();
}

// Parts

void EditSession::selectPart(int index)
{
    if (index < 0 || index >= parts().size() || std::exchange(m_part, index) == index)
        return;
    Q_EMIT poseChanged();
    Q_EMIT changed();
}

int EditSession::partOfRow(int row) const
{
    const detail::WarnOnce once(m_document.warnings());
    return clip() && row >= 0 && row < clip()->rowEnd() ? m_preview->partAt(clip()->tracks[row].target())
                                                        : -1;
}

/// Of two tracks for one property, the later one wins.
int EditSession::rowIn(const EditedClip &clip, int part, const QString &property) const
{
    const detail::WarnOnce once(m_document.warnings());
    for (int row = clip.rowEnd() - 1; row >= 0 && parts()[part].object; --row) {
        const EditedTrack &track = clip.tracks[row];
        if (m_preview->partAt(track.target()) == part
            && isSameProperty(*parts()[part].object, track.property(), property))
            return row;
    }
    return -1;
}

QImage EditSession::draw(const PictureView &view)
{
    QList<double> ghosts;
    QList<int> moving;
    if (m_settings.onionSkin && clip() && !isPlaying()) {
        const double step = std::max(m_settings.snap, duration() / 12) / duration();
        for (const int steps : {-2, 2, -1, 1})
            ghosts.append(clipPhase(m_time / duration() + steps * step, clip()->loop()));
        for (int row = 0; row < clip()->rowEnd(); ++row)
            moving.append(partOfRow(row));
        moving.removeAll(-1);
    }
    const detail::WarnOnce once(m_document.warnings());
    return m_preview->draw(view, ghosts, moving);
}

// The playhead

void EditSession::showTime(double time)
{
    m_time = std::clamp(time, 0.0, duration());
    const detail::WarnOnce once(m_document.warnings());
    m_preview->pose(m_time / duration());
    Q_EMIT poseChanged();
}

void EditSession::setTime(double time)
{
    m_ticker.stop();
    m_time = time;
    dropUnkeyed();
}

double EditSession::snapped(double time) const
{
    const double step = std::max(m_settings.snap, 1.0);
    const double nearest = std::round(time / step) * step;
    return std::abs(time - duration()) < std::abs(time - nearest) ? duration()
                                                                  : std::clamp(nearest, 0.0, duration());
}

void EditSession::stepTime(int steps)
{
    const double step = m_settings.snap > 0 ? m_settings.snap : 10;
    const double from = steps > 0 ? std::floor(m_time / step + 1e-6) : std::ceil(m_time / step - 1e-6);
    setTime((from + steps) * step);
}

void EditSession::goToMark(int direction)
{
    double nearest = direction > 0 ? duration() : 0;
    for (int row = EditedClip::eventRow; clip() && row < clip()->rowEnd(); ++row) {
        for (const Mark &mark : clip()->marksOf(row)) {
            if (!mark.isAt(m_time) && (mark.time - m_time) * direction > 0
                && (nearest - mark.time) * direction > 0)
                nearest = mark.time;
        }
    }
    setTime(nearest);
}

void EditSession::setPlaying(bool plays)
{
    if (!plays || !clip())
        return setTime(isPlaying() ? snapped(m_time) : m_time);
    m_played = m_time < duration() ? m_time / duration() : 0;
    m_sinceTick.start();
    m_ticker.start();
    dropUnkeyed();
}

void EditSession::play(Seconds dt)
{
    if (!clip())
        return setPlaying(false);
    m_played += dt.count() * 1000 * clip()->json.get(u"speed", 1.0) / duration();
    if (!m_settings.loops && m_played >= 1)
        return setTime(duration());
    showTime(clipPhase(m_played, clip()->loop() == Loop::PingPong ? Loop::PingPong : Loop::Repeat)
             * duration());
}

// Posing

/// A property that the clip does not key is at rest, until the editor first sets it.
void EditSession::noteRest(const QString &property)
{
    if (!m_rests.contains({m_part, property}) && rowOf(property) < 0)
        m_rests.insert({m_part, property}, valueOf(*partObject(), property));
}

void EditSession::pose(const QString &title, const Values &values)
{
    if (!canPose())
        return;
    if (isPlaying())
        setPlaying(false);
    QList<PartValue> changes;
    for (const auto &[property, value] : values) {
        noteRest(property);
        changes.append({m_part, property, value});
    }
    if (m_settings.autoKey)
        return setKeys(title, changes);
    m_unkeyed.removeIf([&](const PartValue &old) {
        return old.part == m_part && std::ranges::count(changes, old.property, &PartValue::property) > 0;
    });
    m_unkeyed += changes;
    refresh();
}

void EditSession::key(const QStringList &properties)
{
    if (!canPose())
        return;
    if (isPlaying())
        setPlaying(false);
    QList<PartValue> values;
    for (const QString &property : properties) {
        const QVariant value = valueOf(*partObject(), property);
        if (!value.isValid()) {
            Q_EMIT m_document.refused(
                tr("%1 has no value \"%2\" that a key can hold").arg(parts()[m_part].name, property));
            return;
        }
        noteRest(property);
        values.append({m_part, property, value});
    }
    setKeys(tr("Add Keys"), values);
}

void EditSession::keyPose()
{
    if (!canPose())
        return;
    if (hasUnkeyed())
        return setKeys(tr("Add Keys"), QList(m_unkeyed));
    QStringList properties;
    for (int row = 0; row < clip()->rowEnd(); ++row) {
        if (partOfRow(row) == m_part && !clip()->tracks[row].property().isEmpty())
            properties.append(clip()->tracks[row].property());
    }
    key(properties.isEmpty() ? QStringList{"x", "y", PoseNames::of(*partObject()).angle} : properties);
}

/// A new track also gets the rest value at the start, and in a clip that repeats at the end too, so that its
/// first key makes a motion.
void EditSession::setKeys(const QString &title, const QList<PartValue> &values)
{
    m_unkeyed.removeIf([&](const PartValue &old) {
        return std::ranges::any_of(values, [&](const PartValue &each) {
            return each.part == old.part && each.property == old.property;
        });
    });
    m_document.edit(title, [&](EditedClips &file) {
        for (const auto &[part, property, value] : values) {
            if (rowIn(*file.clip(), part, property) >= 0)
                continue;
            const int row = addTrack(file, parts()[part].path, property, isHeld(value));
            const Spec rest = specOfValue(m_rests.value({part, property}, value), isHeld(value));
            setKey(file, row, 0, rest);
            if (file.clip()->loop() == Loop::Repeat)
                setKey(file, row, duration(), rest);
        }
        selectNone(file.clips[file.current]);
        for (const auto &[part, property, value] : values) {
            if (const int row = rowIn(*file.clip(), part, property); row >= 0)
                setKey(file, row, m_time, specOfValue(value, file.clip()->tracks[row].holds()));
        }
    });
}

void EditSession::addEvent()
{
    m_document.editClip(tr("Add Event"), [this](EditedClip &clip) {
        selectNone(clip);
        app::addEvent(clip, snapped(m_time), "event");
    });
    Q_EMIT eventAdded();
}

Clip EditSession::unkeyedClip() const
{
    ClipSpec spec{.duration = Seconds(1)};
    for (const auto &[part, property, value] : m_unkeyed) {
        const Keyframe key = isHeld(value)
                                 ? Keyframe{.held = value}
                                 : Keyframe{.value = Quantity::fromVariant(value).value_or(Quantity())};
        spec.tracks.append(PropertyTrack{property, {key}, parts()[part].path});
    }
    const Result<Clip> made = normalizeClip("unkeyed", spec, {});
    return made ? *made : Clip();
}

void EditSession::dropUnkeyed()
{
    m_unkeyed.clear();
    refresh();
}

} // namespace waggle::app
