#include <waggle/clip/clip_library.h>

namespace waggle {

Result<Clip> ClipLibrary::define(const QString &name, ClipSpec spec, Location where)
{
    Result<Clip> clip = normalizeClip(name, std::move(spec), where);
    if (clip)
        add({*clip});
    return clip;
}

void ClipLibrary::add(const QList<Clip> &clips)
{
    for (const Clip &clip : clips) {
        if (clip.isNull())
            continue;
        if (!has(clip.name()))
            m_names.append(clip.name());
        m_clips.insert(clip.name(), clip);
    }
}

bool ClipLibrary::remove(const QString &name)
{
    return m_clips.remove(name) && m_names.removeOne(name);
}

void ClipLibrary::clear()
{
    m_clips.clear();
    m_names.clear();
}

} // namespace waggle
