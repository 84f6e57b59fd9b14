#pragma once

#include "inspection/inspector_window.h"
#include "support/suite.h"

#include <waggle/runtime/engine.h>

#include <QAbstractItemModelTester>
#include <QQuickItem>
#include <QQuickView>

/// A manual engine with an inspector window on it. Every model is under a QAbstractItemModelTester.
class InspectorSuite : public Suite
{
protected:
    void setUp() override
    {
        window.reset();
        engine = std::make_unique<waggle::Engine>(waggle::Engine::Driver::Manual);
        window.reset(static_cast<QQuickView *>(waggle::detail::inspection::createWindow(*engine)));
        QVERIFY(window->rootObject());
        window->show();
        for (QObject *child : window->rootObject()->children()) {
            if (child->inherits("waggle::inspector::Session"))
                session = child;
        }
        const auto models = session->findChildren<QAbstractItemModel *>();
        QVERIFY(models.size() > 10);
        for (QAbstractItemModel *model : models)
            new QAbstractItemModelTester(model, model);
    }

    /// "tweens.sheet.title"
    QVariant read(const QByteArray &path) const
    {
        QVariant value = QVariant::fromValue(session);
        for (const QByteArray &name : path.split('.'))
            value = value.value<QObject *>()->property(name);
        return value;
    }
    QObject *part(const QByteArray &path) const { return read(path).value<QObject *>(); }

    template <class... Args>
    void call(const QByteArray &path, const char *method, const Args &...args) const
    {
        QVERIFY(QMetaObject::invokeMethod(part(path), method,
                                          QArgument<Args>(QMetaType::fromType<Args>().name(), args)...));
    }

    /// One role of every row, freshly published.
    QStringList column(const QByteArray &path, const QByteArray &role) const
    {
        call(path.left(path.indexOf('.')), "publish");
        const auto *model = qobject_cast<QAbstractItemModel *>(part(path));
        QStringList values;
        for (int row = 0; row < model->rowCount(); ++row)
            values.append(model->index(row, 0).data(model->roleNames().key(role)).toString());
        return values;
    }

    void select(const QByteArray &pane, int row) const
    {
        call(pane, "publish");
        call(pane, "select", row);
    }

    waggle::Node2D *node(const QString &name) const
    {
        waggle::Node2D *made = engine->createNode();
        made->setObjectName(name);
        return made;
    }

    std::unique_ptr<waggle::Engine> engine;
    std::unique_ptr<QQuickView> window;
    QObject *session = nullptr;
};
