#pragma once

#include "declarative/lottie_source.h"
#include "scene/standalone_players.h"
#include "script/engine_user.h"
#include "view/effect_watch.h"

#include <QQuickItem>

namespace waggle::qml {

/// A Lottie file as an ordinary item, in no world. It is fitted and centred in the item.
class LottieItem : public QQuickItem, public EngineUser
{
    Q_OBJECT
    QML_NAMED_ELEMENT(LottieItem)
    Q_PROPERTY(QObject *engine READ engine WRITE setEngine NOTIFY engineChanged)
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
    Q_PROPERTY(bool unscaled READ isUnscaled WRITE setUnscaled NOTIFY unscaledChanged)

public:
    enum Status { Null, Ready, Error };
    Q_ENUM(Status)

    explicit LottieItem(QQuickItem *parent = nullptr);
    ~LottieItem() override;

    detail::StandalonePlayers &players() { return *m_players; }
    bool isUnscaled() const { return m_players->isUnscaled(); }
    void setUnscaled(bool unscaled);
    LottieSource &lottieSource() { return *m_source; }
    Status status() const { return Status(m_source->status()); }
    Q_INVOKABLE bool play(const QString &name, const QJSValue &options = {})
    {
        return m_source->play(name, options);
    }
    /// An event for its StateGraph.
    Q_INVOKABLE void send(const QString &event) { m_players->receive(event, {}); }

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
    void engineChanged();
    void unscaledChanged();

protected:
    void componentComplete() override;
    void connectNotify(const QMetaMethod &signal) override;
    void geometryChange(const QRectF &geometry, const QRectF &oldGeometry) override;
    void updatePolish() override;
    QSGNode *updatePaintNode(QSGNode *oldNode, UpdatePaintNodeData *data) override;

private:
    void attach() override;
    void announceEngine() override { Q_EMIT engineChanged(); }
    void redraw();
    void followWindow();
    double wantedScale() const;
    void takePicture();

    EffectWatch *m_effects = new EffectWatch(this);
    detail::StandalonePlayers *m_players = new detail::StandalonePlayers(this);
    LottieSource *m_source = new LottieSource(this, *this);
    QMetaObject::Connection m_eachFrame;
    QImage m_picture;
    QRectF m_place;     ///< Of the picture, in the item.
    double m_scale = 0; ///< Pixels of the picture to a unit of the item.
};

} // namespace waggle::qml
