#include "engine_suite.h"

#include <QGraphicsRectItem>
#include <QGraphicsWidget>
#include <QStandardItemModel>
#include <QVector3D>
#include <QWidget>

namespace {

/// These two have no Q_OBJECT, and a member of another type at the same place.
struct Dial : QWidget {
    void paintEvent(QPaintEvent *) override { painted.append(level); }
    void setLevel(double value) { level = value; }

    double level = 0;
    QList<double> painted;
};

struct Counter : QWidget {
    qint64 count = 0;
};

struct WideBox : Box {
    double doubledLevel() const { return 2 * level(); }
};

} // namespace

class PlainCppTest : public EngineSuite
{
    Q_OBJECT

    template <class T>
    static auto into(T &variable)
    {
        return [&variable](const T &value) { variable = value; };
    }

    template <class T>
    T halfWay(const T &from, const T &to)
    {
        T value{};
        const Tween tween = engine->animate(from, to, into(value), linear());
        step(0.5);
        tween.cancel();
        return value;
    }

private Q_SLOTS:
    void animateCallsItsFunctionOnceAFrameAndEndsExactly()
    {
        QList<double> values;
        const Tween tween = engine->animate(
            0.7, 0.1, [&](double v) { values << v; }, linear());
        QVERIFY(values.isEmpty());
        step(0.5);
        step(0.5);
        step(0.5);
        QCOMPARE(values.size(), 2);
        QCOMPARE(values.first(), 0.4);
        QVERIFY(values.last() == 0.1 && tween.finished());
        tween.start();
        step(0.25);
        QCOMPARE(values.last(), 0.55);
    }

    void animateTakesEveryAnimatableType()
    {
        QCOMPARE(halfWay(0, 5), 3);
        QCOMPARE(halfWay(1.0F, 2.0F), 1.5F);
        QCOMPARE(halfWay(QPoint(0, 0), QPoint(4, 8)), QPoint(2, 4));
        QCOMPARE(halfWay(QSizeF(0, 0), QSizeF(1, 3)), QSizeF(0.5, 1.5));
        QCOMPARE(halfWay(QRect(0, 0, 2, 2), QRect(2, 2, 6, 6)), QRect(1, 1, 4, 4));
        QCOMPARE(halfWay(QColor(0, 0, 0), QColor(200, 0, 0)).red(), 100);
        QCOMPARE(halfWay(QVector3D(), QVector3D(2, 4, 6)), QVector3D(1, 2, 3));
    }

    void theFunctionsParameterDecidesTheType()
    {
        double share = 0;
        double generic = 0;
        QColor color;
        QVariant variant;
        engine->animate(0, 1, into(share), linear());
        engine->animate(
            0, 1, [&](auto v) { generic = v; }, linear());
        engine->animate(Qt::black, "#c80000", into(color), linear());
        engine->animate(QPointF(), QPoint(2, 4), into(variant), linear());
        step(0.5);
        QCOMPARE(QPointF(share, generic), QPointF(0.5, 0.5));
        QCOMPARE(color.red(), 100);
        QCOMPARE(variant, QPointF(1, 2));
    }

    void animateTakesTheOptionsOfATween()
    {
        double angle = 0;
        double waiting = -1;
        engine->animate(350, 20, into(angle), linear({.shortest = true}));
        engine->animate(5, 9, into(waiting), linear({.delay = 1s, .immediate = true}));
        QCOMPARE(waiting, 5);
        step(0.5);
        QCOMPARE(QPointF(angle, waiting), QPointF(365, 5));
        engine->setReducedMotion(true);
        step(0.01);
        QCOMPARE(QPointF(angle, waiting), QPointF(20, 9));
    }

    void aPointFollowsAnArcAndAPath()
    {
        QGraphicsRectItem item;
        QList<QPointF> points;
        engine->animate(
            QPointF(), QPointF(100, 0), [&](QPointF p) { points << p; }, linear({.arc = 30}));
        engine->animate(
            QPointF(), QPointF(100, 0), [&](QPointF p) { item.setPos(p); }, linear({.path = {{50, 40}}}));
        step(0.5);
        QCOMPARE(points.size(), 1);
        QCOMPARE(points[0].toPoint(), QPoint(50, -30));
        QCOMPARE(item.pos().toPoint(), QPoint(50, 40));
        QVERIFY(engine->settle());
        QCOMPARE(item.pos(), QPointF(100, 0));
    }

    void noCallComesAfterTheOwnerHasDied()
    {
        auto model = std::make_unique<QStandardItemModel>(1, 1);
        int calls = 0;
        const auto fade = [&calls, &rows = *model,
                           row = QPersistentModelIndex(model->index(0, 0))](double v) {
            ++calls;
            rows.setData(row, v, Qt::UserRole);
        };
        const Tween tween =
            engine->animate(0, 8, fade, linear({.owner = model.get(), .onFinished = noteReason("tween")}));
        step(0.5);
        QCOMPARE(model->index(0, 0).data(Qt::UserRole), 4.0);
        const Spring spring =
            engine->spring(0, 8, fade, {.owner = model.get(), .onFinished = noteReason("spring")});
        model.reset();
        tween.seek(700ms);
        step(0.1);
        QCOMPARE(noted(), "tween dead, spring dead");
        tween.start().complete().reverse().seek(100ms);
        spring.to(3);
        QVERIFY(engine->settle());
        QCOMPARE(calls, 1);
    }

    void theFunctionMayDeleteItsOwnerOrThrow()
    {
        engine->animate(0, 1, [this](double) { box.reset(); },
                        {.owner = box.get(), .onFinished = noteReason("first")});
        engine->animate(
            0, 1, [](double) { throw std::runtime_error("no"); }, 0s);
        expectWarning("tst_plain_cpp.cpp:\\d+: a callback threw: no");
        QVERIFY(engine->settle());
        QCOMPARE(noted(), "first dead");
    }

    void theFunctionIsReleasedWithItsTween()
    {
        const auto captured = std::make_shared<int>();
        engine->animate(0, 1, [captured](int v) { *captured = v; });
        engine->spring(0, 1, [captured](int v) { *captured = v; });
        engine->to(box.get(), {{Key([captured] { return *captured; }, [](int) {}), 1}});
        QVERIFY(engine->settle());
        QCOMPARE(captured.use_count(), 1);
    }

    void aSpringOfAFunctionMovesAsOneOfAProperty()
    {
        double value = 0;
        box->x = 10;
        const Spring plain = engine->spring(10, 50, into(value), {.bounce = 0.4, .velocity = 90});
        const Spring usual = engine->spring(box.get(), {{"x", 50}}, {.bounce = 0.4, .velocity = 90});
        for (const double goal : {-20, 30}) {
            step(0.1);
            QCOMPARE(value, box->x);
            QCOMPARE(plain.velocity(), usual.velocity());
            plain.to(goal);
            usual.to(goal);
        }
        QVERIFY(engine->settle());
        QCOMPARE(value, 30);
        plain.to(40);
        step(0.001);
        COMPARE_NEAR(value, 30, 0.01);
    }

    void badEndsOfAFunctionWarn()
    {
        double value = 0;
        box->setObjectName("crate");
        expectWarning(R"(a function of Box "crate": "value" takes a number, not NaN)");
        engine->animate(3, qQNaN(), into(value), {.owner = box.get()});
        QVERIFY(engine->settle());
        QCOMPARE(value, 3);
        expectWarning("a spring cannot start from NaN");
        const Spring spring = engine->spring(qQNaN(), 5, into(value));
        QVERIFY(engine->settle());
        expectWarning("takes a number, not a point");
        spring.to(QPointF(1, 2));
        QVERIFY(engine->settle());
        QCOMPARE(value, 5);
    }

    void aKeyMayBeTwoLambdas()
    {
        double outside = 0;
        const Key byPointer([](const Box *b) { return b->x; }, [](Box *b, double v) { b->x = v; });
        const Key byReference([](const Box &b) { return b.count; }, [](auto &&b, auto v) { b->count = v; });
        const Key captured(
            "outside", [&] { return outside; }, into(outside));
        const Key mixed(&Box::level, [](Box &b, double v) { b.setLevel(v); });
        const Tween tween =
            engine->to(box.get(), {{byPointer, 10}, {byReference, 5}, {captured, 4}, {mixed, 2}}, linear());
        step(0.5);
        QCOMPARE(QRectF(box->x, box->count, outside, box->level()), QRectF(5, 3, 2, 1));
        QVERIFY(tween.keys()[0].startsWith("Box::#"));
        QCOMPARE(tween.keys()[2], "outside");

        expectWarning("it is not a Box");
        engine->to(node, {{byPointer, 1}});
        engine
            ->spring(
                box.get(), [](Box *b) { return b->y; }, [](Box *b, double v) { b->y = v; })
            .to(7);
        QVERIFY(engine->settle());
        QCOMPARE(box->y, 7);
    }

    void lambdasAreOneKeyUnlessTheyCapture()
    {
        const auto fixed = [] {
            return Key([](Box *b) { return b->x; }, [](Box *b, double v) { b->x = v; });
        };
        const Tween first = engine->to(box.get(), {{fixed(), 1}});
        engine->to(box.get(), {{fixed(), 2}});
        QVERIFY(first.cancelled());

        double a = 0;
        double b = 0;
        const auto keyOf = [](double &v) { return Key([&v] { return v; }, into(v)); };
        const Key kept = keyOf(a);
        const Tween second = engine->to(box.get(), {{kept, 1}});
        engine->to(box.get(), {{keyOf(b), 2}});
        QVERIFY(second.running());
        engine->to(box.get(), {{kept, 3}});
        QVERIFY(second.cancelled() && engine->settle());
        QCOMPARE(QPointF(a, b), QPointF(3, 2));
    }

    void aGetterAndASetterMayBelongToAnyBase()
    {
        QGraphicsWidget item; // These two are members of QGraphicsItem, which is no QObject.
        WideBox wide;
        Dial dial;
        wide.setLevel(1);
        engine->spring(&item, &QGraphicsWidget::opacity, &QGraphicsWidget::setOpacity).to(0.5);
        engine->to(&item, {{Key(&QGraphicsItem::pos, &QGraphicsItem::setPos), QPointF(2, 4)}}, linear());
        engine->to(&wide, {{Key(&WideBox::doubledLevel, &Box::setLevel), 4}}, linear());
        engine->fromTo(&dial, {}, {{Key(&QWidget::x, &Dial::setLevel), 8}}, linear());
        step(0.5);
        QCOMPARE(item.pos(), QPointF(1, 2));
        QCOMPARE(QPointF(wide.level(), dial.level), QPointF(3, 4));
        QVERIFY(engine->settle());
        QCOMPARE(item.opacity(), 0.5);

        expectWarning("it is not a QGraphicsItem,");
        engine->to(box.get(), {{Key(&QGraphicsItem::opacity, &QGraphicsItem::setOpacity), 0}});
        expectWarning("it is not a WideBox,");
        engine->to(box.get(), {{Key(&WideBox::doubledLevel, &Box::setLevel), 0}});
    }

    void classesWithoutQObjectAreToldApart()
    {
        Dial dial;
        Counter counter;
        engine->to(&dial, {{&Dial::level, 0.5}});
        engine->to(&counter, {{&Counter::count, 7}});
        expectWarning("it is not a Dial,");
        engine->to(&counter, {{&Dial::level, 1}});
        QVERIFY(engine->settle());
        QCOMPARE(QPointF(dial.level, double(counter.count)), QPointF(0.5, 7));
    }

    void aDataMemberRepaintsItsWidget()
    {
        Dial dial;
        dial.show();
        QTRY_VERIFY(!dial.painted.isEmpty());
        engine->to(&dial, {{&Dial::level, 8}}, linear());
        for (const double level : {4, 8}) {
            step(0.5);
            QTRY_COMPARE(dial.painted.last(), level);
        }
    }

    void aTargetMayBeAQPointer()
    {
        const QPointer<Box> pointer = box.get();
        engine->to(pointer, {{"x", 1}});
        engine->to(QList{pointer}, {{"y", 2}});
        engine->spring(pointer, {{"rotation", 3}});
        engine->spring(pointer, &Box::level, &Box::setLevel).to(4);
        QVERIFY(engine->settle());
        QCOMPARE(QRectF(box->x, box->y, box->rotation, box->level()), QRectF(1, 2, 3, 4));
        const Tween killed = engine->to(pointer, {{"x", 0}});
        engine->tweens().kill(pointer);
        QVERIFY(killed.cancelled());
        box.reset();
        const Tween ofNothing = engine->to(pointer, {{"x", 1}});
        QVERIFY(engine->settle() && ofNothing.finished());
    }

    void aDurationAloneStandsForTheOptions()
    {
        const Properties x{{"x", 1}};
        QCOMPARE(engine->to(node, x, 300ms).duration(), 300ms);
        QCOMPARE(engine->from(node, x, 2s).duration(), 2s);
        QCOMPARE(engine->fromTo(node, x, x, 0.25s).duration(), 250ms);
        QCOMPARE(engine
                     ->animate(
                         0, 1, [](double) {}, 3s)
                     .duration(),
                 3s);
        QCOMPARE(Tween(node, {}, x, 1min).duration(), 60s);
        const Timeline timeline = engine->timeline({.defaults = {.ease = "linear"}});
        QCOMPARE(
            timeline.to(box.get(), {{"x", 8}}, 1s).from(node, x, 2s).fromTo(node, x, x, 4s, "<").duration(),
            5s);
        timeline.start().seek(250ms);
        QCOMPARE(box->x, 2);

        expectWarning(QString("tst_plain_cpp.cpp:%1: .*unknown property").arg(__LINE__ + 1));
        engine->to(box.get(), {{"nothing", 1}}, 1s);
    }
};

WAGGLE_SUITE(PlainCppTest)
#include "tst_plain_cpp.moc"
