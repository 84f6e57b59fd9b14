#pragma once

#include "declarative/declared_run.h"
#include "declarative/portable_bindable.h"

#include <QProperty>
#include <QQmlProperty>
#include <QQmlPropertyValueSource>

namespace waggle::qml {

/// The base of `Tween` and `Spring`. Either is declared `on` a property, where it follows `to`, or has a
/// `target` and an object for `to`, which it follows from the time that it is started.
class DeclaredMotion : public waggle::qml::DeclaredRun, public QQmlPropertyValueSource
{
    Q_OBJECT
    QML_ANONYMOUS
    Q_INTERFACES(QQmlPropertyValueSource)
    Q_PROPERTY(QJSValue from READ from WRITE setFrom NOTIFY fromChanged)
    Q_PROPERTY(QJSValue to READ to WRITE setTo NOTIFY toChanged)
    Q_PROPERTY(bool jumpWhen READ jumpWhen WRITE setJumpWhen NOTIFY jumpWhenChanged BINDABLE bindableJumpWhen)
    Q_PROPERTY(QVariant shortest MEMBER m_shortest NOTIFY optionsChanged)
    Q_PROPERTY(bool overwrite MEMBER m_overwrite NOTIFY optionsChanged)
    Q_PROPERTY(bool restoreBinding MEMBER m_restoreBinding NOTIFY optionsChanged)
    Q_PROPERTY(bool cancelWaiting MEMBER m_cancelWaiting NOTIFY optionsChanged)

public:
    QJSValue from() const { return m_from; }
    void setFrom(const QJSValue &from);
    QJSValue to() const { return m_to; }
    void setTo(const QJSValue &to);
    bool jumpWhen() const { return m_jumpWhen; }
    void setJumpWhen(bool jumps) { m_jumpWhen = jumps; }
    QBindable<bool> bindableJumpWhen() { return &m_jumpWhen; }

    void setTarget(const QQmlProperty &property) override { m_property = property; }
    void componentComplete() override;
    void addTo(detail::Sequence &sequence) override;

Q_SIGNALS:
    void fromChanged();
    void toChanged();
    void jumpWhenChanged();

protected:
    explicit DeclaredMotion(QObject *parent) : DeclaredRun(parent) {}

    /// Makes a motion with the declared options, and does not start it.
    virtual Ref<detail::Motion> make(const Targets &targets, const Properties &from,
                                     const Properties &to) = 0;
    /// Returns the options with which a timeline plays it.
    virtual TweenOptions childOptions() = 0;
    /// Gives the live motion new start and end values, if it can take them.
    virtual bool redirect(detail::Motion &motion, const Properties &from, const Properties &to) = 0;
    /// Restarts the live motion of one property toward a number, if that has the same effect as making
    /// another.
    virtual bool restart(detail::Motion &, double) { return false; }
    /// Has the options read anew when they are next needed.
    virtual void forgetOptions() = 0;
    /// Gives a live motion the options that apply at once.
    virtual void applyOptions(detail::Motion &motion) = 0;
    /// Whether it runs at creation even with no `from`, when it is declared `on` a property.
    virtual bool repeats() const { return false; }
    /// Writes values at once.
    void jumpTo(const Targets &targets, const Properties &values) const;

    /// Returns the declared options. They are read through the table of their struct, unless `known` has
    /// them.
    template <class Options>
    const Options &declaredOptions(const QMetaObject &type, std::unique_ptr<Options> &known)
    {
        if (!known) {
            watchOptions();
            const Ref<Vault> vault = new Vault(Bridge::of(this));
            known = std::make_unique<Options>(readDeclaredOptions<Options>(*this, type, {*vault, where()}));
        }
        return *known;
    }

private:
    void launch(Cause cause) override;
    void finishCreation() override;
    void followTarget() override;
    void followOptions() override;
    void followEnds();
    void followJumpWhen();
    static size_t offsetOfJumpWhen();

    bool follows() const { return !isChild() && wanted().value_or(m_property.isValid()); }
    bool runsAtCreation() const;
    bool jumps();
    void jump();
    bool tryToRedirect(bool useFrom);
    bool tryToRestart();
    void run(Cause cause, bool useFrom, bool isCorrection);
    Targets targets(Vault &vault) const;
    Properties ends(const QJSValue &value, Vault &vault) const;

    QQmlProperty m_property;
    QJSValue m_from, m_to;
    QVariant m_shortest;
    PortableBindable<
        QObjectBindableProperty<DeclaredMotion, bool, &offsetOfJumpWhen, &DeclaredMotion::followJumpWhen>>
        m_jumpWhen;
    Ref<detail::Motion> m_loopToResume;             ///< The endless run that `jumpWhen` has ended.
    std::optional<bool> m_followedJumpWhen = false; ///< It is empty while a change is being handled.
    bool m_overwrite = true;
    bool m_restoreBinding = false;
    bool m_cancelWaiting = false;
    bool m_hasNewTarget = false;
    bool m_hasNewOptions = false;
    bool m_usedFrom = false;   ///< The present run has used `from`.
    bool m_redirected = false; ///< The present run has been redirected since its launch.
    bool m_hasLaunched = false;
};

} // namespace waggle::qml
