#pragma once

#include "core/diagnostics.h"
#include "core/spec.h"
#include "property/target.h"
#include "script/pages.h"

#include <waggle/qml.h>

#include <QJSValue>
#include <QQmlEngine>

namespace waggle::qml {

using detail::Ref;
using detail::Topic;

/// The state that the script API keeps for one QQmlEngine.
class WAGGLE_QML_EXPORT Bridge : public detail::Shared
{
public:
    static Ref<Bridge> of(QQmlEngine &engine);
    /// Returns the bridge of the engine that created or wrapped the object. This also works after its
    /// delegate has left its model.
    static Ref<Bridge> of(const QObject *object);

    /// Returns null from the moment that the engine begins to be destroyed. No script may be touched after
    /// that.
    QQmlEngine *js() const { return m_js; }

    /// Returns the line of script that made the current call.
    Location caller();
    /// A path as given, or a URL, which is taken from `base` if it is relative.
    static QUrl resolve(const QString &source, const QUrl &base);
    /// The file that a script's argument names, after file selectors.
    QUrl resolveFromCaller(const QString &source);
    /// The file that a declared object's `source` names, after file selectors.
    static QUrl resolve(const QUrl &source, const QObject *object);

    /// Calls a script function. If that throws, the error is reported at its own line or else at `where`, and
    /// the result is undefined. An error that `pages` explain is not reported.
    QJSValue call(const QJSValue &function, const QJSValueList &arguments, Location where,
                  const Pages &pages = {});
    /// The value of a piece of Waggle's own script, which is evaluated once. `source` is a constant.
    QJSValue script(const char *source);
    /// Wraps an object for a script. Unlike returning it from an invokable, this does not give it to the
    /// collector.
    QJSValue wrap(QObject *object) const;
    void throwError(const Error &error) const;

    /// The one Target that stands for a plain script object in the index of claims.
    Ref<detail::Target> identityOf(const QJSValue &object);
    /// Counts the script-owned objects that the engine keeps alive, and tells the collector how much memory
    /// they take.
    void countRetained(int change);
    /// Returns an object `{ promise, resolve }`.
    QJSValue newPromise();
    /// Reports what a promise's callback throws. The promise would swallow it, and QML would print nothing.
    void reportIfRejected(const QJSValue &promise, const Pages &pages);

private:
    class Identity;
    Bridge();
    explicit Bridge(QQmlEngine &engine);
    QUrl select(const QUrl &url) const;

    QQmlEngine *m_js = nullptr;
    QHash<const void *, QJSValue> m_scripts;
    std::vector<QJSValue> m_ballast;
    size_t m_retained = 0;
    QHash<double, Identity *> m_identities;
};

/// Copies the file name to memory that is never freed, as Location requires. There is one copy for each
/// script file.
WAGGLE_QML_EXPORT Location locationOf(const QString &file, int line);

/// The line of a QML file that declares the object.
Location declaredAt(const QObject *object);

} // namespace waggle::qml
