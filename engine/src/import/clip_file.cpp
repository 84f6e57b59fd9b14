#include "import/clip_file.h"

#include "clip/clip_reader.h"
#include "import/json.h"

namespace waggle::detail {

QList<Clip> readClipFile(const QString &path, Sources &sources)
{
    QList<Clip> clips = readClips(sources.json(path), path, &sources.warnings());
    sources.warnings().report(Topic::Clip, path);
    return clips;
}

Spec parseClipText(const QByteArray &text)
{
    limits::textBytes.check(text.size());
    Budget values(limits::jsonValues);
    return parseJson(text, values);
}

QList<Clip> readClips(const Spec &file, const QString &path, LoadWarnings *warnings)
{
    const SpecView root(file);
    if (!root["waggle"])
        root.refuse(R"(this is not a clip file, which begins {"waggle": 1, "clips": ...)");
    const int version = root["waggle"].integer();
    if (version < 1 || version > newestClipFormat)
        root["waggle"].refuse(QString("this release reads versions 1 to %1 of clip files, not %2")
                                  .arg(newestClipFormat)
                                  .arg(version));
    if (!root["clips"])
        root["clips"].expected("an object");

    QList<Clip> clips;
    const SpecOrigin origin{.topic = Topic::Clip, .file = path};
    QSet<QString> names;
    for (const auto &[name, definition] : root["clips"].members()) {
        clips.append(readClip(name, definition, origin, version));
        if (warnings && names.contains(name))
            warnings->add(path, definition, {.cause = "a duplicate clip name; the last clip wins"});
        names.insert(name);
    }
    return clips;
}

} // namespace waggle::detail
