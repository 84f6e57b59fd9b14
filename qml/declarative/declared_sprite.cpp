#include "declarative/declared_sprite.h"

#include "declarative/sprite_owner.h"

namespace waggle::qml {

DeclaredSprite::DeclaredSprite(QObject *parent) : ScriptNode(parent)
{
    setSprite(m_source->sprite());
    relaySpriteSignals(*m_source, *this);
}

bool DeclaredSprite::play(const QString &name, const QJSValue &options)
{
    return m_source->play(name, options);
}

void DeclaredSprite::componentComplete()
{
    ScriptNode::componentComplete();
    m_source->complete();
}

} // namespace waggle::qml
