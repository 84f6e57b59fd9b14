#pragma once

#include "script/engine_user.h"
#include "transitions/leaf_motion.h"

#include <private/qquickanimation_p.h>

namespace waggle::qml {

/// What WaggleAnimation and WaggleSpring share: a PropertyAnimation whose jobs an engine moves. One object
/// may have many runs at once, as in a view, and a run keeps the settings that it started with.
class EngineAnimation : public QQuickPropertyAnimation, public EngineUser
{
    Q_OBJECT
    QML_ANONYMOUS
    Q_PROPERTY(QObject *engine READ engine WRITE setEngine NOTIFY engineChanged)
    Q_PROPERTY(QVariant shortest MEMBER m_shortest NOTIFY shortestChanged)
    Q_PROPERTY(bool unscaled MEMBER m_unscaled NOTIFY unscaledChanged)
    Q_PROPERTY(bool essential MEMBER m_essential NOTIFY essentialChanged)

public:
    using QQuickPropertyAnimation::complete;

    Location location() const { return m_location; }
    const Ref<EngineLink> &link() const { return m_link; }
    Shortest shortWay() const;
    bool isUnscaled() const { return m_unscaled; }
    bool isEssential() const { return m_essential; }
    void warnOfConflictWith(Location first);

    void componentComplete() override;

Q_SIGNALS:
    void engineChanged();
    void shortestChanged();
    void unscaledChanged();
    void essentialChanged();

protected:
    explicit EngineAnimation(QObject *parent) : QQuickPropertyAnimation(parent), EngineUser(this) {}

    /// For a run that starts now.
    virtual RunCurve curve() = 0;
    QAbstractAnimationJob *transition(QQuickStateActions &actions, QQmlProperties &modified,
                                      TransitionDirection direction, QObject *defaultTarget) override;

private:
    void attach() override;
    void announceEngine() override { Q_EMIT engineChanged(); }
    void findEngine();
    QQuickStateActions match(QQuickStateActions &actions, QQmlProperties &modified, QObject *defaultTarget);

    Ref<EngineLink> m_link;
    Location m_location{};
    QVariant m_shortest;
    bool m_unscaled = false;
    bool m_essential = false;
    bool m_warnedOfConflict = false;
};

class WaggleAnimation : public waggle::qml::EngineAnimation
{
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(QJSValue ease READ ease WRITE setEase NOTIFY easeChanged)

public:
    explicit WaggleAnimation(QObject *parent = nullptr) : EngineAnimation(parent) {}

    QJSValue ease() const { return m_ease; }
    void setEase(const QJSValue &ease);

Q_SIGNALS:
    void easeChanged();

private:
    RunCurve curve() override;

    QJSValue m_ease;
    std::optional<Ease> m_readEase; ///< What `ease` means, from the first run that needed it.
};

class WaggleSpring : public waggle::qml::EngineAnimation
{
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(QJSValue response READ response WRITE setResponse NOTIFY responseChanged)
    Q_PROPERTY(double bounce READ bounce WRITE setBounce NOTIFY bounceChanged)

public:
    explicit WaggleSpring(QObject *parent = nullptr) : EngineAnimation(parent) {}

    QJSValue response() const { return m_response; }
    void setResponse(const QJSValue &response);
    double bounce() const { return m_bounce; }
    void setBounce(double bounce);

Q_SIGNALS:
    void responseChanged();
    void bounceChanged();

private:
    RunCurve curve() override;

    QJSValue m_response = SpringOptions().response.count();
    double m_bounce = SpringOptions().bounce;
    std::optional<RunCurve> m_curve; ///< What those two mean, from the first run that needed it.
};

} // namespace waggle::qml
