#include "busy_page.h"
#include "support/suite.h"

#include <waggle/qml.h>
#include <waggle/widgets.h>

#include <QLoggingCategory>
#include <QMetaMethod>
#include <QQmlContext>
#include <QQmlEngine>
#include <QQuickWindow>
#include <QRandomGenerator>
#include <QScopedValueRollback>

using namespace std::chrono_literals;

/// Views of one engine, whose script callbacks and signals each do something at random: up to deleting the
/// object that called, its view, or the engine.
class PageChaos : public QObject
{
    Q_OBJECT

public:
    PageChaos(QQmlEngine &qml, BusyPages &pages, quint32 seed) : m_qml(qml), m_pages(pages), m_random(seed)
    {
        m_engine->setTiming(roll(2) ? waggle::Timing::Exact : waggle::Timing::Soft);
        m_window.resize(160, 120);
    }

    /// What went wrong, or nothing.
    QString play()
    {
        for (int frame = 0; frame < 20 && m_engine; ++frame) {
            m_budget = 0;
            if (!pick(m_views) || frame == 0)
                addView();
            addWitness();
            m_budget = 30;
            for (int i = 0; i < 4; ++i)
                act();
            if (m_engine && roll(4) == 0)
                letTheDriverRun();
            m_seen.clear();
            if (m_engine)
                m_engine->step(waggle::Seconds(0.001 + roll(100) / 1000.0));
            if (m_engine && m_seen != m_witnesses)
                return QString("in frame %1 a bystander was skipped or ran twice").arg(frame);
            m_budget = 0;
            drawOrCollect();
        }
        m_engine.reset();
        while (!m_views.isEmpty())
            delete m_views.takeLast();
        return m_openRuns == 0 ? QString() : QString("%1 runs did not finish exactly once").arg(m_openRuns);
    }

public Q_SLOTS:
    void opened() { ++m_openRuns; }
    void closed() { --m_openRuns; }

    void act()
    {
        // Signals far outnumber the budget, so most pass, and the late ones get their turn too.
        if (!m_engine || m_budget <= 0 || (sender() && roll(4)))
            return;
        --m_budget;
        const int choice = roll(200);
        if (choice == 0)
            m_engine.reset();
        else if (choice < 4)
            destroy(pick(m_views));
        else if (choice < 8)
            destroy(m_parts.value(m_parts.indexOf(sender())));
        else if (choice < 12)
            destroy(pick(m_parts));
        else if (choice < 16)
            m_qml.collectGarbage();
        else if (auto *view = choice < 22 ? qobject_cast<QQuickItem *>(pick(m_views)) : nullptr)
            removeRowsAndChangeThem(*view);
        else if (choice < 50)
            callSomething();
        else if (choice < 90)
            setSomething(somePart());
        else if (auto *page = qobject_cast<QQuickItem *>(pick(m_views)))
            BusyPages::stir(page, m_random.bounded(1, 1 << 30));
    }

private:
    int roll(int sides) { return m_random.bounded(sides); }
    QObject *pick(QList<QPointer<QObject>> &list)
    {
        list.removeAll(nullptr);
        return list.isEmpty() ? nullptr : list[roll(int(list.size()))].data();
    }

    /// Destructors send signals too, and what is half destroyed must not be used or deleted again.
    QObject *somePart() { return m_destroying ? nullptr : pick(m_parts); }
    void destroy(QObject *object)
    {
        if (m_destroying)
            return;
        const QScopedValueRollback destroying(m_destroying, true);
        m_views.removeAll(object);
        m_parts.removeAll(object);
        delete object;
    }

    /// The methods of the object that Waggle's classes declare.
    static QList<QMetaMethod> ownMethods(const QObject *object, QMetaMethod::MethodType type)
    {
        QList<QMetaMethod> methods;
        for (int i = 0; i < object->metaObject()->methodCount(); ++i) {
            const QMetaMethod method = object->metaObject()->method(i);
            if (method.methodType() == type
                && QByteArray(method.enclosingMetaObject()->className()).startsWith("waggle::"))
                methods.append(method);
        }
        return methods;
    }

    static bool isInLottieFile(const QObject &part)
    {
        const QQmlContext *context = qmlContext(&part);
        return context && context->baseUrl().fileName() == "BusyLottie.qml";
    }

    /// A tween that nothing aims at. Each must be updated once a frame, in order.
    void addWitness()
    {
        const int number = int(m_witnesses.size());
        m_witnesses.append(number);
        m_engine->to(nullptr, {}, {.duration = 1h, .onUpdate = [this, number] { m_seen.append(number); }});
    }

    /// The driver starts asleep, so the calls of this turn have to wake it.
    void letTheDriverRun()
    {
        m_engine->setDriver(waggle::Engine::Driver::Timer);
        for (int i = 0; i < 2; ++i) {
            act();
            QCoreApplication::processEvents();
        }
        if (m_engine)
            m_engine->setDriver(waggle::Engine::Driver::Manual);
    }

    void addView()
    {
        m_views.append(new waggle::WorldWidget(m_engine.get()));
        QQuickItem *page =
            m_pages.open(m_window.contentItem(), {{"engine", QVariant::fromValue(m_engine.get())},
                                                  {"host", QVariant::fromValue(this)}});
        m_views << page << page;
        const QMetaMethod slot = metaObject()->method(metaObject()->indexOfSlot("act()"));
        for (QObject *part : page->findChildren<QObject *>()) {
            const QList<QMetaMethod> all = ownMethods(part, QMetaMethod::Signal);
            // The rest are Qt's, a model's or inside Waggle's types, and not the user's to delete.
            if (all.isEmpty() || (qmlContext(part) != qmlContext(page) && !isInLottieFile(*part)))
                continue;
            m_parts.append(part);
            for (const QMetaMethod &signal : all)
                connect(part, signal, this, slot);
        }
    }

    /// Any method without parameters: start(), cancel(), stop(), remove() and so on.
    void callSomething()
    {
        QObject *part = somePart();
        QList<QMetaMethod> methods = part ? ownMethods(part, QMetaMethod::Method) : QList<QMetaMethod>();
        methods.removeIf([](const QMetaMethod &method) { return method.parameterCount() > 0; });
        if (!methods.isEmpty())
            methods[roll(int(methods.size()))].invoke(part);
    }

    /// Gives a property of Waggle's a value other than the one that it has.
    void setSomething(QObject *part)
    {
        if (!part || qobject_cast<QQuickItem *>(part)) // Qt's own setters do not expect to lose their item.
            return;
        const QMetaProperty property =
            part->metaObject()->property(roll(part->metaObject()->propertyCount()));
        const QVariant value = property.read(part);
        if (value.typeId() == QMetaType::Bool)
            property.write(part, !value.toBool());
        else if (value.typeId() == QMetaType::Double || value.typeId() == QMetaType::Int)
            property.write(part, roll(3));
        else if (value.typeId() == QMetaType::QString)
            property.write(part, roll(2) ? "run" : "pulse");
        else if (value.typeId() == QMetaType::QUrl)
            property.write(part, QUrl(roll(2) ? "qrc:/door.aseprite" : ""));
        else if (value.typeId() == qMetaTypeId<QJSValue>())
            property.write(part, QVariant::fromValue(QJSValue(roll(99))));
    }

    /// A row that has left its model has no context, and is deleted only later.
    void removeRowsAndChangeThem(QQuickItem &page)
    {
        QList<QPointer<QObject>> parts;
        for (const QQuickItem *item : page.childItems()) {
            for (QObject *part : item->property("file").isValid() ? item->children() : QObjectList())
                parts.append(qmlContext(part) ? part : nullptr);
        }
        QMetaObject::invokeMethod(&page, "removeRows");
        for (int i = 0; i < 200 && !m_destroying; ++i)
            setSomething(pick(parts));
    }

    void drawOrCollect()
    {
        if (auto *widget = qobject_cast<QWidget *>(pick(m_views)))
            widget->grab();
        else if (roll(2))
            m_window.grabWindow();
        else
            QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        QCoreApplication::processEvents();
    }

    QQmlEngine &m_qml;
    BusyPages &m_pages;
    QRandomGenerator m_random;
    QQuickWindow m_window;
    std::unique_ptr<waggle::Engine> m_engine =
        std::make_unique<waggle::Engine>(waggle::Engine::Driver::Manual);
    QList<QPointer<QObject>> m_views, m_parts;
    QList<int> m_witnesses, m_seen;
    int m_budget = 0, m_openRuns = 0;
    bool m_destroying = false;
};

class PageChaosTest : public Suite
{
    Q_OBJECT

private Q_SLOTS:
    void anythingDeletedFromAnyCallbackLeavesTheRestSound()
    {
        // Scripts and bindings go on to use what has been deleted, and are rightly told so.
        QLoggingCategory::setFilterRules("waggle.*=false");
        QQmlEngine qml;
        qml.setOutputWarningsToStandardError(false);
        BusyPages pages(qml);
        for (int seed = 1; seed <= seedCount(150); ++seed) {
            const QString fault = PageChaos(qml, pages, seed).play();
            QVERIFY2(fault.isEmpty(), qPrintable(QString("seed %1: %2").arg(seed).arg(fault)));
        }
        QLoggingCategory::setFilterRules({});
    }
};

WAGGLE_SUITE(PageChaosTest)
#include "tst_page_chaos.moc"
