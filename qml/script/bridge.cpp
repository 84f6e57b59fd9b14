#include "script/bridge.h"

#include "script/engine_user.h"
#include "script/script_target.h"

#include <QDir>
#include <QJSManagedValue>
#include <QMutex>
#include <QQmlContext>

namespace waggle::qml {
namespace {

thread_local QHash<const QJSEngine *, Ref<Bridge>> bridges;

// QJSValue has no hash and WeakMap is quadratic, so an object carries its number under a hidden symbol.
constexpr auto identifyScript = R"((function () {
    const mark = Symbol("waggle");
    let last = 0;
    return object => {
        if (!Object.prototype.hasOwnProperty.call(object, mark)) {
            if (!Object.isExtensible(object))
                return ++last;
            Object.defineProperty(object, mark, { value: ++last });
        }
        return object[mark];
    };
})())";

constexpr auto promiseScript = R"((function () {
    const pair = {};
    pair.promise = new Promise(resolve => pair.resolve = resolve);
    return pair;
}))";

constexpr auto catchScript = "((promise, reporter) => promise.catch(error => reporter.report(error)))";

Location runningScript()
{
    for (const Ref<Bridge> &bridge : std::as_const(bridges)) {
        if (const Location where = bridge->caller(); where.file)
            return where;
    }
    return {};
}

void reportThrown(const QJSValue &error, Location where, const Pages &pages)
{
    if (pages.explain(error))
        return;
    if (error.isError() && error.property("fileName").isString())
        where = locationOf(error.property("fileName").toString(), error.property("lineNumber").toInt());
    detail::warn(Topic::Script, where, "a callback threw: " + error.toString());
}

} // namespace

/// Lets a script call reportThrown().
class ThrowReporter : public QObject
{
    Q_OBJECT

public:
    explicit ThrowReporter(Pages pages) : m_pages(std::move(pages)) {}
    Q_INVOKABLE void report(const QJSValue &error) const { reportThrown(error, {}, m_pages); }

private:
    Pages m_pages;
};

class Bridge::Identity final : public detail::Target
{
public:
    Identity(Bridge *bridge, double number) : m_bridge(bridge), m_number(number) {}
    ~Identity() override { m_bridge->m_identities.remove(m_number); }

    bool alive() const override { return true; }
    QObject *object() const override { return nullptr; }
    QString describe() const override { return "a script object"; }
    detail::Channel resolve(const Key &, QString &) override { return {}; }

private:
    Ref<Bridge> m_bridge;
    double m_number;
};

Bridge::Bridge() = default;

Bridge::Bridge(QQmlEngine &engine) : m_js(&engine)
{
    registerScriptPaths();
    detail::setScriptLocator(runningScript);
    // The root context is destroyed after the singletons, and before the script heap.
    QObject::connect(engine.rootContext(), &QObject::destroyed, [this] {
        m_scripts.clear();
        m_ballast.clear();
        bridges.remove(std::exchange(m_js, nullptr));
    });
}

Ref<Bridge> Bridge::of(QQmlEngine &engine)
{
    if (const auto known = bridges.constFind(&engine); known != bridges.cend())
        return *known;
    return *bridges.insert(&engine, new Bridge(engine));
}

Ref<Bridge> Bridge::of(const QObject *object)
{
    for (const QObject *each = object; each; each = each->parent()) {
        if (auto *engine = qmlEngine(each) ? qmlEngine(each) : qobject_cast<QQmlEngine *>(qjsEngine(each)))
            return of(*engine);
        if (const auto *declared = dynamic_cast<const EngineUser *>(each);
            declared && declared->origin().bridge)
            return declared->origin().bridge;
    }
    return new Bridge; // No script engine knows the object, so it gets a bridge that is closed already.
}

Location Bridge::caller()
{
    if (!m_js)
        return {};
    const QJSValue error = m_js->newErrorObject(QJSValue::GenericError);
    const QJSValue file = error.property(QStringLiteral("fileName"));
    return file.isString() ? locationOf(file.toString(), error.property(QStringLiteral("lineNumber")).toInt())
                           : Location();
}

QUrl Bridge::resolve(const QString &source, const QUrl &base)
{
    if (source.startsWith(":/"))
        return {"qrc" + source};
    if (QDir::isAbsolutePath(source))
        return QUrl::fromLocalFile(source);
    QUrl url(source);
    if (!url.isRelative())
        return url;
    url.clear();
    url.setPath("./" + source);
    return base.resolved(url);
}

QUrl Bridge::resolveFromCaller(const QString &source)
{
    return select(resolve(source, QUrl(QString::fromUtf8(caller().file))));
}

QUrl Bridge::resolve(const QUrl &source, const QObject *object)
{
    if (const QQmlContext *context = qmlContext(object); context && context->isValid())
        return context->resolvedUrl(source);
    const auto *declared = dynamic_cast<const EngineUser *>(object);
    return of(object)->select(declared ? declared->origin().file.resolved(source) : source);
}

QUrl Bridge::select(const QUrl &url) const
{
    return m_js ? m_js->interceptUrl(url, QQmlAbstractUrlInterceptor::UrlString) : url;
}

QJSValue Bridge::call(const QJSValue &function, const QJSValueList &arguments, Location where,
                      const Pages &pages)
{
    if (!m_js || !function.isCallable())
        return {};
    // Through QJSValue::call(), `throw "oops"` would look like a returned string.
    QJSValue result = QJSManagedValue(function, m_js).call(arguments);
    if (!m_js || !m_js->hasError())
        return result;
    reportThrown(m_js->catchError(), where, pages);
    return {};
}

QJSValue Bridge::script(const char *source)
{
    if (m_js && !m_scripts.contains(source))
        m_scripts.insert(source, m_js->evaluate(QString::fromUtf8(source)));
    return m_scripts.value(source);
}

QJSValue Bridge::wrap(QObject *object) const
{
    return m_js && object ? m_js->toScriptValue(object) : QJSValue(QJSValue::NullValue);
}

void Bridge::throwError(const Error &error) const
{
    if (m_js)
        m_js->throwError(error.message());
}

Ref<detail::Target> Bridge::identityOf(const QJSValue &object)
{
    const double number = script(identifyScript).call({object}).toNumber();
    Identity *&identity = m_identities[number];
    if (!identity)
        identity = new Identity(this, number);
    return identity;
}

// Qt 6.4 collects whenever the text in script strings has doubled, from 128 kB, however many objects are
// alive and must be marked. Every call from a script makes a few short strings, so making n objects would
// take a time proportional to n squared. Strings that share one buffer cost nothing, but each counts in full.
void Bridge::countRetained(int change)
{
    constexpr size_t objectsPerString = 256;
    static const QString text(256 * objectsPerString, u' ');
    m_retained += change;
    if (m_js && m_ballast.size() < m_retained / objectsPerString)
        m_ballast.push_back(QJSManagedValue(text, m_js).toJSValue());
    else if (m_ballast.size() > m_retained / objectsPerString + 1)
        m_ballast.pop_back();
}

QJSValue Bridge::newPromise()
{
    return script(promiseScript).call();
}

void Bridge::reportIfRejected(const QJSValue &promise, const Pages &pages)
{
    if (m_js)
        script(catchScript).call({promise, m_js->newQObject(new ThrowReporter(pages))});
}

Location locationOf(const QString &file, int line)
{
    thread_local std::pair<QString, const char *> last{{}, nullptr};
    if (file != last.first) {
        static QMutex mutex;
        static auto *names = new QHash<QString, QByteArray>;
        const QMutexLocker lock(&mutex);
        QByteArray &name = (*names)[file];
        if (name.isEmpty())
            name = file.toUtf8();
        last = {file, name.constData()};
    }
    return {last.second, line};
}

} // namespace waggle::qml

#include "bridge.moc"
