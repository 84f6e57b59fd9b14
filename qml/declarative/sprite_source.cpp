#include "declarative/sprite_source.h"

#include "core/warn_once.h"
#include "import/sheet_layers.h"
#include "script/engine_user.h"
#include "sprite/sprite_data.h"

#include <waggle/import/load.h>

#include <QPointer>

namespace waggle::qml {

using detail::SpriteData;

SpriteSource::SpriteSource(QObject *owner, const EngineUser &user)
    : QObject(owner), m_owner(owner), m_check(user, [this] { warnOfDisagreements(); })
{}

Location SpriteSource::where()
{
    if (!m_where)
        m_where = declaredAt(m_owner);
    return *m_where;
}

void SpriteSource::complete()
{
    m_complete = true;
    m_frameDeclared = m_wantedFrame.has_value();
    if (!m_sourceGiven)
        detail::warn(Topic::Sprite, where(), R"(the sprite has no `source`; give it "" if that comes later)");
    Bridge::of(m_owner)->wrap(&m_sprite); // Tells the sprite its script engine.
    load();
    const QPointer<SpriteSource> alive(this);
    apply();
    if (alive)
        warnOfDisagreements();
}

void SpriteSource::setSource(const QUrl &source)
{
    m_sourceGiven = true;
    if (source != m_source)
        m_played.clear();
    reloadWith(m_source, source);
}

/// The frames and animations of a file are the same whichever layers show, so what is playing goes on.
void SpriteSource::setLayers(const QStringList &layers)
{
    if (std::exchange(m_layers, layers) == layers)
        return;
    if (m_complete)
        load();
    const QPointer<SpriteSource> alive(this);
    if (m_newSheet && m_status == Ready && SpriteData::of(m_sprite).setPictures(*m_newSheet) && alive)
        m_newSheet.reset();
    if (alive)
        applyChange();
}

void SpriteSource::setAnimations(const QJSValue &animations)
{
    m_animations = animations;
    applyChange();
}

void SpriteSource::setAnimation(const QString &name)
{
    m_wanted = name;
    m_played.clear();
    m_warned.clear();
    m_awaitsWanted = false;
    if (!name.isEmpty())
        m_wantedFrameName.clear();
    if (m_sprite.sheet().isNull())
        return;
    SpriteData &playback = SpriteData::of(m_sprite);
    if (playback.table().find(name)) {
        m_sprite.AnimatedSprite::play(name, {}, where());
        return;
    }
    m_awaitsWanted = !name.isEmpty();
    if (m_awaitsWanted)
        m_check.schedule();
    if (name.isEmpty() || playback.autoplays()) {
        const QPointer<SpriteSource> alive(this);
        playback.halt();
        if (alive && m_frameDeclared)
            showWantedFrame();
    }
}

bool SpriteSource::play(const QString &name, const QJSValue &options)
{
    // A sheet that failed to load has been warned of.
    if (m_status == Error && m_sprite.sheet().isNull())
        return false;
    if (SpriteData::of(m_sprite).table().find(name)) {
        m_played = name;
        m_wantedFrameName.clear();
        m_awaitsWanted = false;
    }
    return m_sprite.play(name, options);
}

void SpriteSource::setFrame(int frame)
{
    m_wantedFrame = frame;
    m_wantedFrameName.clear();
    m_sprite.setFrame(frame);
}

void SpriteSource::setFrameName(const QString &name)
{
    m_wantedFrameName = name;
    m_warned.clear();
    if (m_complete && !disagreements().isEmpty())
        m_check.schedule();
    showNamedFrame();
}

void SpriteSource::showNamedFrame()
{
    if (const int index = m_wantedFrameName.isEmpty() ? -1 : m_sprite.sheet().indexOf(m_wantedFrameName);
        index >= 0)
        SpriteData::of(m_sprite).haltOn(index);
}

void SpriteSource::showWantedFrame()
{
    if (m_wantedFrame && m_sprite.clip().isEmpty())
        m_sprite.setFrame(*m_wantedFrame);
}

/// Reads the file. The sprite gets the sheet from apply().
void SpriteSource::load()
{
    m_loadError.clear();
    m_gridMisfits = false;
    m_newSheet.reset();
    if (m_source.isEmpty()) {
        m_newSheet.emplace();
        return;
    }
    // One side is enough for square frames.
    const QSize frameSize(m_frameWidth > 0 ? m_frameWidth : m_frameHeight,
                          m_frameHeight > 0 ? m_frameHeight : m_frameWidth);
    const QUrl url = Bridge::resolve(m_source, m_owner);
    const Result<SpriteSheet> sheet =
        frameSize.isEmpty() ? detail::loadLayers(url, m_layers) : loadGrid(url, frameSize);
    if (sheet) {
        m_newSheet = *sheet;
        m_warned.clear();
        m_mistakesInAnimations->clear();
        return;
    }
    m_loadError = sheet.error().message();
    // If only the frame size is at fault, its binding may be the next to change.
    m_gridMisfits = !frameSize.isEmpty() && loadSheet(url);
    if (!m_gridMisfits)
        detail::warn(Topic::Sprite, where(), m_loadError);
}

void SpriteSource::applyChange()
{
    if (!m_complete) {
        Q_EMIT sourceChanged();
        return;
    }
    const QPointer<SpriteSource> alive(this);
    apply();
    if (alive && !disagreements().isEmpty())
        m_check.schedule();
}

/// Brings the sprite into line with the properties. After an error it stays as it was.
void SpriteSource::apply()
{
    const QPointer<SpriteSource> alive(this);
    const bool hadNewSheet = m_newSheet.has_value();
    const QStringList oldNames = m_sprite.animations();
    const QString error = m_loadError.isEmpty() ? configureSprite() : m_loadError;
    if (!alive)
        return;
    const bool errorChanged = std::exchange(m_error, error) != error;
    m_status = !error.isEmpty() ? Error : m_source.isEmpty() ? Null : Ready;
    Q_EMIT sourceChanged();
    if (alive && (hadNewSheet || errorChanged || m_sprite.animations() != oldNames))
        Q_EMIT statusChanged();
}

/// Returns what is wrong with `animations`, or nothing.
QString SpriteSource::configureSprite()
{
    const Result<detail::AnimationTable> table = readAnimations(m_newSheet.value_or(m_sprite.sheet()));
    if (!table)
        return table.error().message();

    // The name is empty if nothing is to play, and missing if the choice is the sheet's.
    const std::optional<QString> name = !m_wantedFrameName.isEmpty() ? QString()
                                        : m_played.isEmpty()         ? m_wanted
                                                                     : m_played;
    const bool isKnown = name && table->find(*name);
    const bool awaited = std::exchange(m_awaitsWanted, name && !name->isEmpty() && !isKnown);
    const bool isFirstSheet = m_sprite.sheet().isNull();
    const Ref<SpriteData> playback = &SpriteData::of(m_sprite);
    const QPointer<SpriteSource> alive(this);
    if (const std::optional<SpriteSheet> sheet = std::exchange(m_newSheet, std::nullopt)) {
        playback->setSheet(*sheet, *table, name, where());
        if (alive && m_wantedFrame && isFirstSheet)
            m_sprite.setFrame(*m_wantedFrame);
        else if (alive)
            showWantedFrame();
        if (alive)
            showNamedFrame();
    } else {
        playback->setTable(*table, name, where());
        if (alive && awaited && isKnown)
            m_sprite.AnimatedSprite::play(*name, {}, where());
    }
    return {};
}

Result<detail::AnimationTable> SpriteSource::readAnimations(const SpriteSheet &sheet)
{
    QQmlEngine *js = Bridge::of(m_owner)->js();
    if (sheet.isNull() || !js)
        return detail::AnimationTable();
    QJSValue config = js->newObject();
    config.setProperty("animations", m_animations);
    // A binding may give `animations` anew on every frame, with the same mistake each time.
    const detail::WarnOnce once(m_mistakesInAnimations);
    const Result<SpriteConfig> read = ScriptSprite::readConfig(config, sheet, where());
    if (read)
        return detail::AnimationTable(sheet, read->animations);
    detail::warn(Topic::Sprite, where(), read.error().message());
    return read.error();
}

/// Returns the conflicts between two properties that have not been warned of yet.
QStringList SpriteSource::disagreements() const
{
    const detail::AnimationTable &table = SpriteData::of(m_sprite).table();
    QStringList faults = m_status == Ready ? table.faults() : QStringList();
    if (m_gridMisfits)
        faults.append(m_loadError);
    if (m_awaitsWanted && !m_sprite.sheet().isNull())
        faults.append(detail::unknownName("animation", m_played.isEmpty() ? m_wanted.value_or("") : m_played,
                                          table.names()));
    if (m_status == Ready)
        faults += detail::layerFaults(m_sprite.sheet(), m_layers);
    if (m_status == Ready && !m_wantedFrameName.isEmpty() && m_sprite.sheet().indexOf(m_wantedFrameName) < 0)
        faults.append(detail::unknownFrame(m_wantedFrameName, m_sprite.sheet()));
    faults.removeIf([this](const QString &fault) { return m_warned.contains(fault); });
    return faults;
}

void SpriteSource::warnOfDisagreements()
{
    const QStringList faults = disagreements();
    m_warned += faults;
    for (const QString &fault : faults)
        detail::warn(Topic::Sprite, where(), fault);
}

} // namespace waggle::qml
