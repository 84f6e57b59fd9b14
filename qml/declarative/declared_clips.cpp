#include "declarative/declared_clips.h"

#include "script/script_engine.h"

#include <waggle/import/load_clips.h>

#include <QJSValueIterator>

namespace waggle::qml {

std::unique_ptr<ClipLibrary> defineOwnClips(ScriptEngine &engine, const QUrl &resolvedSource,
                                            const QJSValue &definitions, Location where)
{
    auto own = std::make_unique<ClipLibrary>();
    if (!resolvedSource.isEmpty()) {
        const Result<QList<Clip>> loaded = loadClips(resolvedSource);
        if (loaded) {
            own->add(*loaded);
            engine.engine().clips().add(*loaded);
        } else {
            detail::warn(Topic::Clip, where, loaded.error().message());
        }
    }
    for (QJSValueIterator definition(definitions); definition.next();) {
        const Result<Clip> clip = engine.clips()->tryDefine(definition.name(), definition.value(), where);
        if (clip)
            own->add({*clip});
        else
            detail::warn(Topic::Clip, where, clip.error().message());
    }
    return own;
}

} // namespace waggle::qml
