#include "support/suite.h"

#include <waggle/qml.h>
#include <waggle/waggle.h>

#include <QQmlComponent>
#include <QQmlEngine>
#include <QQuickItem>
#include <QQuickWindow>

using namespace std::chrono_literals;

namespace {

QString textOf(const QString &path)
{
    QFile file(QDir(WAGGLE_SOURCE_DIR).filePath(path));
    if (!file.open(QIODevice::ReadOnly | QIODevice::Text))
        qFatal("cannot read %s", qPrintable(path));
    return QString::fromUtf8(file.readAll());
}

/// The first group of each match.
QStringList capturesOf(const QString &pattern, const QString &text)
{
    QStringList all;
    for (const QRegularExpressionMatch &match : QRegularExpression(pattern).globalMatch(text))
        all.append(match.captured(1));
    return all;
}

/// A QML example of a page, on show, as if it had been saved at the top of the checkout.
struct Example {
    Example(const QString &page, int number)
    {
        QQmlComponent component(&qml);
        component.setData(capturesOf("```qml\n([^`]*)", textOf(page)).value(number).toUtf8(),
                          QUrl::fromLocalFile(WAGGLE_SOURCE_DIR "/Example.qml"));
        root.reset(component.create());
        if (!root)
            qFatal("%s", qPrintable(component.errorString()));
        window = qobject_cast<QQuickWindow *>(root.get());
        if (auto *item = qobject_cast<QQuickItem *>(root.get())) {
            window = &frame;
            frame.resize(item->size().toSize());
            item->setParentItem(frame.contentItem());
            frame.show();
        }
        QVERIFY(QTest::qWaitForWindowActive(window));
        QVERIFY(clock.settle());
    }

    waggle::Node2D &bee() const { return *root->findChildren<waggle::Node2D *>().last(); }
    void click(QPoint at) const { QTest::mouseClick(window, Qt::LeftButton, {}, at); }

    QQmlEngine qml;
    waggle::TestClock clock{waggle::defaultEngine(qml)};
    QQuickWindow frame;
    std::unique_ptr<QObject> root;
    QQuickWindow *window = nullptr;
};

} // namespace

/// The README's C++ example is in tst_widgets.cpp, and `./dev package` builds the manual's whole programs.
class ManualTest : public Suite
{
    Q_OBJECT

private Q_SLOTS:
    void theReadmesBeeFliesToAClick()
    {
        Example example("README.md", 0);
        QCOMPARE(example.bee().x(), 480);
        const double goal = waggle::defaultEngine(example.qml).camera()->screenToWorld({100, 100}).x();
        example.click({100, 100});
        example.clock.advance(100ms);
        QCOMPARE(example.bee().animator()->current(), "run");
        QVERIFY(example.bee().sprite()->flipX());
        QVERIFY(example.clock.settle());
        QCOMPARE(example.bee().x(), goal);
    }

    void theFirstScenesBeeFliesToAClickAndStings()
    {
        Example example("docs/getting-started-qml.md", 0);
        example.click({100, 100});
        QVERIFY(example.clock.settle());
        QCOMPARE(example.bee().x() + example.bee().width() / 2, 50);
        QTest::keyClick(example.window, Qt::Key_Space);
        example.clock.advance(50ms);
        QCOMPARE(example.bee().animator()->current(), "attack");
    }

    void theOrdinaryItemCrossesItsWindowOnAClick()
    {
        Example example("docs/getting-started-qml.md", 1);
        const QQuickItem *box = example.window->contentItem()->childItems().first();
        example.click({50, 100});
        QVERIFY(example.clock.settle());
        QCOMPARE(box->x(), 320);
        QCOMPARE(box->property("color"), QColor("tomato"));
    }

    void everyNameOfTheQmlModuleCanBeLookedUp()
    {
        QString manual;
        for (const QFileInfo &page : QDir(WAGGLE_SOURCE_DIR "/docs").entryInfoList({"*.md"}))
            manual += capturesOf("(```[^`]*```|`[^`]+`)", textOf(page.filePath())).join(' ');
        const QStringList known = capturesOf("(\\w+)", manual);

        const QString types = textOf(WAGGLE_QML_DIR "/Waggle/WaggleQml.qmltypes");
        QStringList names = capturesOf("(?:Property|Method|Signal) {\\s*name: \"(\\w+)(?<!Changed)\"", types)
                            + capturesOf("\"Waggle/(\\w+) ", types);
        QVERIFY(names.contains("hitStop") && names.contains("WorldView"));
        names.removeIf([&](const QString &name) { return known.contains(name); });
        QVERIFY2(names.isEmpty(), qPrintable(names.join(", ")));
    }
};

WAGGLE_SUITE(ManualTest)
#include "tst_manual.moc"
