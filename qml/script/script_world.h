#pragma once

#include "script/bridge.h"

#include <waggle/runtime/engine.h>

#include <QtQml/qqmlregistration.h>

namespace waggle::qml {

/// `Engine.world`
class ScriptWorld : public QObject
{
    Q_OBJECT
    QML_ANONYMOUS
    Q_PROPERTY(int size READ size)

public:
    ScriptWorld(World &world, Ref<Bridge> bridge, QObject *parent)
        : QObject(parent), m_world(world), m_bridge(std::move(bridge))
    {}

    int size() const { return m_world.size(); }
    /// These take a rectangle or a point, or its numbers.
    Q_INVOKABLE QJSValue nodesIn(const QJSValue &x, const QJSValue &y = {}, const QJSValue &width = {},
                                 const QJSValue &height = {}) const;
    Q_INVOKABLE QJSValue nodeAt(const QJSValue &x, const QJSValue &y = {}) const;

private:
    World &m_world;
    Ref<Bridge> m_bridge;
};

/// `Engine.time`. It sends no change signals: a binding on it would keep the engine awake.
class ScriptTime : public QObject
{
    Q_OBJECT
    QML_ANONYMOUS
    Q_PROPERTY(double dt READ dt)
    Q_PROPERTY(double unscaledDt READ unscaledDt)
    Q_PROPERTY(double elapsed READ elapsed)
    Q_PROPERTY(double unscaledElapsed READ unscaledElapsed)
    Q_PROPERTY(double frame READ frame)

public:
    ScriptTime(Engine &engine, QObject *parent) : QObject(parent), m_engine(engine) {}

    double dt() const { return delta(false); }
    double unscaledDt() const { return delta(true); }
    double elapsed() const { return m_engine.time().elapsed.count(); }
    double unscaledElapsed() const { return m_engine.time().unscaledElapsed.count(); }
    double frame() const { return double(m_engine.time().frame); }
    Q_INVOKABLE double delta(bool unscaled = false) const { return m_engine.time().delta(unscaled).count(); }

private:
    Engine &m_engine;
};

} // namespace waggle::qml
