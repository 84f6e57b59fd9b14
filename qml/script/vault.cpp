#include "script/vault.h"

namespace waggle::qml {

Kept::~Kept()
{
    m_vault->m_slots[m_slot] = nullptr;
    m_vault->m_freeSlots.push_back(m_slot);
}

QJSValue Kept::value() const
{
    if (m_vault->m_closed || !m_vault->bridge().js())
        return {};
    return m_vault->isRooted() ? m_value : m_vault->shelf().property(m_slot);
}

QJSValue Kept::call(const QJSValueList &arguments, Location where) const
{
    const Ref<Vault> vault = m_vault;
    return vault->bridge().call(value(), arguments, where, vault->pages);
}

QJSValue Vault::handOver(QObject *owner)
{
    m_owner = owner;
    m_bridge->countRetained(1);
    return m_self = m_bridge->js()->newQObject(owner);
}

void Vault::close()
{
    if (m_owner && isRooted())
        m_bridge->countRetained(-1);
    m_closed = true;
    m_owner = nullptr;
    m_self = {};
    for (Kept *kept : m_slots) {
        if (kept)
            kept->m_value = {};
    }
}

Ref<Kept> Vault::keep(const QJSValue &value)
{
    Ref<Kept> kept = new Kept(this, isRooted() ? value : QJSValue());
    if (m_freeSlots.empty()) {
        kept->m_slot = quint32(m_slots.size());
        m_slots.push_back(kept.get());
    } else {
        kept->m_slot = m_freeSlots.back();
        m_freeSlots.pop_back();
        m_slots[kept->m_slot] = kept.get();
    }
    if (!isRooted())
        shelf().setProperty(kept->m_slot, value);
    return kept;
}

QJSValue Vault::self() const
{
    return isRooted() ? m_self : m_bridge->wrap(m_owner);
}

QJSValue Vault::shelf() const
{
    const QString name = QStringLiteral("__kept");
    QJSValue wrapper = self();
    if (!wrapper.isObject())
        return {};
    if (!wrapper.property(name).isArray())
        wrapper.setProperty(name, m_bridge->js()->newArray());
    return wrapper.property(name);
}

void Vault::retain()
{
    if (m_holds == 0 && m_owner && m_bridge->js()) {
        m_self = self();
        for (Kept *kept : m_slots) {
            if (kept)
                kept->m_value = kept->value();
        }
    }
    if (m_holds++ == 0 && m_owner)
        m_bridge->countRetained(1);
}

void Vault::release()
{
    if (m_holds == 1 && m_owner && m_bridge->js()) {
        QJSValue values = m_slots.size() > m_freeSlots.size() ? shelf() : QJSValue();
        for (Kept *kept : m_slots) {
            if (kept)
                values.setProperty(kept->m_slot, std::exchange(kept->m_value, {}));
        }
        m_self = {};
    }
    if (--m_holds == 0 && m_owner)
        m_bridge->countRetained(-1);
}

} // namespace waggle::qml
