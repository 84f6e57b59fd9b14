#pragma once

#include <QPointer>
#include <QQmlListProperty>

namespace waggle::qml {

/// The objects of a QML list property. One that is deleted reads as null, until a later append drops it.
template <class T>
class ObjectList
{
public:
    /// Returns the objects that are alive now. User code may delete more of them later.
    QList<QPointer<T>> objects() const
    {
        QList<QPointer<T>> alive = m_objects;
        alive.removeAll(nullptr);
        return alive;
    }

    QQmlListProperty<T> property(QObject *owner)
    {
        using List = QQmlListProperty<T>;
        return {owner,
                &m_objects,
                append,
                [](List *list) { return objectsOf(list).size(); },
                [](List *list, qsizetype index) { return objectsOf(list).value(index).data(); },
                [](List *list) { objectsOf(list).clear(); },
                [](List *list, qsizetype index, T *object) { objectsOf(list).replace(index, object); },
                [](List *list) { objectsOf(list).removeLast(); }};
    }

private:
    static QList<QPointer<T>> &objectsOf(QQmlListProperty<T> *list)
    {
        return *static_cast<QList<QPointer<T>> *>(list->data);
    }

    static void append(QQmlListProperty<T> *list, T *object)
    {
        // Null entries are dropped only when the list would have to grow, which keeps an append constant in
        // time on average.
        QList<QPointer<T>> &objects = objectsOf(list);
        if (object && objects.size() == objects.capacity()) {
            objects.removeAll(nullptr);
            objects.reserve(2 * objects.size());
        }
        objects.append(object);
    }

    QList<QPointer<T>> m_objects;
};

} // namespace waggle::qml
