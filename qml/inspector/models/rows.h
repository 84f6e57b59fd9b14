#pragma once

#include <QAbstractListModel>
#include <QtQml/qqmlregistration.h>

#include <functional>
#include <vector>

namespace waggle::inspector {

/// A list model that is given all its rows at once, and tells its views which were inserted and removed.
class Rows : public QAbstractListModel
{
    Q_OBJECT
    QML_ANONYMOUS
    Q_PROPERTY(int count READ count NOTIFY countChanged)

public:
    using Id = quintptr;
    using QAbstractListModel::QAbstractListModel;

    virtual int count() const = 0;
    int rowCount(const QModelIndex &parent = {}) const override { return parent.isValid() ? 0 : count(); }

Q_SIGNALS:
    void countChanged();

protected:
    struct Run {
        int first;
        int count;
    };
    /// Removals are falling indices in the old list, and insertions are rising indices in the new one.
    struct Changes {
        std::vector<Run> removals, insertions;
    };

    /// Where rows have changed all over the list, this gives only the difference in length. Telling a view of
    /// every run would cost more than having it read its rows again.
    static Changes changesBetween(const std::vector<Id> &before, const std::vector<Id> &after);
};

/// Rows of a type that has an `id()`. A role is read only when a view asks, so unseen rows cost little.
template <class Row>
class RowsOf : public Rows
{
public:
    struct Role {
        const char *name;
        std::function<QVariant(const Row &)> read;
    };

    RowsOf(QObject *parent, std::vector<Role> roles) : Rows(parent), m_roles(std::move(roles)) {}

    void publish(std::vector<Row> rows)
    {
        const int countBefore = count();
        const Changes changes = changesBetween(idsOf(m_rows), idsOf(rows));
        for (const auto [first, length] : changes.removals) {
            beginRemoveRows({}, first, first + length - 1);
            m_rows.erase(m_rows.begin() + first, m_rows.begin() + first + length);
            endRemoveRows();
        }
        for (const auto [first, length] : changes.insertions) {
            beginInsertRows({}, first, first + length - 1);
            m_rows.insert(m_rows.begin() + first, rows.begin() + first, rows.begin() + first + length);
            endInsertRows();
        }
        m_rows = std::move(rows);
        if (count() > 0)
            Q_EMIT dataChanged(index(0), index(count() - 1));
        if (count() != countBefore)
            Q_EMIT countChanged();
    }

    int count() const override { return int(m_rows.size()); }
    const std::vector<Row> &all() const { return m_rows; }
    /// Returns null if there is no such row.
    const Row *at(int row) const { return row >= 0 && row < count() ? &m_rows[row] : nullptr; }
    /// -1 if it is not listed.
    int rowOf(Id id) const
    {
        for (int row = 0; id && row < count(); ++row) {
            if (m_rows[row].id() == id)
                return row;
        }
        return -1;
    }

    QVariant data(const QModelIndex &index, int role) const override
    {
        const Row *row = at(index.row());
        const size_t which = role - Qt::UserRole;
        return row && which < m_roles.size() ? m_roles[which].read(*row) : QVariant();
    }

    QHash<int, QByteArray> roleNames() const override
    {
        QHash<int, QByteArray> names;
        for (const Role &role : m_roles)
            names.insert(Qt::UserRole + int(names.size()), role.name);
        return names;
    }

private:
    static std::vector<Id> idsOf(const std::vector<Row> &rows)
    {
        std::vector<Id> ids;
        ids.reserve(rows.size());
        for (const Row &row : rows)
            ids.push_back(row.id());
        return ids;
    }

    std::vector<Role> m_roles;
    std::vector<Row> m_rows;
};

} // namespace waggle::inspector
