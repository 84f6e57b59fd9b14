#pragma once

#include "script/bridge.h"

namespace waggle::qml {

class Vault;

/// A script value that C++ has a use for: a callback, or a target.
class Kept : public detail::Shared
{
public:
    ~Kept() override;

    /// Returns undefined once its vault has closed.
    QJSValue value() const;
    QJSValue call(const QJSValueList &arguments, Location where) const;
    Vault &vault() const { return *m_vault; }

private:
    friend class Vault;
    Kept(Vault *vault, QJSValue value) : m_vault(vault), m_value(std::move(value)) {}

    Ref<Vault> m_vault;
    QJSValue m_value;
    quint32 m_slot = 0;
};

/// The script values of one QObject.
///
/// A QJSValue in C++ is a root to the collector, so a handle whose callback mentions the handle would never
/// be freed. The vault holds its values, and its owner, as roots only while the engine retains the owner. At
/// other times they are a property of the owner's wrapper, where the collector can see that they form a
/// cycle.
class WAGGLE_QML_EXPORT Vault final : public detail::Shared, public detail::Retainer
{
public:
    /// Makes a vault whose values are always roots. That is for an object declared in QML, whose wrapper
    /// takes no new properties, or for the length of a call.
    explicit Vault(Ref<Bridge> bridge) : m_bridge(std::move(bridge)) {}

    /// Gives a new object to the collector. The vault is retained once, for the caller to release().
    QJSValue handOver(QObject *owner);
    /// Must be called when the owner is being destroyed.
    void close();

    Ref<Kept> keep(const QJSValue &value);
    /// The owner's wrapper, if it was handed over.
    QJSValue self() const;
    Bridge &bridge() const { return *m_bridge; }

    void retain() override;
    void release() override;

    Pages pages;

private:
    friend class Kept;
    bool isRooted() const { return m_holds > 0; }
    QJSValue shelf() const;

    Ref<Bridge> m_bridge;
    QObject *m_owner = nullptr;
    QJSValue m_self;
    std::vector<Kept *> m_slots;
    std::vector<quint32> m_freeSlots;
    int m_holds = 1;
    bool m_closed = false;
};

/// Releases a vault at the end of the factory that handed its owner over.
class Handover
{
public:
    Handover(Vault &vault, QObject *owner) : m_vault(&vault), m_wrapper(vault.handOver(owner)) {}
    ~Handover() { m_vault->release(); }
    Q_DISABLE_COPY_MOVE(Handover)

private:
    Ref<Vault> m_vault;
    QJSValue m_wrapper;
};

} // namespace waggle::qml
