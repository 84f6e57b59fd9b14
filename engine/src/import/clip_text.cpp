// How the values of a clip file are laid out as text, and how that reaches the disk.

#include "import/clip_file.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QSaveFile>

namespace waggle::detail {
namespace {

/// A number is the shortest that reads back exactly.
QString scalarText(const QJsonValue &value)
{
    const QByteArray list = QJsonDocument(QJsonArray{value}).toJson(QJsonDocument::Compact);
    return QString::fromUtf8(list.mid(1).chopped(1));
}

/// `levels` of containers, from this one down, get a line for each item. So does a track with its keys.
QString layOut(const Spec &value, int levels, bool mayBeTrack)
{
    const auto *object = std::get_if<Spec::Object>(&value.value);
    const auto *list = std::get_if<Spec::List>(&value.value);
    if (!object && !list)
        return scalarText(QJsonValue::fromVariant(SpecView(value).toVariant()));
    if (levels == 0 && mayBeTrack && object && SpecView(value)["keys"])
        levels = 2;

    QStringList items;
    const int below = std::max(levels - 1, 0);
    for (size_t i = 0; object && i < object->size(); ++i) {
        const Spec::Member &member = (*object)[i];
        items << scalarText(member.key) + ": " + layOut(member.value, below, member.key == u"tracks");
    }
    for (size_t i = 0; list && i < list->size(); ++i)
        items << layOut((*list)[i], below, mayBeTrack);

    const QString open = object ? "{" : "[", close = object ? "}" : "]";
    if (items.isEmpty())
        return open + close;
    if (levels > 0)
        return open + QString('\n' + items.join(",\n")).replace('\n', "\n    ") + '\n' + close;
    return object ? "{ " + items.join(", ") + " }" : open + items.join(", ") + close;
}

} // namespace

QString jsonLine(const Spec &value)
{
    return layOut(value, 0, false);
}

QByteArray clipText(const Spec &file)
{
    constexpr int levels = 4; // The file, its clips, a clip, and its tracks or events.
    return layOut(file, levels, false).toUtf8() + '\n';
}

void replaceFile(const QString &path, const QByteArray &bytes)
{
    QSaveFile file(path);
    if (!file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size() || !file.commit())
        throw Refusal{{.file = path, .cause = "cannot be written: " + file.errorString()}};
}

} // namespace waggle::detail
