#pragma once

#include "support/suite.h"

#include <waggle/waggle.h>

#include <QProperty>

using namespace std::chrono_literals;
using namespace waggle;

/// A QObject with a property of each kind that can be animated.
class Box : public QObject
{
    Q_OBJECT
    Q_PROPERTY(double x MEMBER x NOTIFY xChanged)
    Q_PROPERTY(double y MEMBER y)
    Q_PROPERTY(double rotation MEMBER rotation)
    Q_PROPERTY(int count MEMBER count)
    Q_PROPERTY(QColor color MEMBER color)
    Q_PROPERTY(QPointF point MEMBER point)
    Q_PROPERTY(QRect rect MEMBER rect)
    Q_PROPERTY(QString text MEMBER text)
    Q_PROPERTY(QObject *inner MEMBER inner)
    Q_PROPERTY(double bound READ readBound WRITE setBound BINDABLE bindableBound)

public:
    double level() const { return stored; }
    void setLevel(double value) { stored = value; }
    double readBound() const { return bound; }
    void setBound(double value) { bound = value; }
    QBindable<double> bindableBound() { return {&bound}; }

    double x = 0, y = 0, rotation = 0, stored = 0;
    int count = 0;
    QColor color;
    QPointF point;
    QRect rect;
    QString text;
    QObject *inner = nullptr;
    QProperty<double> bound;

Q_SIGNALS:
    void xChanged();
};

/// Gives each test a manual engine, a box, a node and an empty log.
class EngineSuite : public Suite
{
    Q_OBJECT

protected:
    void setUp() override
    {
        engine = std::make_unique<Engine>(Engine::Driver::Manual);
        box = std::make_unique<Box>();
        node = engine->createNode();
        log.clear();
    }

    void step(double seconds) { engine->step(Seconds(seconds)); }
    std::function<void()> note(const QString &text)
    {
        return [this, text] { log.append(text); };
    }
    Callback<EndReason> noteReason(const QString &name)
    {
        return [this, name](EndReason reason) {
            constexpr const char *names[] = {"completed", "cancelled", "overwritten", "dead"};
            log.append(name + ' ' + names[int(reason)]);
        };
    }
    /// What has been noted since the last call, joined by commas.
    QString noted() { return std::exchange(log, {}).join(", "); }

    /// Linear, and one second long unless said.
    static TweenOptions linear(TweenOptions options = {}, Seconds duration = 1s)
    {
        options.duration = duration;
        options.ease = {};
        return options;
    }
    static PropertyTrack ramp(const Key &key, double from, double to) { return {key, {{0, from}, {1, to}}}; }
    void define(const QString &name, const ClipSpec &spec) { QVERIFY(engine->clips().define(name, spec)); }

    QStringList log;
    std::unique_ptr<Box> box;
    std::unique_ptr<Engine> engine;
    Node2D *node = nullptr;
};

#define COMPARE_CLOSE(actual, expected) COMPARE_NEAR(actual, expected, 1e-9)
