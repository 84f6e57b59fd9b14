#include "declarative/declared_clip_player.h"

#include "runtime/engine_data.h"
#include "script/script_engine.h"

#include <waggle/import/load_clips.h>

#include <QJSValueIterator>

namespace waggle::qml {

DeclaredClipPlayer::DeclaredClipPlayer(QObject *parent) : ClipPlayer(parent), EngineUser(this)
{
    detail::NodeData::of(*m_node).setClipPlayer(*this);
    connect(m_node, &Node2D::paceChanged, this, &DeclaredClipPlayer::unscaledChanged);
    connect(this, &DeclaredClipPlayer::definitionsChanged, this, &DeclaredClipPlayer::define);
    connect(this, &DeclaredClipPlayer::autoPlayChanged, this, &DeclaredClipPlayer::playAutomatically);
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
    for (QObject *child : std::as_const(m_data))
        addSpan(qobject_cast<Span *>(child));
    // A play resets `speed`, so one that was declared is passed on.
    if (!m_autoPlay.isEmpty())
        ClipPlayer::play(m_autoPlay, {.speed = speed() == 1 ? std::nullopt : std::optional(speed())},
                         where());
}

void DeclaredClipPlayer::attach()
{
    detail::dataOf(scriptEngine()->engine())->hostOffstage(*m_node);
    if (m_definedIn != scriptEngine())
        define();
}

/// Adds `source` and `clips` to the engine's clips.
void DeclaredClipPlayer::define()
{
    if (!(m_definedIn = scriptEngine()))
        return;
    if (!m_source.isEmpty()) {
        const Result<QList<Clip>> loaded = loadClips(Bridge::resolve(m_source, this));
        if (loaded)
            m_definedIn->engine().clips().add(*loaded);
        else
            warn(Topic::Clip, loaded.error().message());
    }
    for (QJSValueIterator definition(m_clips); definition.next();) {
        if (const auto error =
                m_definedIn->clips()->tryDefine(definition.name(), definition.value(), where()))
            warn(Topic::Clip, error->message());
    }
}

void DeclaredClipPlayer::playAutomatically()
{
    if (isComplete() && !m_autoPlay.isEmpty())
        ClipPlayer::play(m_autoPlay, {}, where());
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
