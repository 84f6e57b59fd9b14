#pragma once

#include "script/script_tween.h"

#include <QPointer>

namespace waggle::qml {

/// `Engine.tweens`
class ScriptClock : public QObject
{
    Q_OBJECT
    QML_ANONYMOUS
    Q_PROPERTY(int size READ size)

public:
    /// It becomes a child of the clock.
    ScriptClock(TweenClock &clock, Ref<Bridge> bridge)
        : QObject(&clock), m_clock(clock), m_bridge(std::move(bridge))
    {}
    /// Returns null for a null clock.
    static ScriptClock *find(TweenClock *clock, Bridge &bridge);

    TweenClock &clock() const { return m_clock; }
    int size() const { return m_clock.size(); }

    Q_INVOKABLE QJSValue add(const QJSValue &tween);
    Q_INVOKABLE QJSValue remove(const QJSValue &tween);
    Q_INVOKABLE QJSValue overwrite(const QJSValue &tween);
    Q_INVOKABLE QJSValue kill(const QJSValue &target, const QJSValue &keys = {});
    Q_INVOKABLE QJSValue tick(const QJSValue &time);
    Q_INVOKABLE QJSValue clear();

private:
    void apply(void (TweenClock::*operation)(const Tween &), const QJSValue &tween);

    TweenClock &m_clock;
    Ref<Bridge> m_bridge;
};

} // namespace waggle::qml
