#include "declarative/sprite_source.h"

#include "script/convert.h"

#include <waggle/import/load.h>

#include <QPointer>
#include <QQmlContext>

namespace waggle::qml {

SpriteSource::SpriteSource(QObject *owner) : QObject(owner), m_owner(owner) {}

Location SpriteSource::where()
{
    if (!m_where)
        m_where = declaredAt(m_owner);
    return *m_where;
}

void SpriteSource::complete()
{
    m_complete = true;
    if (!m_sourceGiven)
        detail::warn(Topic::Sprite, where(), R"(the sprite has no `source`; give it "" if that comes later)");
    Bridge::of(m_owner)->wrap(&m_sprite); // Tells the sprite its script engine.
    reload();
}

void SpriteSource::setAnimations(const QJSValue &animations)
{
    m_animations = animations;
    reload();
}

void SpriteSource::setAnimation(const QString &name)
{
    m_wanted = name;
    m_played.clear();
    if ((m_status == Ready || !m_sprite.sheet().isNull()) && !name.isEmpty())
        m_sprite.AnimatedSprite::play(name, {}, where());
}

bool SpriteSource::play(const QString &name, const QJSValue &options)
{
    // A sheet that failed to load has been warned of.
    if (m_status == Error && m_sprite.sheet().isNull())
        return false;
    if (m_sprite.animations().contains(name))
        m_played = name;
    return m_sprite.play(name, options);
}

void SpriteSource::setFrame(int frame)
{
    m_wantedFrame = frame;
    m_sprite.setFrame(frame);
}

void SpriteSource::reload()
{
    const QPointer<SpriteSource> alive(this);
    if (m_complete) {
        const std::optional<waggle::Error> error = load();
        if (!alive)
            return;
        m_error = error ? error->message() : QString();
        m_status = error ? Error : m_source.isEmpty() ? Null : Ready;
        if (error)
            detail::warn(Topic::Sprite, where(), m_error);
    }
    Q_EMIT sourceChanged();
    if (alive && m_complete)
        Q_EMIT statusChanged();
}

/// If it fails, the sprite stays as it was.
std::optional<waggle::Error> SpriteSource::load()
{
    if (m_source.isEmpty()) {
        m_sprite.setSheet({}, {}, {});
        return std::nullopt;
    }
    // One side is enough for square frames.
    const QSize frameSize(m_frameWidth > 0 ? m_frameWidth : m_frameHeight,
                          m_frameHeight > 0 ? m_frameHeight : m_frameWidth);
    const Ref<Bridge> bridge = Bridge::of(m_owner);
    const QUrl url = qmlContext(m_owner)->resolvedUrl(m_source);
    const Result<SpriteSheet> sheet = frameSize.isEmpty() ? loadSheet(url) : loadGrid(url, frameSize);
    if (!sheet)
        return sheet.error();

    QJSValue config = bridge->js()->newObject();
    config.setProperty("animations", m_animations);
    config.setProperty("animation", m_played.isEmpty() ? m_wanted : m_played);
    const bool isFirst = m_sprite.sheet().isNull();
    const QPointer<SpriteSource> alive(this);
    std::optional<waggle::Error> error = m_sprite.configure(*sheet, config, where());
    if (alive && m_wantedFrame && (isFirst || m_sprite.clip().isEmpty()))
        m_sprite.setFrame(*m_wantedFrame);
    return error;
}

} // namespace waggle::qml
