#pragma once

#include "declarative/lottie_source.h"
#include "script/script_node.h"

namespace waggle::qml {

/// `Lottie2D`: a node that plays a Lottie file.
class DeclaredLottie : public waggle::qml::ScriptNode
{
    Q_OBJECT
    QML_NAMED_ELEMENT(Lottie2D)
    Q_PRIVATE_PROPERTY(m_source, QUrl source READ source WRITE setSource NOTIFY sourceChanged)
    Q_PRIVATE_PROPERTY(m_source, QJSValue animations READ animations WRITE setAnimations NOTIFY sourceChanged)
    Q_PRIVATE_PROPERTY(m_source, QString animation READ animation WRITE setAnimation NOTIFY animationChanged)
    Q_PRIVATE_PROPERTY(m_source, double progress READ progress WRITE setProgress NOTIFY progressChanged)
    Q_PRIVATE_PROPERTY(m_source, QVariantMap colors READ colors WRITE setColors NOTIFY colorsChanged)
    Q_PRIVATE_PROPERTY(m_source,
                       QVariantMap slotValues READ slotValues WRITE setSlotValues NOTIFY slotValuesChanged)
    Q_PRIVATE_PROPERTY(m_source, QString errorString READ errorString NOTIFY statusChanged)
    Q_PRIVATE_PROPERTY(m_source, waggle::LottiePlayer *player READ player CONSTANT)
    Q_PROPERTY(Status status READ status NOTIFY statusChanged)
    Q_PRIVATE_PROPERTY(m_source->player(), double frame READ frame NOTIFY frameChanged)
    Q_PRIVATE_PROPERTY(m_source->player(), double speed READ speed WRITE setSpeed NOTIFY speedChanged)
    Q_PRIVATE_PROPERTY(m_source->player(),
                       bool essential READ isEssential WRITE setEssential NOTIFY essentialChanged)
    Q_PRIVATE_PROPERTY(m_source->player(), bool finished READ isFinished NOTIFY finishedChanged)

public:
    enum Status { Null, Ready, Error };
    Q_ENUM(Status)

    explicit DeclaredLottie(QObject *parent = nullptr);

    LottieSource &lottieSource() { return *m_source; }
    Status status() const { return Status(m_source->status()); }
    Q_INVOKABLE bool play(const QString &name, const QJSValue &options = {})
    {
        return m_source->play(name, options);
    }

    void componentComplete() override;

Q_SIGNALS:
    void frameEvent(const QString &name);
    void sourceChanged();
    void statusChanged();
    void animationChanged();
    void progressChanged();
    void colorsChanged();
    void slotValuesChanged();
    void frameChanged();
    void speedChanged();
    void essentialChanged();
    void finishedChanged();

protected:
    void connectNotify(const QMetaMethod &signal) override;

private:
    LottieSource *m_source = new LottieSource(this, *this);
};

} // namespace waggle::qml
