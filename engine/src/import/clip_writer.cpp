// saveClips(). The text depends on the clips alone, and has a line for each key and each event.

#include <waggle/import/load_clips.h>

#include "clip/track_binding.h"
#include "import/paths.h"
#include "property/arithmetic.h"
#include "property/key.h"
#include "time/time_spec.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QSaveFile>
#include <QSet>

namespace waggle {
namespace {

/// Its functions return JSON text, and throw a Refusal for what a file cannot hold.
class ClipWriter
{
public:
    QString file(const QList<Clip> &clips)
    {
        QStringList members;
        QSet<QString> names;
        for (const Clip &each : clips) {
            m_place = each.isNull() ? QString() : QString("clip \"%1\"").arg(each.name());
            if (each.isNull() || names.contains(each.name()))
                refuse(each.isNull() ? "a clip is null" : "two clips have this name");
            names.insert(each.name());
            members << member(each.name(), clip(each.spec()));
        }
        return block("{}", {member("waggle", number(m_version)), member("clips", block("{}", members))})
               + '\n';
    }

private:
    [[noreturn]] void refuse(const QString &cause) const
    {
        throw detail::Refusal{{.place = m_place, .cause = cause}};
    }

    static QString json(const QJsonValue &value)
    {
        const QByteArray list = QJsonDocument(QJsonArray{value}).toJson(QJsonDocument::Compact);
        return QString::fromUtf8(list.mid(1).chopped(1));
    }
    /// The shortest that reads back exactly.
    static QString number(double value) { return json(value); }
    static QString text(const QString &value) { return json(value); }
    static QString member(const QString &name, const QString &value) { return text(name) + ": " + value; }
    static QString line(const QStringList &members) { return "{ " + members.join(", ") + " }"; }
    /// One item to a line.
    static QString block(const char *brackets, const QStringList &items)
    {
        if (items.isEmpty())
            return brackets;
        return brackets[0] + QString('\n' + items.join(",\n")).replace('\n', "\n    ") + '\n' + brackets[1];
    }

    /// In milliseconds, unless that would lose the last digit.
    static QString time(Seconds value)
    {
        const double milliseconds = std::round(value.count() * 1e9) / 1e6;
        return milliseconds / 1000 == value.count() ? number(milliseconds)
                                                    : text(number(value.count()) + 's');
    }

    static QString parts(const char *name, const Quantity &value)
    {
        QStringList numbers;
        for (int i = 0; i < detail::partCount(value.kind); ++i)
            numbers << number(value.parts[i]);
        return line({member(name, '[' + numbers.join(", ") + ']')});
    }

    QString quantity(const Quantity &value, bool holds)
    {
        const auto named = [&value](const QStringList &names) {
            QStringList members;
            for (qsizetype i = 0; i < names.size(); ++i)
                members << member(names[i], number(value.parts[i]));
            return line(members);
        };
        switch (value.kind) {
        case Quantity::Kind::Number:
            return number(value.parts[0]);
        case Quantity::Kind::Point:
            return named({"x", "y"});
        case Quantity::Kind::Size:
            return named({"width", "height"});
        case Quantity::Kind::Rect:
            return named({"x", "y", "width", "height"});
        case Quantity::Kind::Quaternion:
            return parts("quaternion", value);
        case Quantity::Kind::Color:
            break;
        default:
            return parts("vector", value);
        }
        const auto color = value.to<QColor>();
        const QString name = color.name(color.alpha() == 255 ? QColor::HexRgb : QColor::HexArgb);
        if (!holds && Quantity(QColor::fromString(name)) == value)
            return text(name);
        m_version = 2;
        return parts("color", value);
    }

    QString data(const QVariant &value) const
    {
        QStringList items;
        switch (value.typeId()) {
        case QMetaType::UnknownType:
        case QMetaType::Nullptr:
            return "null";
        case QMetaType::Bool:
            return value.toString();
        case QMetaType::QString:
            return text(value.toString());
        case QMetaType::QStringList:
        case QMetaType::QVariantList:
            for (const QVariant &item : value.toList())
                items << data(item);
            return '[' + items.join(", ") + ']';
        case QMetaType::QVariantHash:
        case QMetaType::QVariantMap: {
            const QVariantMap map = value.toMap();
            for (auto entry = map.begin(); entry != map.end(); ++entry)
                items << member(entry.key(), data(entry.value()));
            return items.isEmpty() ? QString("{}") : line(items);
        }
        default:
            const std::optional<Quantity> plain = Quantity::fromVariant(value);
            if (!plain || plain->kind != Quantity::Kind::Number || !detail::isFinite(*plain))
                refuse("an event's data must be made of finite numbers, texts, booleans, lists and maps");
            return number(plain->parts[0]);
        }
    }

    QString key(const Keyframe &frame, bool holds)
    {
        m_version = frame.time ? 2 : m_version;
        QStringList members{
            frame.time ? member("time", time(*frame.time)) : member("t", number(frame.t)),
            member("v", frame.held.isValid() ? data(frame.held) : quantity(frame.value, holds))};
        if (frame.ease && frame.ease->name().isEmpty())
            refuse("an ease without a name cannot be saved");
        if (frame.ease)
            members << member("ease", text(frame.ease->name()));
        return line(members);
    }

    QString track(const Track &any)
    {
        if (std::holds_alternative<FunctionTrack>(any))
            refuse("a function cannot be saved");
        QStringList members;
        if (const QString &target = detail::partPathOf(any); !target.isEmpty()) {
            m_version = 2;
            members << member("target", text(target));
        }
        if (const auto *frames = std::get_if<FrameTrack>(&any)) {
            QStringList range{member("from", number(frames->from))};
            if (frames->to)
                range << member("to", number(*frames->to));
            return line(members << member("anim", line(range)));
        }
        const auto &keyed = std::get<PropertyTrack>(any);
        if (!detail::dataOf(keyed.property)->isPath() || keyed.property.name().isEmpty())
            refuse("only a property that is given by its name can be saved");
        members << member("prop", text(keyed.property.name()));
        if (keyed.hold) {
            m_version = 2;
            members << member("hold", "true");
        }
        QStringList keys;
        for (const Keyframe &each : keyed.keys)
            keys << key(each, keyed.hold);
        return block("{}", members << member("keys", block("[]", keys)));
    }

    QString clip(const ClipSpec &spec)
    {
        const QString name = m_place;
        QStringList members{member("duration", time(spec.duration))};
        if (spec.loop != Loop::Once)
            members << member("loop", text(detail::loopNames()[int(spec.loop)]));
        if (spec.speed != 1)
            members << member("speed", number(spec.speed));
        QStringList tracks;
        for (const Track &each : spec.tracks) {
            m_place = QString("%1, tracks[%2]").arg(name, QString::number(tracks.size()));
            tracks << track(each);
        }
        if (!tracks.isEmpty())
            members << member("tracks", block("[]", tracks));
        QStringList events;
        for (const ClipEvent &event : spec.events) {
            m_place = QString("%1, events[%2]").arg(name, QString::number(events.size()));
            QStringList fields{member("at", number(event.at)), member("name", text(event.name))};
            if (const QString given = data(event.data); given != u"null")
                fields << member("data", given);
            events << line(fields);
        }
        if (!events.isEmpty())
            members << member("events", block("[]", events));
        return block("{}", members);
    }

    QString m_place;
    int m_version = 1;
};

} // namespace

Result<qint64> saveClips(const QString &path, const QList<Clip> &clips)
{
    return detail::attempt(path, [&] {
        const QByteArray bytes = ClipWriter().file(clips).toUtf8();
        QSaveFile file(path);
        if (!file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size() || !file.commit())
            throw detail::Refusal{{.cause = "cannot be written: " + file.errorString()}};
        return qint64(bytes.size());
    });
}

Result<qint64> saveClips(const QUrl &url, const QList<Clip> &clips)
{
    return detail::loadUrl(url, [&](const QString &path) { return saveClips(path, clips); });
}

} // namespace waggle
