#pragma once

#include "script/engine_user.h"
#include "script/object_list.h"

#include <waggle/mixer/mixer.h>

#include <QUrl>
#include <QtQml/qqmlregistration.h>

namespace waggle::qml {

/// `Mixer`: layers of clips on any QObject, by default the one that it is declared in.
class DeclaredMixer : public waggle::Mixer, public QQmlParserStatus, public EngineUser
{
    Q_OBJECT
    QML_NAMED_ELEMENT(Mixer)
    Q_INTERFACES(QQmlParserStatus)
    Q_CLASSINFO("DefaultProperty", "data")
    Q_PROPERTY(QObject *engine READ engine WRITE setEngine NOTIFY engineChanged)
    Q_PROPERTY(QUrl source MEMBER m_source NOTIFY definitionsChanged)
    Q_PROPERTY(QJSValue clips READ definitions WRITE setDefinitions NOTIFY definitionsChanged)
    Q_PROPERTY(QQmlListProperty<QObject> data READ data CONSTANT)

public:
    explicit DeclaredMixer(QObject *parent = nullptr);

    QJSValue definitions() const { return m_clips; }
    void setDefinitions(const QJSValue &clips);
    QQmlListProperty<QObject> data() { return m_data.property(this); }
    /// For a layer that is made later than the mixer. Those declared in it are added in their order.
    void addLateLayer(MixLayer &layer);

    Q_INVOKABLE void update(const QJSValue &time);

    void classBegin() override {}
    void componentComplete() override;

Q_SIGNALS:
    void engineChanged();
    void definitionsChanged();

private:
    void attach() override;
    void announceEngine() override { Q_EMIT engineChanged(); }
    void define();

    QUrl m_source;
    QJSValue m_clips;
    ObjectList<QObject> m_data;
    QPointer<ScriptEngine> m_definedIn;
};

/// `MixLayer`
class DeclaredMixLayer : public waggle::MixLayer, public QQmlParserStatus
{
    Q_OBJECT
    QML_NAMED_ELEMENT(MixLayer)
    Q_INTERFACES(QQmlParserStatus)
    Q_CLASSINFO("DefaultProperty", "data")
    Q_PROPERTY(QVariant blend READ declaredBlend WRITE setDeclaredBlend NOTIFY blendChanged)
    Q_PROPERTY(double time READ milliseconds WRITE setMilliseconds NOTIFY progressChanged)
    Q_PROPERTY(QQmlListProperty<QObject> data READ data CONSTANT)

public:
    explicit DeclaredMixLayer(QObject *parent = nullptr) : MixLayer(parent) {}

    QVariant declaredBlend() const { return blend().count(); }
    /// Seconds, or a string with its unit.
    void setDeclaredBlend(const QVariant &time);
    double milliseconds() const { return MixLayer::time().count() * 1000; }
    void setMilliseconds(double time) { MixLayer::seek(Seconds(time / 1000)); }
    QQmlListProperty<QObject> data() { return m_data.property(this); }

    Q_INVOKABLE void seek(const QJSValue &time);

    void classBegin() override {}
    void componentComplete() override;

private:
    ObjectList<QObject> m_data;
};

/// `BlendSpace`
class DeclaredBlendSpace : public waggle::BlendSpace
{
    Q_OBJECT
    QML_NAMED_ELEMENT(BlendSpace)
    Q_PROPERTY(QJSValue value READ declaredValue WRITE setDeclaredValue NOTIFY valueChanged)
    Q_PROPERTY(QJSValue clips READ declaredClips WRITE setDeclaredClips NOTIFY clipsChanged)

public:
    explicit DeclaredBlendSpace(QObject *parent = nullptr) : BlendSpace(parent) {}

    QJSValue declaredValue() const;
    void setDeclaredValue(const QJSValue &given);
    QJSValue declaredClips() const { return m_clips; }
    void setDeclaredClips(const QJSValue &places);

Q_SIGNALS:
    void valueChanged();
    void clipsChanged();

private:
    QJSValue m_clips;
    bool m_hasPoint = false; ///< Its value was given as a point.
};

} // namespace waggle::qml
