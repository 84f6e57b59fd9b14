#pragma once

#include "declarative/deferred_check.h"
#include "scene/emitter.h"
#include "script/script_node.h"

#include <QUrl>

namespace waggle::qml {

/// `Emitter2D`
class DeclaredEmitter : public waggle::qml::ScriptNode
{
    Q_OBJECT
    QML_NAMED_ELEMENT(Emitter2D)
    Q_PROPERTY(int count READ count NOTIFY countChanged)
    Q_PROPERTY(QUrl source READ source WRITE setSource NOTIFY sourceChanged)
    Q_PRIVATE_PROPERTY(option("running"), bool running READ toBool WRITE set NOTIFY runningChanged)
    Q_PRIVATE_PROPERTY(option("rate"), double rate READ toDouble WRITE set NOTIFY rateChanged)
    Q_PRIVATE_PROPERTY(option("life"), QVariant life READ value WRITE set NOTIFY lifeChanged)
    Q_PROPERTY(Shape shape READ shape WRITE setShape NOTIFY shapeChanged)
    Q_PRIVATE_PROPERTY(option("speed"), QVariant speed READ value WRITE set NOTIFY speedChanged)
    Q_PRIVATE_PROPERTY(option("direction"), QVariant direction READ value WRITE set NOTIFY directionChanged)
    Q_PRIVATE_PROPERTY(option("spread"), double spread READ toDouble WRITE set NOTIFY spreadChanged)
    Q_PRIVATE_PROPERTY(option("gravity"), QVariant gravity READ value WRITE set NOTIFY gravityChanged)
    Q_PRIVATE_PROPERTY(option("drag"), QVariant drag READ value WRITE set NOTIFY dragChanged)
    Q_PRIVATE_PROPERTY(option("spin"), QVariant spin READ value WRITE set NOTIFY spinChanged)
    Q_PRIVATE_PROPERTY(option("sizes"), QVariant sizes READ value WRITE set NOTIFY sizesChanged)
    Q_PRIVATE_PROPERTY(option("colors"), QVariant colors READ value WRITE set NOTIFY colorsChanged)
    Q_PRIVATE_PROPERTY(option("alphas"), QVariant alphas READ value WRITE set NOTIFY alphasChanged)
    Q_PRIVATE_PROPERTY(option("ease"), QVariant ease READ value WRITE set NOTIFY easeChanged)
    Q_PRIVATE_PROPERTY(option("sizeEase"), QVariant sizeEase READ value WRITE set NOTIFY sizeEaseChanged)
    Q_PRIVATE_PROPERTY(option("colorEase"), QVariant colorEase READ value WRITE set NOTIFY colorEaseChanged)
    Q_PRIVATE_PROPERTY(option("alphaEase"), QVariant alphaEase READ value WRITE set NOTIFY alphaEaseChanged)
    Q_PRIVATE_PROPERTY(option("sizeFactor"),
                       QVariant sizeFactor READ value WRITE set NOTIFY sizeFactorChanged)
    Q_PRIVATE_PROPERTY(option("palette"), QVariant palette READ value WRITE set NOTIFY paletteChanged)
    Q_PRIVATE_PROPERTY(option("softness"), double softness READ toDouble WRITE set NOTIFY softnessChanged)
    Q_PRIVATE_PROPERTY(option("animation"), QString animation READ toString WRITE set NOTIFY animationChanged)
    Q_PRIVATE_PROPERTY(option("seed"), int seed READ toInt WRITE set NOTIFY seedChanged)
    Q_PRIVATE_PROPERTY(option("local"), bool local READ toBool WRITE set NOTIFY localChanged)
    Q_PRIVATE_PROPERTY(option("essential"), bool essential READ toBool WRITE set NOTIFY essentialChanged)

public:
    enum Shape { Box, Ellipse, Ring };
    Q_ENUM(Shape)

    using ScriptNode::ScriptNode;

    int count() const { return m_emitter.count(); }
    QUrl source() const { return m_source; }
    /// After an error it keeps the sheet that it had.
    void setSource(const QUrl &source);
    Shape shape() const { return Shape(m_emitter.options().shape); }
    void setShape(Shape shape) { setOption("shape", int(shape)); }

    Q_INVOKABLE void burst(double count);
    Q_INVOKABLE void snap() { m_emitter.nodeWasPlaced(); }
    Q_INVOKABLE void clear() { m_emitter.clear(); }

    void componentComplete() override;

Q_SIGNALS:
    void finished();
    void countChanged();
    void sourceChanged();
    void runningChanged();
    void rateChanged();
    void lifeChanged();
    void shapeChanged();
    void speedChanged();
    void directionChanged();
    void spreadChanged();
    void gravityChanged();
    void dragChanged();
    void spinChanged();
    void sizesChanged();
    void colorsChanged();
    void alphasChanged();
    void easeChanged();
    void sizeEaseChanged();
    void colorEaseChanged();
    void alphaEaseChanged();
    void sizeFactorChanged();
    void paletteChanged();
    void softnessChanged();
    void animationChanged();
    void seedChanged();
    void localChanged();
    void essentialChanged();

private:
    /// An option that also takes a script's arrays and objects.
    struct Option : detail::EmitterOption {
        DeclaredEmitter &owner;
        const char *name;

        const Option *operator->() const { return this; }
        void set(const QVariant &value) const { owner.setOption(name, value); }
    };

    Option option(const char *name) { return {{m_emitter, name}, *this, name}; }
    void setOption(const char *name, const QVariant &value);

    detail::Emitter &m_emitter = detail::NodeDrawable::install<detail::Emitter>(*this);
    QUrl m_source;
    DeferredCheck m_check{*this, [this] { m_emitter.checkAnimation(where()); }};
};

} // namespace waggle::qml
