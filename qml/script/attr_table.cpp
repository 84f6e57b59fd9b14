#include "script/attr_table.h"

#include "script/convert.h"

#include <QJSValueIterator>

namespace waggle::qml {
namespace {

// A value that has been read has a signal. One more signal stands for the set of names, and so for every
// value that is missing.
constexpr auto proxyScript = R"((function () {
    const names = Symbol();
    const owns = (object, key) => Object.prototype.hasOwnProperty.call(object, key);
    const shared = {};
    const traps = {
        dependOn(key) {
            this.signals = this.signals || Object.create(null);
            return (this.signals[key] || (this.signals[key] = shared.tools.makeSignal())).dependency;
        },
        announce(key) {
            if (this.signals && this.signals[key])
                this.signals[key].changed();
        },
        get(values, key) {
            if (typeof key === "string")
                this.dependOn(owns(values, key) ? key : names);
            return values[key];
        },
        has(values, key) {
            this.dependOn(names);
            return key in values;
        },
        ownKeys(values) {
            this.dependOn(names);
            return Reflect.ownKeys(values);
        },
        set(values, key, given) {
            const value = typeof given === "object" ? shared.tools.detach(given) : given;
            const isNew = !owns(values, key);
            if (isNew || values[key] !== value) {
                values[key] = value;
                this.announce(isNew ? names : key);
            }
            return true;
        },
        deleteProperty(values, key) {
            if (owns(values, key)) {
                delete values[key];
                this.announce(key);
                this.announce(names);
            }
            return true;
        }
    };
    shared.makeProxy = values => new Proxy(values, Object.create(traps));
    return shared;
})())";

} // namespace

/// A binding that reads `dependency` is evaluated again on changed().
class AttrSignal : public QObject
{
    Q_OBJECT
    Q_PROPERTY(bool dependency READ dependency NOTIFY changed)

public:
    static bool dependency() { return true; }

Q_SIGNALS:
    void changed();
};

/// The functions that the proxy's script needs from C++.
class AttrTools : public QObject
{
    Q_OBJECT

public:
    explicit AttrTools(Bridge &bridge) : m_bridge(&bridge) {}

    Q_INVOKABLE QObject *makeSignal() const { return new AttrSignal; }
    Q_INVOKABLE QJSValue detach(const QJSValue &value) const { return detached(value, *m_bridge); }

private:
    Ref<Bridge> m_bridge;
};

AttrTable::AttrTable(Vault &vault) : m_values(vault.keep(vault.bridge().js()->newObject()))
{
    Bridge &bridge = vault.bridge();
    QJSValue shared = bridge.script(proxyScript);
    if (!shared.hasProperty("tools"))
        shared.setProperty("tools", bridge.js()->newQObject(new AttrTools(bridge)));
    m_proxy = vault.keep(shared.property("makeProxy").call({m_values->value()}));
}

QStringList AttrTable::names() const
{
    QStringList names;
    for (QJSValueIterator member(m_values->value()); member.next();)
        names.append(member.name());
    return names;
}

QVariant AttrTable::value(const QString &name) const
{
    const QJSValue values = m_values->value();
    return values.hasOwnProperty(name) ? values.property(name).toVariant(QJSValue::RetainJSObjects)
                                       : QVariant();
}

void AttrTable::setValue(const QString &name, const QVariant &value) const
{
    if (QQmlEngine *js = m_proxy->vault().bridge().js())
        proxy().setProperty(name, js->toScriptValue(value));
}

} // namespace waggle::qml

#include "attr_table.moc"
