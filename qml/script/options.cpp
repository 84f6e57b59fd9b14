// One table for each option struct. They serve script objects, declared types and unknown-key warnings alike.

#include "script/options.h"

#include "script/option_values.h"

#include <QJSValueIterator>
#include <QMetaProperty>

namespace waggle::qml {
namespace {

using Js = const QJSValue &;

template <class Options>
struct Field {
    QLatin1String name;
    void (*read)(Options &, Js, const Reader &);
};

template <class Options>
using Table = QList<Field<Options>>;

#define FIELD_AS(key, member)                                                                                \
    {                                                                                                        \
        QLatin1String(key), [](auto &options, Js v, const Reader &r) { assign(options.member, v, r); }       \
    }
#define FIELD(member) FIELD_AS(#member, member)

template <class Options>
Table<Options> motionFields()
{
    return {FIELD(delay),     FIELD(unscaled),  FIELD_AS("useUnscaledTime", unscaled),
            FIELD(essential), FIELD(timeScale), FIELD(owner),
            FIELD(onStart),   FIELD(onUpdate),  FIELD(onComplete),
            FIELD(onFinished)};
}

template <class Options>
Table<Options> cycleFields()
{
    const auto readRepeat = [](Options &options, Js value, const Reader &reader) {
        double count = 0;
        assign(count, value, reader);
        options.repeat = toRepeat(count);
    };
    return {{QLatin1String("repeat"), readRepeat},
            FIELD(yoyo),
            FIELD(timing),
            FIELD(repeatDelay),
            FIELD(onRepeat)};
}

template <class Options>
Table<Options> transitionFields()
{
    return {FIELD(priority), FIELD(atEnd), FIELD(blend)};
}

Table<ScriptStagger> tableFor(const ScriptStagger *)
{
    return {FIELD(each), FIELD(from)};
}

Table<ScriptTweenOptions> tableFor(const ScriptTweenOptions *)
{
    const auto readStagger = [](ScriptTweenOptions &options, Js value, const Reader &reader) {
        ScriptStagger stagger;
        if (value.isObject())
            stagger = readOptions<ScriptStagger>(value, reader);
        else
            assign(stagger.each, value, reader);
        options.stagger = stagger.each;
        options.staggerFrom = stagger.from;
    };
    return Table<ScriptTweenOptions>{FIELD(duration),
                                     FIELD(ease),
                                     {QLatin1String("stagger"), readStagger},
                                     FIELD(immediate),
                                     FIELD(shortest),
                                     FIELD(arc),
                                     FIELD(path),
                                     FIELD(orient),
                                     FIELD(overwrite),
                                     FIELD(restoreBinding),
                                     FIELD(autoStart),
                                     FIELD(target),
                                     FIELD(from),
                                     FIELD(to),
                                     FIELD(clock),
                                     FIELD(at),
                                     FIELD(mode),
                                     FIELD(nest),
                                     FIELD(cancelWaiting)}
           + motionFields<ScriptTweenOptions>() + cycleFields<ScriptTweenOptions>();
}

Table<TimelineOptions> tableFor(const TimelineOptions *)
{
    // A script's timeline reads its defaults itself, since it can tell which options a child names.
    const Table<TimelineOptions> own{
        {QLatin1String("defaults"), [](TimelineOptions &, Js, const Reader &) {}}};
    return own + motionFields<TimelineOptions>() + cycleFields<TimelineOptions>();
}

Table<AddOptions> tableFor(const AddOptions *)
{
    return {FIELD(at), FIELD(nest)};
}

Table<CallOptions> tableFor(const CallOptions *)
{
    return {FIELD(at), FIELD(backward), FIELD(skippable)};
}

Table<SpringOptions> tableFor(const SpringOptions *)
{
    const auto readVelocity = [](SpringOptions &options, Js value, const Reader &reader) {
        if (value.isObject())
            options.velocities = toProperties(value, {}, reader.vault, reader.where);
        else
            assign(options.velocity, value, reader);
    };
    return Table<SpringOptions>{
               FIELD(response),     FIELD(bounce),    {QLatin1String("velocity"), readVelocity},
               FIELD(shortest),     FIELD(overwrite), FIELD(restoreBinding),
               FIELD(cancelWaiting)}
           + motionFields<SpringOptions>();
}

Table<TimerOptions> tableFor(const TimerOptions *)
{
    return {FIELD(unscaled), FIELD(owner)};
}

Table<PlayOptions> tableFor(const PlayOptions *)
{
    const auto readLoop = [](PlayOptions &options, Js value, const Reader &reader) {
        std::optional<Loop> loop;
        assign(loop, value, reader);
        if (loop)
            options.loop = *loop != Loop::Once;
    };
    return {FIELD(restart), {QLatin1String("loop"), readLoop}, FIELD(backward)};
}

Table<ClipOptions> tableFor(const ClipOptions *)
{
    return {FIELD(speed), FIELD(loop), FIELD(restart), FIELD(blend), FIELD(onEnd), FIELD(backward)};
}

Table<StateOptions> tableFor(const StateOptions *)
{
    return {FIELD(clip),    FIELD_AS("animation", clip),
            FIELD(loop),    FIELD(speed),
            FIELD(lock),    FIELD(priority),
            FIELD(exitTo),  FIELD_AS("next", exitTo),
            FIELD(initial), FIELD(blend),
            FIELD(spans),   FIELD(onEnter),
            FIELD(onExit),  FIELD(onComplete),
            FIELD(hold),    FIELD(blendSpace)};
}

Table<TransitionOptions> tableFor(const TransitionOptions *)
{
    return transitionFields<TransitionOptions>();
}

Table<ScriptTransition> tableFor(const ScriptTransition *)
{
    return Table<ScriptTransition>{FIELD(from), FIELD(to), FIELD(on), FIELD(signal), FIELD(when)}
           + transitionFields<ScriptTransition>();
}

Table<ScriptMachine> tableFor(const ScriptMachine *)
{
    return {FIELD(initial), FIELD(states), FIELD(transitions)};
}

Table<ScriptAnimatorOptions> tableFor(const ScriptAnimatorOptions *)
{
    return {FIELD(context)};
}

Table<SetOptions> tableFor(const SetOptions *)
{
    return {FIELD(restart), FIELD(force)};
}

Table<SheetOptions> tableFor(const SheetOptions *)
{
    return {FIELD(layers)};
}

#undef FIELD
#undef FIELD_AS

template <class Options>
const Table<Options> &table()
{
    static const Table<Options> fields = tableFor(static_cast<const Options *>(nullptr));
    return fields;
}

} // namespace

std::function<void()> Reader::callback(const QJSValue &value) const
{
    const std::function<bool()> function = predicate(value);
    return function ? std::function<void()>(function) : nullptr;
}

std::function<bool()> Reader::predicate(const QJSValue &value) const
{
    if (!value.isCallable()) {
        warn("expected a function, not " + value.toString());
        return {};
    }
    return [function = vault.keep(value), arguments = arguments, where = where] {
        if (!function->value().isCallable())
            return false;
        return function->call(arguments ? arguments() : QJSValueList{function->vault().self()}, where)
            .toBool();
    };
}

template <class Options>
Options readOptions(const QJSValue &object, const Reader &reader, Options options)
{
    if (!object.isObject()) {
        if (!isMissing(object))
            reader.warn("expected an object of options, not " + object.toString());
        return options;
    }
    const Table<Options> &fields = table<Options>();
    for (QJSValueIterator member(object); member.next();) {
        const QString name = member.name();
        const auto field =
            std::find_if(fields.begin(), fields.end(), [&](const auto &f) { return f.name == name; });
        if (field == fields.end()) {
            QStringList names;
            for (const Field<Options> &known : fields)
                names.append(known.name);
            reader.warn(detail::unknownName("option", name, names));
        } else if (const QJSValue value = member.value(); !isMissing(value)) {
            field->read(options, value, reader);
        }
    }
    return options;
}

template <class Options>
Options readDeclaredOptions(const QObject &object, const QMetaObject &type, const Reader &reader)
{
    // Finding the properties by name would take longer than reading them.
    using Sources = QList<std::pair<const Field<Options> *, QMetaProperty>>;
    thread_local QHash<const QMetaObject *, Sources> known;
    Sources sources = known.value(&type);
    if (sources.isEmpty()) {
        for (const Field<Options> &field : table<Options>()) {
            if (const int index = type.indexOfProperty(field.name.data()); index >= 0)
                sources.append({&field, type.property(index)});
        }
        known.insert(&type, sources);
    }
    Options options{};
    QQmlEngine *js = reader.vault.bridge().js();
    for (const auto &[field, property] : std::as_const(sources)) {
        const QVariant value = js ? property.read(&object) : QVariant();
        if (const QJSValue given = value.isValid() ? js->toScriptValue(value) : QJSValue(); !isMissing(given))
            field->read(options, given, reader);
    }
    return options;
}

ScriptTweenOptions readTweenOptions(const QJSValue &value, const Reader &reader, ScriptTweenOptions options)
{
    if (!value.isNumber() && !value.isString())
        return readOptions(value, reader, std::move(options));
    assign(options.duration, value, reader);
    return options;
}

int toRepeat(double count)
{
    constexpr int qtsInfinite = -2; // Animation.Infinite
    if (count == Forever || count == qtsInfinite || count >= std::numeric_limits<int>::max())
        return Forever;
    return count > 0 ? int(count) : 0;
}

QString reasonName(EndReason reason)
{
    static const QString names[] = {QStringLiteral("completed"), QStringLiteral("cancelled"),
                                    QStringLiteral("overwritten"), QStringLiteral("dead")};
    return names[int(reason)];
}

template TimelineOptions readOptions(Js, const Reader &, TimelineOptions);
template SpringOptions readOptions(Js, const Reader &, SpringOptions);
template AddOptions readOptions(Js, const Reader &, AddOptions);
template CallOptions readOptions(Js, const Reader &, CallOptions);
template TimerOptions readOptions(Js, const Reader &, TimerOptions);
template PlayOptions readOptions(Js, const Reader &, PlayOptions);
template ClipOptions readOptions(Js, const Reader &, ClipOptions);
template StateOptions readOptions(Js, const Reader &, StateOptions);
template TransitionOptions readOptions(Js, const Reader &, TransitionOptions);
template ScriptTransition readOptions(Js, const Reader &, ScriptTransition);
template ScriptMachine readOptions(Js, const Reader &, ScriptMachine);
template ScriptAnimatorOptions readOptions(Js, const Reader &, ScriptAnimatorOptions);
template SheetOptions readOptions(Js, const Reader &, SheetOptions);
template SetOptions readOptions(Js, const Reader &, SetOptions);
template ScriptTweenOptions readDeclaredOptions(const QObject &, const QMetaObject &, const Reader &);
template TimelineOptions readDeclaredOptions(const QObject &, const QMetaObject &, const Reader &);
template SpringOptions readDeclaredOptions(const QObject &, const QMetaObject &, const Reader &);
template StateOptions readDeclaredOptions(const QObject &, const QMetaObject &, const Reader &);

} // namespace waggle::qml
