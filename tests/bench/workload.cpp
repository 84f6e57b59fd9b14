#include "bench/workload.h"

#include <QCoreApplication>

#include <random>

namespace bench {

void QtClock::admit()
{
    QCoreApplication::processEvents();
    QCoreApplication::processEvents();
}

void QtClock::start()
{
    m_elapsed = 0;
    QAnimationDriver::start();
}

void QtClock::pass()
{
    m_elapsed += frameMs;
    advance();
}

Eases Eases::mixed()
{
    const Eases eight{{{"linear", QEasingCurve::Linear},
                       {"quadOut", QEasingCurve::OutQuad},
                       {"quadInOut", QEasingCurve::InOutQuad},
                       {"cubicOut", QEasingCurve::OutCubic},
                       {"sineInOut", QEasingCurve::InOutSine},
                       {"circOut", QEasingCurve::OutCirc},
                       {"backOut", QEasingCurve::OutBack},
                       {"bounceOut", QEasingCurve::OutBounce}}};
    std::mt19937 random(1);
    Eases all;
    all.kinds.resize(targetCount);
    std::ranges::generate(all.kinds, [&] { return eight.of(random()); });
    return all;
}

std::vector<waggle::Node2D *> createNodes(waggle::Engine &engine, int count)
{
    std::vector<waggle::Node2D *> nodes(count);
    std::ranges::generate(nodes, [&] { return engine.createNode(); });
    return nodes;
}

void startAnimations(Owned<QPropertyAnimation> &animations, const std::vector<Plain *> &targets,
                     const Eases &eases, Spelling spelling)
{
    for (size_t i = 0; i < targets.size(); ++i) {
        const auto start = [&](const QByteArray &property, const QVariant &end) {
            QPropertyAnimation &animation =
                *animations.emplace_back(new QPropertyAnimation(targets[i], property));
            animation.setDuration(durationMs);
            animation.setEasingCurve(eases.of(i).second);
            animation.setEndValue(end);
            animation.start();
        };
        if (spelling == Spelling::OnePoint) {
            start(QByteArrayLiteral("pos"), goalOf(i));
        } else {
            start(QByteArrayLiteral("x"), goalOf(i).x());
            start(QByteArrayLiteral("y"), goalOf(i).y());
        }
    }
    QtClock::admit();
}

void verifyPositions(const QString &who, size_t count, int frames,
                     const std::function<QPointF(size_t)> &positionOf, const Eases &eases)
{
    constexpr double slackMs = frameMs / 2.0;
    for (size_t i = 0; i < count; ++i) {
        const QEasingCurve curve(eases.of(i).second);
        const double early = curve.valueForProgress((frames * frameMs - slackMs) / durationMs);
        const double late = curve.valueForProgress((frames * frameMs + slackMs) / durationMs);
        const QPointF position = positionOf(i);
        for (const double share : {position.x() / goalOf(i).x(), position.y() / goalOf(i).y()}) {
            if (!(share >= early && share <= late))
                verify(false, QString("%1 has moved target %2 by %3 to %4 of the way, not %5")
                                  .arg(who)
                                  .arg(i)
                                  .arg(early)
                                  .arg(late)
                                  .arg(share));
        }
    }
}

} // namespace bench
