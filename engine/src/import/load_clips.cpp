#include <waggle/import/load_clips.h>

#include "clip/clip_reader.h"
#include "import/paths.h"
#include "import/sources.h"

namespace waggle {

Result<QList<Clip>> loadClips(const QString &path)
{
    return detail::attempt(path, [&] {
        constexpr int formatVersion = 1;
        const detail::Spec file = detail::Sources().json(path);
        const detail::SpecView root(file);
        if (!root["waggle"])
            root.refuse(R"(this is not a clip file, which begins {"waggle": 1, "clips": ...)");
        if (root["waggle"].integer() != formatVersion)
            root["waggle"].refuse(QString("this release reads version %1 of clip files, not %2")
                                      .arg(formatVersion)
                                      .arg(root["waggle"].integer()));
        if (!root["clips"])
            root["clips"].expected("an object");

        QList<Clip> clips;
        const detail::SpecOrigin origin{.topic = detail::Topic::Clip, .file = path};
        for (const auto &[name, definition] : root["clips"].members())
            clips.append(detail::readClip(name, definition, origin));
        return clips;
    });
}

Result<QList<Clip>> loadClips(const QUrl &url)
{
    return detail::loadUrl(url, [](const QString &path) { return loadClips(path); });
}

} // namespace waggle
