#pragma once

#include "declarative/declared_motion.h"

namespace waggle::qml {

/// `Tween`. Most of its options apply from its next start.
class DeclaredTween : public waggle::qml::DeclaredMotion
{
    Q_OBJECT
    QML_NAMED_ELEMENT(Tween)
    Q_PROPERTY(QVariant duration MEMBER m_duration NOTIFY optionsChanged)
    Q_PROPERTY(QJSValue ease READ ease WRITE setEase NOTIFY optionsChanged)
    Q_PROPERTY(QVariant stagger MEMBER m_stagger NOTIFY optionsChanged)
    Q_PROPERTY(double repeat MEMBER m_repeat NOTIFY optionsChanged)
    Q_PROPERTY(QVariant repeatDelay MEMBER m_repeatDelay NOTIFY optionsChanged)
    Q_PROPERTY(bool yoyo MEMBER m_yoyo NOTIFY optionsChanged)
    Q_PROPERTY(bool immediate MEMBER m_immediate NOTIFY optionsChanged)
    Q_PROPERTY(double arc MEMBER m_arc NOTIFY optionsChanged)
    Q_PROPERTY(QVariant path MEMBER m_path NOTIFY optionsChanged)
    Q_PROPERTY(bool orient MEMBER m_orient NOTIFY optionsChanged)
    Q_PROPERTY(QVariant timing MEMBER m_timing NOTIFY optionsChanged)

public:
    explicit DeclaredTween(QObject *parent = nullptr) : DeclaredMotion(parent) {}

    QJSValue ease() const { return m_ease.isUndefined() ? defaults().ease.name() : m_ease; }
    void setEase(const QJSValue &ease)
    {
        m_ease = ease;
        Q_EMIT optionsChanged();
    }

private:
    static const TweenOptions &defaults();
    Ref<detail::Motion> make(const Targets &targets, const Properties &from, const Properties &to) override;
    bool redirect(detail::Motion &motion, const Properties &from, const Properties &to) override;
    bool restart(detail::Motion &motion, double end) override;
    void forgetOptions() override { m_options.reset(); }
    void applyOptions(detail::Motion &motion) override;
    TweenOptions childOptions() override { return declaredOptions(staticMetaObject, m_options); }
    bool repeats() const override { return toRepeat(m_repeat) != 0; }

    std::unique_ptr<ScriptTweenOptions> m_options;
    QVariant m_duration = defaults().duration.count();
    QJSValue m_ease;
    QVariant m_stagger, m_repeatDelay, m_path, m_timing;
    double m_repeat = 0;
    double m_arc = 0;
    bool m_yoyo = false;
    bool m_immediate = true; ///< Otherwise a declared `from` would first show its end for a frame.
    bool m_orient = false;
};

/// `Spring`. A new `to` keeps its velocity.
class DeclaredSpring : public waggle::qml::DeclaredMotion
{
    Q_OBJECT
    QML_NAMED_ELEMENT(Spring)
    Q_PROPERTY(QVariant response MEMBER m_response NOTIFY optionsChanged)
    Q_PROPERTY(double bounce MEMBER m_bounce NOTIFY optionsChanged)
    Q_PROPERTY(double velocity READ velocity WRITE setVelocity NOTIFY velocityChanged)

public:
    explicit DeclaredSpring(QObject *parent = nullptr) : DeclaredMotion(parent) {}

    /// Returns the velocity of the first key, in units a second.
    double velocity() const;
    /// This applies to the next launch, for example after a flick.
    void setVelocity(double velocity) { m_launchVelocity = velocity; }

Q_SIGNALS:
    void velocityChanged();

private:
    Ref<detail::Motion> make(const Targets &targets, const Properties &from, const Properties &to) override;
    bool redirect(detail::Motion &motion, const Properties &from, const Properties &to) override;
    void forgetOptions() override { m_options.reset(); }
    void applyOptions(detail::Motion &motion) override;
    TweenOptions childOptions() override;
    void reportUpdate() override;
    void reportRest() override { Q_EMIT velocityChanged(); }

    std::unique_ptr<SpringOptions> m_options;
    QVariant m_response = SpringOptions().response.count();
    double m_bounce = 0;
    std::optional<double> m_launchVelocity;
};

} // namespace waggle::qml
