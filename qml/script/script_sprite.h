#pragma once

#include "script/vault.h"

#include <waggle/sprite/animated_sprite.h>

#include <QtQml/qqmlregistration.h>

namespace waggle::qml {

class ScriptSprite : public waggle::AnimatedSprite
{
    Q_OBJECT
    QML_ANONYMOUS
    Q_PROPERTY(double time READ milliseconds WRITE setMilliseconds NOTIFY progressChanged)

public:
    explicit ScriptSprite(QObject *parent = nullptr) : AnimatedSprite({}, {}, parent, {}) {}
    ~ScriptSprite() override;

    /// Lets a node or an animator keep it from the collector.
    void setVault(Vault &vault);
    /// Reads `{ animations, animation, timing }`.
    static Result<SpriteConfig> readConfig(const QJSValue &config, const SpriteSheet &sheet, Location where);
    /// A bad `config` changes nothing.
    std::optional<Error> configure(const SpriteSheet &sheet, const QJSValue &config, Location where);

    double milliseconds() const { return time().count() * 1000; }
    void setMilliseconds(double time) { AnimatedSprite::seek(Seconds(time / 1000)); }

    Q_INVOKABLE void seek(const QJSValue &time);
    Q_INVOKABLE bool play(const QString &name, const QJSValue &options = {});
    /// A binding that calls it follows the result.
    Q_INVOKABLE QRectF slice(const QString &name);
    Q_INVOKABLE QJSValue update(const QJSValue &time);
    Q_INVOKABLE void addSpan(waggle::Span *span);

private:
    Ref<Vault> m_vault;
};

} // namespace waggle::qml
