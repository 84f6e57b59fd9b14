#pragma once

#include "import/read_log.h"

#include <waggle/core/result.h>

#include <QCache>
#include <QDateTime>
#include <QFileInfo>

#include <algorithm>
#include <vector>

namespace waggle::qml {

/// Keeps what was loaded, until any of the files that went into it is saved again.
template <class T>
class FileCache
{
public:
    /// An entry counts as at most a quarter of the capacity. So however large, the latest stays: it is the
    /// one that is most likely to be asked for next.
    FileCache(qsizetype capacity, qsizetype (*costOf)(const T &)) : m_entries(capacity), m_costOf(costOf) {}

    template <class Load>
    Result<T> get(const QString &key, Load load)
    {
        const Entry *known = m_entries.object(key);
        if (known
            && std::ranges::all_of(known->files, [](const Version &of) { return of == versionOf(of.path); }))
            return known->value;

        detail::ReadLog log;
        Result<T> loaded = load();
        if (loaded) {
            auto *entry = new Entry{*loaded, {}};
            for (const QString &path : log.paths())
                entry->files.push_back(versionOf(path));
            m_entries.insert(key, entry, std::min(m_costOf(*loaded), m_entries.maxCost() / 4));
        }
        return loaded;
    }

    void clear() { m_entries.clear(); }

private:
    struct Version {
        QString path;
        qint64 saved;
        qint64 size;

        bool operator==(const Version &) const = default;
    };
    struct Entry {
        T value;
        std::vector<Version> files;
    };

    static Version versionOf(const QString &path)
    {
        const QFileInfo file(path);
        return {path, file.lastModified().toMSecsSinceEpoch(), file.size()};
    }

    QCache<QString, Entry> m_entries;
    qsizetype (*m_costOf)(const T &);
};

} // namespace waggle::qml
