#include "declarative/declared_emitter.h"

#include "script/convert.h"

#include <waggle/import/load.h>

namespace waggle::qml {

void DeclaredEmitter::setOption(const char *name, const QVariant &value)
{
    const QLatin1String key(name);
    const bool isScripted = value.metaType() == QMetaType::fromType<QJSValue>();
    QVariant plain = isScripted ? value.value<QJSValue>().toVariant() : value;
    const bool isEase = key.endsWith(QLatin1String("ease"), Qt::CaseInsensitive);
    if (isEase && (plain.typeId() == QMetaType::Int || plain.typeId() == QMetaType::Double))
        plain = QVariant::fromValue(toEase(plain.toInt(), vault(), where()));
    if (isComplete() && key == QLatin1String("animation"))
        m_check.schedule();
    m_emitter.setOption(name, plain, where());
}

void DeclaredEmitter::setSource(const QUrl &source)
{
    if (std::exchange(m_source, source) == source)
        return;
    const QPointer<DeclaredEmitter> alive(this);
    const Result<SpriteSheet> sheet =
        source.isEmpty() ? SpriteSheet() : loadSheet(Bridge::resolve(source, this));
    if (isComplete())
        m_check.schedule();
    if (sheet) {
        EmitterOptions options = m_emitter.options();
        options.sheet = *sheet;
        m_emitter.setOptions(options, where());
    } else {
        warn(Topic::World, sheet.error().message());
    }
    if (alive)
        Q_EMIT sourceChanged();
}

void DeclaredEmitter::burst(double count)
{
    if (count >= 1)
        m_emitter.burst(int(std::min(count, double(std::numeric_limits<int>::max()))));
}

void DeclaredEmitter::componentComplete()
{
    m_emitter.checkAnimation(where());
    ScriptNode::componentComplete();
}

} // namespace waggle::qml
