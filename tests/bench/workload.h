#pragma once

// The work that the tween measures share: x and y of every target go from 0 to a goal of its own.

#include "bench/bench.h"

#include <waggle/runtime/engine.h>

#include <QAnimationDriver>
#include <QPropertyAnimation>

namespace bench {

inline constexpr int targetCount = 10'000;
inline constexpr int frameMs = 16;
inline constexpr int durationMs = 60'000;
inline constexpr waggle::Seconds frameLength{frameMs / 1000.0};
inline constexpr waggle::Seconds tweenLength{durationMs / 1000.0};

/// The goals repeat after this many targets.
inline constexpr int goalCount = 100;

inline QPointF goalOf(size_t index)
{
    return {1000.0 + double(index % goalCount), 2000.0 - double(index % 50)};
}

/// What a program's own animated class looks like. Its place is one property, so that one QPropertyAnimation
/// can move it, and also two.
class Plain : public QObject
{
    Q_OBJECT
    Q_PROPERTY(QPointF pos READ pos WRITE setPos NOTIFY posChanged)
    Q_PROPERTY(double x READ x WRITE setX NOTIFY posChanged)
    Q_PROPERTY(double y READ y WRITE setY NOTIFY posChanged)

public:
    QPointF pos() const { return m_pos; }
    double x() const { return m_pos.x(); }
    double y() const { return m_pos.y(); }
    void setX(double x) { setPos({x, y()}); }
    void setY(double y) { setPos({x(), y}); }
    void setPos(QPointF pos)
    {
        if (std::exchange(m_pos, pos) != pos)
            Q_EMIT posChanged();
    }

Q_SIGNALS:
    void posChanged();

private:
    QPointF m_pos;
};

/// How a Plain is animated.
enum class Spelling { OnePoint, XAndY };

/// Objects that live as long as the list.
template <class T>
class Owned : public std::vector<T *>
{
public:
    explicit Owned(int count = 0)
    {
        for (int i = 0; i < count; ++i)
            this->push_back(new T);
    }
    ~Owned() { qDeleteAll(*this); }
    Q_DISABLE_COPY_MOVE(Owned)
};

/// Steps all of Qt's own animations by hand, for as long as it lives.
class QtClock final : public QAnimationDriver
{
public:
    QtClock()
    {
        admit(); // Earlier animations must have left.
        install();
    }

    /// Qt's animations join their timer, and leave it, over two turns of the event loop.
    static void admit();
    void pass();
    qint64 elapsed() const override { return m_elapsed; }

private:
    void start() override;

    qint64 m_elapsed = 0;
};

/// Each target's ease, under both its names.
struct Eases {
    std::vector<std::pair<const char *, QEasingCurve::Type>> kinds{{"quadOut", QEasingCurve::OutQuad}};

    /// Eight kinds, in no order that a branch predictor could learn.
    static Eases mixed();
    const std::pair<const char *, QEasingCurve::Type> &of(size_t index) const
    {
        return kinds[index % kinds.size()];
    }
};

std::vector<waggle::Node2D *> createNodes(waggle::Engine &engine, int count);

template <class T>
void startTweens(waggle::Engine &engine, const std::vector<T *> &targets, const Eases &eases = {},
                 Spelling spelling = Spelling::OnePoint)
{
    for (size_t i = 0; i < targets.size(); ++i) {
        const waggle::TweenOptions options{.duration = tweenLength, .ease = eases.of(i).first};
        if (std::is_same_v<T, Plain> && spelling == Spelling::OnePoint)
            engine.to(targets[i], {{"pos", goalOf(i)}}, options);
        else
            engine.to(targets[i], {{"x", goalOf(i).x()}, {"y", goalOf(i).y()}}, options);
    }
}

/// Appends and starts the animations that move the targets.
void startAnimations(Owned<QPropertyAnimation> &animations, const std::vector<Plain *> &targets,
                     const Eases &eases = {}, Spelling spelling = Spelling::OnePoint);

/// Checks `positionOf(index)` against Qt's curves after `frames` frames. Qt's own timer may be a few
/// milliseconds off from when it was started.
void verifyPositions(const QString &who, size_t count, int frames,
                     const std::function<QPointF(size_t)> &positionOf, const Eases &eases = {});

template <class T>
void verifyTargets(const QString &who, const std::vector<T *> &targets, int frames, const Eases &eases = {})
{
    const auto positionOf = [&](size_t i) { return QPointF(targets[i]->x(), targets[i]->y()); };
    verifyPositions(who, targets.size(), frames, positionOf, eases);
}

/// A contender that runs `frames` frames a turn, and gives the cost of one frame for one of `count` things.
template <class Frame>
Contender perTarget(int frames, int count, Frame frame)
{
    return [=] {
        const double cost = timed([&] {
            for (int i = 0; i < frames; ++i)
                frame();
        });
        return cost / frames / count;
    };
}

} // namespace bench
