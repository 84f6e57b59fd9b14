#pragma once

#include <waggle/clip/clip.h>

#include <QHash>

namespace waggle {

/// Clips by name. A player keeps the clip that it started, whatever happens here.
class WAGGLE_EXPORT ClipLibrary
{
public:
    /// Adds or replaces a clip. A bad definition changes nothing.
    Result<Clip> define(const QString &name, ClipSpec spec, Location where = Location::current());
    /// Adds or replaces clips, such as those from loadClips().
    void add(const QList<Clip> &clips);

    /// A null clip if there is none.
    Clip get(const QString &name) const { return m_clips.value(name); }
    bool has(const QString &name) const { return m_clips.contains(name); }
    /// In the order first defined.
    QStringList list() const { return m_names; }
    bool remove(const QString &name);
    void clear();

private:
    QHash<QString, Clip> m_clips;
    QStringList m_names;
};

} // namespace waggle
