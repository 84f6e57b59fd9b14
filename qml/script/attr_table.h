#pragma once

#include "script/vault.h"

namespace waggle::qml {

/// A node's `attrs`, as a script object in the node's vault. The collector therefore sees what they hold, and
/// any name can be used. Scripts get a Proxy on it, through which a binding follows each value that it reads.
class AttrTable
{
public:
    /// The vault's script engine must be alive.
    explicit AttrTable(Vault &vault);

    QJSValue proxy() const { return m_proxy->value(); }
    QStringList names() const;
    QVariant value(const QString &name) const;
    /// Sets a value, and evaluates the bindings that read it again.
    void setValue(const QString &name, const QVariant &value) const;

private:
    Ref<Kept> m_values;
    Ref<Kept> m_proxy;
};

} // namespace waggle::qml
