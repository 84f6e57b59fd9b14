#include "declarative/declared_clip_player.h"

#include "declarative/declared_clips.h"
#include "declarative/sprite_source.h"
#include "script/convert.h"
#include "script/script_engine.h"

namespace waggle::qml {

DeclaredClipPlayer::DeclaredClipPlayer(QObject *parent)
    : ClipPlayer(parent), EngineUser(this), m_missingClip(*this, [this] {
          if (m_autoPlayWaits)
              playAutomatically();
      })
{
    m_players->setClip(detail::ClipPlayerData::of(*this));
    connect(this, &DeclaredClipPlayer::definitionsChanged, this, &DeclaredClipPlayer::define);
    connect(this, &DeclaredClipPlayer::autoPlayChanged, this, &DeclaredClipPlayer::followAutoPlay);
    connect(this, &DeclaredClipPlayer::definitionsChanged, this, &DeclaredClipPlayer::correctAutoPlay);
    connect(this, &DeclaredClipPlayer::targetChanged, this, &DeclaredClipPlayer::correctAutoPlay);
}

void DeclaredClipPlayer::setUnscaled(bool unscaled)
{
    if (m_players->setUnscaled(unscaled))
        Q_EMIT unscaledChanged();
}

void DeclaredClipPlayer::setClips(const QJSValue &clips)
{
    m_clips = clips;
    Q_EMIT definitionsChanged();
}

void DeclaredClipPlayer::componentComplete()
{
    if (!target())
        setTarget(parent());
    complete();
    for (const QPointer<QObject> &child : m_data.objects())
        addSpan(qobject_cast<Span *>(child));
    // A play resets `speed`, so one that was declared is passed on.
    const auto play = [this] {
        const QPointer<DeclaredClipPlayer> alive(this);
        playAutomatically(speed() == 1 ? std::nullopt : std::optional(speed()));
        if (alive && m_declaredTime)
            ClipPlayer::seek(*m_declaredTime);
        if (alive && m_declaredProgress)
            setProgress(*m_declaredProgress);
    };
    // A frame track counts the frames of its target's sheet, which may be still to load.
    const auto *source =
        target() ? target()->findChild<SpriteSource *>({}, Qt::FindDirectChildrenOnly) : nullptr;
    if (source && !source->isComplete())
        connect(source, &SpriteSource::statusChanged, this, play, Qt::SingleShotConnection);
    else
        play();
}

// A place that is declared comes before `autoPlay` has started its clip.

void DeclaredClipPlayer::setMilliseconds(double time)
{
    if (isComplete())
        ClipPlayer::seek(Seconds(time / 1000));
    else
        m_declaredTime = Seconds(time / 1000);
}

void DeclaredClipPlayer::setDeclaredProgress(double progress)
{
    if (isComplete())
        setProgress(progress);
    else
        m_declaredProgress = progress;
}

void DeclaredClipPlayer::seek(const QJSValue &time)
{
    if (const std::optional<Seconds> moment = toClipTime(time))
        ClipPlayer::seek(*moment);
}

void DeclaredClipPlayer::attach()
{
    m_players->setWorld(scriptEngine()->engine().world());
    if (m_definedIn != scriptEngine())
        define();
}

/// Makes `source` and `clips` this player's own clips, and adds them to the engine's.
void DeclaredClipPlayer::define()
{
    if (!(m_definedIn = scriptEngine()))
        return;
    const QUrl file = m_source.isEmpty() ? QUrl() : Bridge::resolve(m_source, this);
    detail::ClipPlayerData::of(*this).sources.own = defineOwnClips(*m_definedIn, file, m_clips, where());
}

void DeclaredClipPlayer::playAutomatically(std::optional<double> speed)
{
    m_autoPlayWaits = false;
    const QPointer<DeclaredClipPlayer> alive(this);
    if (!m_autoPlay.isEmpty() && ClipPlayer::play(m_autoPlay, {.speed = speed}, where()) && alive)
        m_autoRun.emplace(Playable::d->runs);
}

// Bindings that share a cause change one by one, so `autoPlay` may change ahead of its clips and its target.

void DeclaredClipPlayer::followAutoPlay()
{
    if (!isComplete())
        return;
    m_autoPlayWaits =
        !m_autoPlay.isEmpty() && detail::ClipPlayerData::of(*this).sources.get(m_autoPlay).isNull();
    if (m_autoPlayWaits)
        m_missingClip.schedule();
    else
        playAutomatically();
}

void DeclaredClipPlayer::correctAutoPlay()
{
    const detail::ClipPlayerData &playback = detail::ClipPlayerData::of(*this);
    const bool isUnplayed = m_autoRun && m_autoRun->goesOn() && isPlaying() && !isPaused() && progress() == 0;
    if (m_autoPlayWaits) {
        followAutoPlay();
    } else if (isUnplayed && !playback.sources.get(m_autoPlay).isNull()) {
        const QPointer<DeclaredClipPlayer> alive(this);
        ClipPlayer::play(m_autoPlay, {.speed = speed(), .restart = true}, where());
        if (alive)
            m_autoRun.emplace(Playable::d->runs);
    }
}

bool DeclaredClipPlayer::play(const QString &name, const QJSValue &options)
{
    const Ref<Vault> vault = new Vault(Bridge::of(this));
    const auto arguments = [bridge = Ref(&vault->bridge()), subject = QPointer(target())] {
        return QJSValueList{bridge->wrap(subject)};
    };
    const Reader reader{*vault, vault->bridge().caller(), arguments};
    return ClipPlayer::play(name, readOptions<ClipOptions>(options, reader), reader.where);
}

} // namespace waggle::qml
