#pragma once

#include "script/bridge.h"

#include <QPointer>
#include <QQmlParserStatus>

namespace waggle::qml {

class ScriptEngine;

/// What every declared type shares: it uses its own `engine`, else that of the nearest declared type around
/// it, else the `Waggle` singleton.
class WAGGLE_QML_EXPORT EngineUser
{
public:
    /// What the object's QML context said when it was complete. A delegate loses its context when it leaves
    /// its model, and can still be changed until it is deleted.
    struct Origin {
        Ref<Bridge> bridge;
        QUrl file;
    };

    const Origin &origin() const { return m_origin; }
    /// The engine in use, once the object is complete. Null only while an engine is being destroyed.
    ScriptEngine *scriptEngine() const;
    /// The `engine` property, which takes a QML Engine or one made in C++.
    QObject *engine();
    void setEngine(QObject *engine);

    /// The nearest object around `object` that is a T.
    template <class T>
    static T *around(const QObject *object)
    {
        for (QObject *above = outer(object); above; above = outer(above)) {
            if (auto *found = dynamic_cast<T *>(above))
                return found;
        }
        return nullptr;
    }

protected:
    explicit EngineUser(QObject *self) : m_self(self) {}
    ~EngineUser();

    /// Must be called from componentComplete().
    void complete();
    /// Is called instead of complete() for an object that a factory of this engine has made.
    void completeIn(ScriptEngine &engine);
    bool hasOwnEngine() const { return !m_given.isNull(); }
    bool isComplete() const { return m_complete; }
    /// The line that declares the object.
    Location where() const;
    void warn(Topic topic, const QString &message) const { detail::warn(topic, where(), message); }

    /// Joins its engine and the object around it. This is called on completion, and again whenever either may
    /// have changed.
    virtual void attach() = 0;
    /// Emits the class's engineChanged().
    virtual void announceEngine() = 0;

private:
    static QObject *outer(const QObject *object);
    static void refreshAll(QObject *root);
    ScriptEngine *resolve() const;
    void refresh();
    void watchInstantiators();

    QObject *m_self;
    Origin m_origin;
    QPointer<QObject> m_given;
    QPointer<ScriptEngine> m_inUse;
    mutable std::optional<Location> m_where;
    bool m_complete = false;

    friend class InstantiatorWatch;
};

/// An Instantiator sets the parent of an object only after that object is complete. This child of the
/// Instantiator notifies the object when that has happened.
class InstantiatorWatch : public QObject
{
    Q_OBJECT

public:
    explicit InstantiatorWatch(QObject *instantiator);

private Q_SLOTS:
    void adopt(int, QObject *object) { EngineUser::refreshAll(object); }
};

} // namespace waggle::qml
