#pragma once

#include <waggle/core/export.h>
#include <waggle/core/ref.h>

#include <QEasingCurve>
#include <QMetaType>
#include <QStringList>

#ifndef Q_MOC_RUN // moc 6.4 cannot parse it.
#include <concepts>
#endif
#include <functional>

namespace waggle {

namespace detail {
class CustomEase;
struct EaseTable;
} // namespace detail

/// A curve from progress, 0 to 1, to the share of the way covered, which may overshoot.
class WAGGLE_EXPORT Ease
{
public:
    /// Linear.
    Ease() = default;
    /// One of names(), any easing function of CSS, or a `back` with its overshoot: `"backOut(3)"`. Any other
    /// name is linear, and what it is given to warns.
    Ease(const char *name);
    Ease(const QString &name);
    Ease(const QEasingCurve &curve);
    Ease(QEasingCurve::Type type) : Ease(QEasingCurve(type)) {}
    template <std::invocable<double> F>
    requires(!std::same_as<F, Ease>) Ease(F function) { setFunction(std::move(function)); }

    /// Clamps `t` to 0..1. A result that is not finite gives way to `t`.
    double operator()(double t) const;

    /// As names() has it, or as it was given. Empty for a function or a QEasingCurve.
    QString name() const;
    /// False if made from an unknown name.
    bool isValid() const;

    static QStringList names();

private:
    friend struct detail::Access;
    friend struct detail::EaseTable;
    void setFunction(std::function<double(double)> function, const QString &name = {});

    detail::Ref<detail::CustomEase, detail::SharedByThreads> d;
    quint8 m_index = 0;
};

} // namespace waggle

Q_DECLARE_METATYPE(waggle::Ease)
