#pragma once

#include <waggle/runtime/test_clock.h>

#include <QJSValue>
#include <QQuickItem>
#include <QQuickWindow>
#include <QTest>

/// Sits at a scene with a mouse, a keyboard and a clock of its own.
class Player
{
public:
    Player(QQuickItem &root, waggle::Engine &engine) : clock(engine), m_root(root) {}

    /// By the tree of items, since a Repeater does not own what it makes.
    static QList<QQuickItem *> itemsIn(const QQuickItem &top)
    {
        QList<QQuickItem *> all = top.childItems();
        for (qsizetype i = 0; i < all.size(); ++i)
            all += all[i]->childItems();
        return all;
    }
    /// In the whole window, where popups are too.
    QList<QQuickItem *> items(const QString &name) const
    {
        QList<QQuickItem *> all = itemsIn(*m_root.window()->contentItem());
        all.removeIf([&](const QQuickItem *item) { return item->objectName() != name; });
        return all;
    }
    QQuickItem *item(const QString &name) const { return items(name).value(0); }

    void click(const QQuickItem *item, QPointF at) const
    {
        QTest::mouseClick(m_root.window(), Qt::LeftButton, {}, item->mapToScene(at).toPoint());
    }
    void click(const QQuickItem *item) const { click(item, item->boundingRect().center()); }
    void press(Qt::Key key) const { QTest::keyClick(m_root.window(), key); }

    /// Steps until `done`, for at most `limit`, and returns whether it came to that.
    bool playUntil(const std::function<bool()> &done, waggle::Seconds limit)
    {
        constexpr waggle::Seconds frame(1.0 / 60);
        for (; !done() && limit.count() > 0; limit -= frame)
            clock.step(frame);
        return done();
    }

    waggle::TestClock clock;

private:
    QQuickItem &m_root;
};

/// Plays the game by clicking on what a person would.
class GamePlayer : public Player
{
public:
    using Player::Player;

    waggle::Node2D *node(const QString &name) const
    {
        return item("meadow")->findChild<waggle::Node2D *>(name);
    }
    static QPointF centreOf(const QObject *actor) { return actor->property("centre").toPointF(); }

    /// Clicks as near to it as the view shows, below the HUD.
    void clickToward(const QObject *actor) const
    {
        QQuickItem *view = item("meadow");
        QPointF at;
        QMetaObject::invokeMethod(view, "mapFromWorld", Q_RETURN_ARG(QPointF, at),
                                  Q_ARG(QPointF, centreOf(actor)));
        click(view,
              {std::clamp(at.x(), 1.0, view->width() - 2), std::clamp(at.y(), 64.0, view->height() - 2)});
    }

    /// Goes for a wasp that is angry; else home, if laden; else to the nearest pollen.
    void makeAMove() const
    {
        const QObject *goal = nearestThatIs("angry");
        if (!goal && !node("bee")->property("laden").toBool())
            goal = nearestThatIs("full");
        clickToward(goal ? goal : node("hive"));
    }

private:
    const QObject *nearestThatIs(const char *quality) const
    {
        const QPointF from = centreOf(node("bee"));
        const auto distance = [&](const QObject *actor) { return QLineF(from, centreOf(actor)).length(); };
        const QObject *best = nullptr;
        for (const QObject *actor : item("meadow")->findChildren<waggle::Node2D *>()) {
            if (actor->property(quality).toBool() && (!best || distance(actor) < distance(best)))
                best = actor;
        }
        return best;
    }
};
