// saveClips(): from clips to the values of a clip file.

#include "import/clip_writer.h"

#include "clip/track_binding.h"
#include "import/clip_file.h"
#include "import/paths.h"
#include "property/arithmetic.h"
#include "property/key.h"
#include "time/time_spec.h"

#include <waggle/import/load_clips.h>

#include <QSet>

namespace waggle {
namespace detail {
namespace {

/// In milliseconds, unless that would lose the last digit.
Spec specOfTime(Seconds value)
{
    const double milliseconds = std::round(value.count() * 1e9) / 1e6;
    return milliseconds / 1000 == value.count() ? Spec{milliseconds} : Spec{jsonLine({value.count()}) + 's'};
}

Spec namedParts(const Quantity &value, const QStringList &names)
{
    Spec::Object members;
    for (qsizetype i = 0; i < names.size(); ++i)
        members.push_back({names[i], {value.parts[i]}});
    return {members};
}

Spec listedParts(const Quantity &value, const QString &name)
{
    Spec::List numbers(partCount(value.kind));
    for (size_t i = 0; i < numbers.size(); ++i)
        numbers[i].value = value.parts[i];
    return {Spec::Object{{name, {numbers}}}};
}

/// Its functions throw a Refusal for what a file cannot hold.
class ClipWriter
{
public:
    Spec file(const QList<Clip> &clips)
    {
        Spec::Object members;
        QSet<QString> names;
        for (const Clip &each : clips) {
            m_place = each.isNull() ? QString() : QString("clip \"%1\"").arg(each.name());
            if (each.isNull() || names.contains(each.name()))
                refuse(each.isNull() ? "a clip is null" : "two clips have this name");
            names.insert(each.name());
            members.push_back({each.name(), clip(each.spec())});
        }
        return {Spec::Object{{"waggle", {m_needsVersion2 ? 2.0 : 1.0}}, {"clips", {members}}}};
    }

private:
    [[noreturn]] void refuse(const QString &cause) const
    {
        throw Refusal{{.place = m_place, .cause = cause}};
    }

    Spec data(const QVariant &value) const
    {
        switch (value.typeId()) {
        case QMetaType::UnknownType:
        case QMetaType::Nullptr:
            return {};
        case QMetaType::Bool:
            return {value.toBool()};
        case QMetaType::QString:
            return {value.toString()};
        case QMetaType::QStringList:
        case QMetaType::QVariantList: {
            Spec::List items;
            for (const QVariant &item : value.toList())
                items.push_back(data(item));
            return {items};
        }
        case QMetaType::QVariantHash:
        case QMetaType::QVariantMap: {
            const QVariantMap map = value.toMap();
            Spec::Object members;
            for (auto entry = map.begin(); entry != map.end(); ++entry)
                members.push_back({entry.key(), data(entry.value())});
            return {members};
        }
        default:
            const std::optional<Quantity> plain = Quantity::fromVariant(value);
            if (!plain || plain->kind != Quantity::Kind::Number || !isFinite(*plain))
                refuse("an event's data must be made of finite numbers, texts, booleans, lists and maps");
            return {plain->parts[0]};
        }
    }

    Spec key(const Keyframe &frame, bool holds)
    {
        const Spec value = frame.held.isValid() ? data(frame.held) : specOfQuantity(frame.value, holds);
        const bool isListedColor =
            frame.value.kind == Quantity::Kind::Color && !SpecView(value).as<QString>();
        m_needsVersion2 = m_needsVersion2 || frame.time || isListedColor;
        Spec::Object members{frame.time ? Spec::Member{"time", specOfTime(*frame.time)}
                                        : Spec::Member{"t", {frame.t}},
                             {"v", value}};
        if (frame.ease && frame.ease->name().isEmpty())
            refuse("an ease without a name cannot be saved");
        if (frame.ease)
            members.push_back({"ease", {frame.ease->name()}});
        return {members};
    }

    Spec track(const Track &any)
    {
        if (std::holds_alternative<FunctionTrack>(any))
            refuse("a function cannot be saved");
        Spec::Object members;
        if (const QString &target = partPathOf(any); !target.isEmpty()) {
            m_needsVersion2 = true;
            members.push_back({"target", {target}});
        }
        if (const auto *frames = std::get_if<FrameTrack>(&any)) {
            Spec::Object range{{"from", {double(frames->from)}}};
            if (frames->to)
                range.push_back({"to", {double(*frames->to)}});
            members.push_back({"anim", {range}});
            return {members};
        }
        const auto &keyed = std::get<PropertyTrack>(any);
        if (!dataOf(keyed.property)->isPath() || keyed.property.name().isEmpty())
            refuse("only a property that is given by its name can be saved");
        members.push_back({"prop", {keyed.property.name()}});
        if (keyed.hold) {
            m_needsVersion2 = true;
            members.push_back({"hold", {true}});
        }
        Spec::List keys;
        for (const Keyframe &each : keyed.keys)
            keys.push_back(key(each, keyed.hold));
        members.push_back({"keys", {keys}});
        return {members};
    }

    Spec clip(const ClipSpec &spec)
    {
        const QString name = m_place;
        Spec::Object members{{"duration", specOfTime(spec.duration)}};
        if (spec.loop != Loop::Once)
            members.push_back({"loop", {loopNames()[int(spec.loop)]}});
        if (spec.speed != 1)
            members.push_back({"speed", {spec.speed}});
        Spec::List tracks;
        for (const Track &each : spec.tracks) {
            m_place = QString("%1, tracks[%2]").arg(name, QString::number(tracks.size()));
            tracks.push_back(track(each));
        }
        if (!tracks.empty())
            members.push_back({"tracks", {tracks}});
        Spec::List events;
        for (const ClipEvent &event : spec.events) {
            m_place = QString("%1, events[%2]").arg(name, QString::number(events.size()));
            Spec::Object fields{{"at", {event.at}}, {"name", {event.name}}};
            if (const Spec given = data(event.data); SpecView(given))
                fields.push_back({"data", given});
            events.push_back({fields});
        }
        if (!events.empty())
            members.push_back({"events", {events}});
        return {members};
    }

    QString m_place;
    bool m_needsVersion2 = false;
};

} // namespace

Spec specOfQuantity(const Quantity &value, bool holds)
{
    switch (value.kind) {
    case Quantity::Kind::Number:
        return {value.parts[0]};
    case Quantity::Kind::Point:
        return namedParts(value, {"x", "y"});
    case Quantity::Kind::Size:
        return namedParts(value, {"width", "height"});
    case Quantity::Kind::Rect:
        return namedParts(value, {"x", "y", "width", "height"});
    case Quantity::Kind::Quaternion:
        return listedParts(value, "quaternion");
    case Quantity::Kind::Color:
        break;
    default:
        return listedParts(value, "vector");
    }
    const auto color = value.to<QColor>();
    const QString name = color.name(color.alpha() == 255 ? QColor::HexRgb : QColor::HexArgb);
    return !holds && Quantity(QColor::fromString(name)) == value ? Spec{name} : listedParts(value, "color");
}

} // namespace detail

Result<qint64> saveClips(const QString &path, const QList<Clip> &clips)
{
    return detail::attempt(path, [&] {
        const QByteArray bytes = detail::clipText(detail::ClipWriter().file(clips));
        detail::replaceFile(path, bytes);
        return qint64(bytes.size());
    });
}

Result<qint64> saveClips(const QUrl &url, const QList<Clip> &clips)
{
    return detail::loadUrl(url, [&](const QString &path) { return saveClips(path, clips); });
}

} // namespace waggle
