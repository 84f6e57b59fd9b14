#include "engine_suite.h"

class EaseTextsTest : public EngineSuite
{
    Q_OBJECT

private Q_SLOTS:
    void aTextGivesItsCurve_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<double>("t");
        QTest::addColumn<double>("share");
        const auto row = [](const char *text, double t, double share) {
            QTest::addRow("%s at %g", text, t) << text << t << share;
        };
        row("ease", 0.5, 0.8024034);
        row("ease-in", 0.5, 0.3153568);
        row("ease-out", 0.5, 0.6846432);
        row("ease-in-out", 0.25, 0.1291619);
        row("step-start", 0.1, 1);
        row("step-end", 0.9, 0);
        row("linear(0, 1)", 0.3, 0.3);
        row("linear(0, 0.25, 1)", 0.75, 0.625);
        row(" linear( 0,.25  75% ,1 ) ", 0.375, 0.125);
        row("linear(0, 75% 0.25, 1)", 0.375, 0.125);
        row("linear(0, 0.5 25% 75%, 1)", 0.6, 0.5);
        row("linear(0, 0.1 40%, 0.9, 1)", 0.7, 0.9);
        row("linear(0, 1.5, 1)", 0.5, 1.5);
        row("linear(0, 0 50%, 1 50%, 1)", 0.5, 1);
        row("linear(0, 0.2 60%, 0.8 20%, 1)", 0.8, 0.9);
        row("linear(0.25 25%, 0.75 75%)", 0.1, 0.1);
        row("linear(0, 1 200%)", 1, 0.5);
        row("backIn(3)", 0.5, -0.25);
        row("backOut(3)", 0.5, 1.25);
        row("easeOutBack( 3 )", 0.5, 1.25);
        row("backOut(0)", 0.5, 0.875);
        row("backOut(0.1)", 0, 0);
    }

    void aTextGivesItsCurve()
    {
        QFETCH(QString, text);
        QFETCH(double, t);
        QFETCH(double, share);
        const Ease ease(text);
        QVERIFY(ease.isValid());
        QCOMPARE(ease.name(), text);
        COMPARE_NEAR(ease(t), share, 1e-6);
    }

    void backWithItsUsualOvershootIsTheNamedCurve()
    {
        for (const QString name :
             {"backIn", "backOut", "backInOut", "easeInBack", "easeOutBack", "easeInOutBack"}) {
            for (const double t : {0.2, 0.7})
                COMPARE_CLOSE(Ease(name + "(1.70158)")(t), Ease(name)(t));
        }
    }

    void aMalformedCallWarnsWithItsForm()
    {
        for (const QString text :
             {"linear()", "linear(1)", "linear(0 0% 100%)", "linear(0, , 1)", "linear(0, 1 5)",
              "linear(0, 50%)", "linear(0, 1% 1 2%)", "linear(0, 1 1% 2% 3%)", "linear(0, nan)",
              "linear(0, 1", "backOut()", "backOut(a)", "backOut(1, 2)", "backOut(inf)", "steps(2, end, 1)",
              "cubic-bezier(2, 0, 0, 1)"}) {
            expectWarning(QRegularExpression::escape(
                QString("unknown ease \"%1\"; write it as %2(").arg(text, text.section('(', 0, 0))));
            engine->to(node, {{"x", 1}}, {.ease = text});
            QCOMPARE(Ease(text)(0.3), 0.3);
        }
        expectWarning(R"(unknown ease "ease-inout"; did you mean "ease-in-out"\?)");
        engine->to(node, {{"x", 1}}, {.ease = "ease-inout"});
        QVERIFY(!Ease("quadOut(3)").isValid());
    }
};

WAGGLE_SUITE(EaseTextsTest)
#include "tst_ease_texts.moc"
