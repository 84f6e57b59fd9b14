#include "declarative/declared_shapes.h"

namespace waggle::qml {

void ShapeLine::announce()
{
    const QPointer<ShapeLine> alive(this);
    if (std::exchange(m_announcedColor, m_shape->lineColor()) != m_shape->lineColor())
        Q_EMIT colorChanged();
    if (alive && std::exchange(m_announcedWidth, m_shape->lineWidth()) != m_shape->lineWidth())
        Q_EMIT widthChanged();
}

DeclaredRect::DeclaredRect(QObject *parent) : ScriptNode(parent)
{
    connect(this, &DeclaredRect::borderChanged, &m_border, &ShapeLine::announce);
}

DeclaredText::DeclaredText(QObject *parent) : ScriptNode(parent)
{
    connect(this, &DeclaredText::outlineChanged, &m_outline, &ShapeLine::announce);
}

} // namespace waggle::qml
