#include "models/snippet.h"

#include "models/words.h"
#include "property/bound_property.h"
#include "property/function_target.h"

#include <QRegularExpression>

#include <numbers>

namespace waggle::inspector {
namespace {

using detail::TweenTracks;

bool isIdentifier(const QString &text)
{
    static const QRegularExpression pattern(QRegularExpression::anchoredPattern("[A-Za-z_][A-Za-z0-9_]*"));
    return pattern.match(text).hasMatch();
}

/// A literal that both languages read alike.
QString quoted(const QString &text)
{
    QString literal = "\"";
    for (const QChar letter : text) {
        if (letter == '"' || letter == '\\')
            literal += QString('\\') + letter;
        else if (letter == '\n')
            literal += "\\n";
        else if (letter.isPrint() || letter.isSurrogate())
            literal += letter;
        else
            literal += QString("\\u%1").arg(int(letter.unicode()), 4, 16, QChar('0'));
    }
    return literal + '"';
}

QString variableFor(const detail::Target *target)
{
    const QString name = words::target(target).section('"', 1, -2);
    return isIdentifier(name) && !dynamic_cast<const detail::FunctionTarget *>(target) ? name : "target";
}

/// Writes the parts of a call in one language. Options are listed in the order of their C++ struct.
class Scribe
{
public:
    explicit Scribe(Language language) : m_cpp(language == Language::Cpp) {}

    QString write(const Runner &runner) const
    {
        if (const auto *external = runner.as<detail::ExternalMotion>(); external && !m_cpp)
            return declaration(*external);
        return (m_cpp ? "engine." : "Waggle.") + call(runner) + (m_cpp ? ";" : "");
    }

private:
    QString declaration(const detail::ExternalMotion &motion) const
    {
        QStringList fields;
        if (motion.oscillator()) {
            fields << springFields(*motion.oscillator());
        } else {
            fields << field("duration", exact(motion.playhead().duration * 1000));
            const QString ease = motion.ease().name();
            fields << (ease.isEmpty() ? "/* custom ease */" : field("ease", quoted(ease)));
        }
        fields << shortest(motion.shortest()) << pace(motion);
        return QString("%1 { %2 }")
            .arg(motion.typeName(), fields.join("; ").replace("*/;", "*/").replace("; /*", " /*"));
    }

    QString externalCall(const detail::ExternalMotion &motion) const
    {
        const auto holdings = motion.holdings();
        const QStringList options = motion.oscillator()
                                        ? springFields(*motion.oscillator())
                                        : curve(motion.playhead().duration, {.ease = motion.ease()});
        return QString("%1(%2, %3, %4)")
            .arg(motion.oscillator() ? "spring" : "to",
                 holdings.size() == 1 ? variableFor(holdings[0].target.get()) : "targets",
                 properties(motion.goals()), braced(options + shortest(motion.shortest()) + pace(motion)));
    }

    QStringList springFields(const detail::Oscillator &spring) const
    {
        const SpringOptions tuning = tuningOf(spring);
        return {field("response", time(tuning.response.count())),
                field("bounce", words::number(tuning.bounce))};
    }

    QString call(const Runner &runner) const
    {
        if (const detail::TimerData *timer = runner.timer())
            return QString("%1(%2, %3%4)")
                .arg(timer->repeats ? "every" : "after", time(timer->interval), lambda(),
                     timer->unscaled ? ", " + braced({field("unscaled", "true")}) : "");
        const detail::Motion &motion = *runner.motion();
        if (const auto *external = runner.as<detail::ExternalMotion>())
            return externalCall(*external);
        if (const auto *spring = runner.as<detail::SpringMotion>()) {
            const auto holdings = spring->holdings();
            const QStringList options = springFields(spring->oscillator());
            const detail::Target *target = holdings.size() == 1 ? holdings[0].target.get() : nullptr;
            const Properties goals = spring->goals();
            const detail::FunctionTarget *function = asFunction(target);
            return QString("spring(%1, %2)")
                .arg(function ? functionArguments(function->from(), goals.front().value)
                              : (target ? variableFor(target) : "targets") + ", " + properties(goals),
                     braced(options + delay(motion) + shortest(spring->shortest())
                            + pace(motion, spring->restoresBindings())));
        }
        const auto *timeline = runner.as<detail::TimelineMotion>();
        if (!runner.tracks())
            return sequence(*timeline);

        TweenTracks::Recipe recipe =
            timeline ? *timeline->sequence().cues()[0].move : runner.tracks()->recipe();
        if (const auto *tween = runner.as<detail::TweenMotion>())
            recipe.options.immediate = tween->isImmediate();
        const double duration = timeline ? timeline->sequence().cues()[0].duration : runner.duration();
        QStringList options = curve(duration, recipe.options) + delay(motion);
        options << stagger(recipe.options);
        options << cycles(motion) << shape(recipe.options) << pace(motion, recipe.options.restoreBinding)
                << repeatDelay(motion.repeatDelay()) << staggerOrigin(recipe.options);
        if (const detail::FunctionTarget *function = asFunction(runner.tracks()->target()))
            return QString("animate(%1, %2)")
                .arg(functionArguments(function->from(), function->to()), braced(options));
        return move(recipe, timeline ? "targets" : variableFor(runner.tracks()->target())) + ", "
               + braced(options) + ')';
    }

    /// A script has no animate(), and moves the `value` of an object instead.
    const detail::FunctionTarget *asFunction(const detail::Target *target) const
    {
        return m_cpp ? dynamic_cast<const detail::FunctionTarget *>(target) : nullptr;
    }

    QString functionArguments(const Quantity &from, const Value &to) const
    {
        return QString("%1, %2, [](%3 value) { /* ... */ }")
            .arg(quantity(from), value(to), from.toVariant().typeName());
    }

    QString sequence(const detail::TimelineMotion &timeline) const
    {
        const QStringList own =
            delay(timeline) + cycles(timeline) + pace(timeline) + repeatDelay(timeline.repeatDelay());
        return (items(timeline.sequence(), own, "    ") << "start()").join("\n    .");
    }

    QString nest(const detail::Cue &cue, const QString &indent) const
    {
        const TimelineOptions &options = cue.nest->options;
        QStringList own = cycles(options.repeat, options.yoyo);
        if (options.timeScale != 1)
            own << field("timeScale", exact(options.timeScale));
        const QStringList inner =
            items(cue.nest->sequence, own + repeatDelay(options.repeatDelay.count()), indent);
        return QString("add(%1%2, %3)")
            .arg(m_cpp ? "engine." : "Waggle.", inner.join('\n' + indent + '.'),
                 braced({field("at", time(cue.start)), field("nest", "true")}));
    }

    QString callItem(const detail::Cue &cue) const
    {
        QStringList options{field("at", time(cue.start))};
        if (cue.firesBackward)
            options << field("backward", "true");
        if (cue.isSkippable)
            options << field("skippable", "true");
        return QString("call(%1, %2)").arg(lambda(), options.size() > 1 ? braced(options) : time(cue.start));
    }

    QStringList items(const detail::Sequence &sequence, const QStringList &own, const QString &indent) const
    {
        QStringList lines{"timeline(" + (own.isEmpty() ? QString() : braced(own)) + ')'};
        double end = 0;
        double cursor = 0;
        for (const detail::Cue &cue : sequence.cues()) {
            end = std::max(end, cue.end());
            cursor = cue.nest || (cue.move && cue.move->mode != TweenTracks::Mode::Set) ? cue.end() : cursor;
            const QString at = time(cue.start);
            if (!cue.move) {
                lines << (cue.nest ? nest(cue, indent + "    ") : callItem(cue));
                continue;
            }
            const QString head = move(*cue.move, variableFor(cue.target.get())) + ", ";
            const QStringList options = curve(cue.duration, cue.move->options) + shape(cue.move->options);
            if (cue.move->mode == TweenTracks::Mode::Set)
                lines << head + at + ')';
            else if (m_cpp)
                lines << head + braced(options) + ", " + at + ')';
            else
                lines << head + braced(options + QStringList{field("at", at)}) + ')';
        }
        if (const double length = sequence.length(); length > end + 1e-9)
            lines << "wait(" + time(length - cursor) + ')';
        return lines;
    }

    /// Up to the options, with the bracket still open.
    QString move(const TweenTracks::Recipe &recipe, const QString &target) const
    {
        static constexpr const char *verbs[] = {"to", "from", "fromTo", "set"};
        QStringList arguments{target};
        if (recipe.mode == TweenTracks::Mode::From || recipe.mode == TweenTracks::Mode::FromTo)
            arguments << properties(recipe.from);
        if (recipe.mode != TweenTracks::Mode::From)
            arguments << properties(recipe.to);
        return QString(verbs[int(recipe.mode)]) + '(' + arguments.join(", ");
    }

    QStringList curve(double duration, const TweenOptions &options) const
    {
        const QString ease = options.ease.name();
        return {field("duration", time(duration)),
                field("ease", ease.isEmpty() ? "/* custom */" : quoted(ease))};
    }

    QStringList delay(const detail::Motion &motion) const
    {
        const double seconds = motion.playhead().delay;
        return seconds > 0 ? QStringList{field("delay", time(seconds))} : QStringList();
    }

    QStringList cycles(const detail::Motion &motion) const
    {
        return cycles(motion.playhead().repeat, motion.playhead().yoyo);
    }

    QStringList cycles(int repeat, bool yoyo) const
    {
        QStringList fields;
        if (repeat != 0)
            fields << field("repeat",
                            repeat == Forever && m_cpp ? "waggle::Forever" : QString::number(repeat));
        if (yoyo)
            fields << field("yoyo", "true");
        return fields;
    }

    QStringList repeatDelay(double seconds) const
    {
        return seconds > 0 ? QStringList{field("repeatDelay", time(seconds))} : QStringList();
    }

    QString origin(StaggerFrom from) const
    {
        const QString place = from.place == StaggerFrom::Center ? "Center" : "End";
        return from.place == StaggerFrom::Start ? QString::number(from.index)
               : m_cpp                          ? "waggle::StaggerFrom::" + place
                                                : quoted(place.toLower());
    }

    QStringList stagger(const TweenOptions &options) const
    {
        const QString each = time(options.stagger.count());
        const bool isPlain = m_cpp || options.staggerFrom == StaggerFrom();
        if (options.stagger.count() == 0)
            return {};
        return {field("stagger",
                      isPlain ? each
                              : braced({field("each", each), field("from", origin(options.staggerFrom))}))};
    }

    /// In C++ it is a field of its own.
    QStringList staggerOrigin(const TweenOptions &options) const
    {
        const bool isPlain = !m_cpp || options.staggerFrom == StaggerFrom();
        return isPlain ? QStringList() : QStringList{field("staggerFrom", origin(options.staggerFrom))};
    }

    QStringList shortest(Shortest turn) const
    {
        return turn.enabled ? QStringList{field("shortest", turn.period > 0 ? exact(turn.period) : "true")}
                            : QStringList();
    }

    QStringList shape(const TweenOptions &options) const
    {
        QStringList fields;
        if (options.immediate)
            fields << field("immediate", "true");
        fields << shortest(options.shortest);
        if (options.arc != 0)
            fields << field("arc", exact(options.arc));
        QStringList points;
        for (const QPointF point : options.path)
            points << quantity(point);
        if (!points.isEmpty())
            fields << field("path", QString(m_cpp ? "{%1}" : "[%1]").arg(points.join(", ")));
        if (options.orient)
            fields << field("orient", "true");
        return fields;
    }

    QStringList pace(const detail::Motion &motion, bool restoresBindings = false) const
    {
        QStringList fields;
        if (!motion.overwrites())
            fields << field("overwrite", "false");
        if (restoresBindings)
            fields << field("restoreBinding", "true");
        if (motion.unscaled())
            fields << field("unscaled", "true");
        if (motion.essential())
            fields << field("essential", "true");
        if (motion.timeScale() != 1)
            fields << field("timeScale", exact(motion.timeScale()));
        if (const std::optional<Timing> timing = motion.ownTiming()) {
            const QString name = timing == Timing::Exact ? "Exact" : "Soft";
            fields << field("timing", m_cpp ? "waggle::Timing::" + name : quoted(name.toLower()));
        }
        return fields;
    }

    QString properties(const Properties &list) const
    {
        QStringList entries;
        for (const auto &[key, given] : list) {
            const QString name = !m_cpp && isIdentifier(key.name()) ? key.name() : quoted(key.name());
            entries << QString(m_cpp ? "{%1, %2}" : "%1: %2").arg(name, value(given));
        }
        return braced(entries);
    }

    QString value(const Value &given) const
    {
        if (const auto *amount = std::get_if<Quantity>(&given.content))
            return quantity(*amount);
        if (const auto *text = std::get_if<QString>(&given.content))
            return quoted(*text);
        const auto *any = std::get_if<QVariant>(&given.content);
        if (detail::isKeyframes(given)) {
            QStringList keyframes;
            for (const QVariant &item : any->toList()) {
                const std::optional<Quantity> amount = Quantity::fromVariant(item);
                keyframes << (amount ? quantity(*amount) : quoted(item.toString()));
            }
            return QString(m_cpp ? "{%1}" : "[%1]").arg(keyframes.join(", "));
        }
        return any && any->typeId() == QMetaType::Bool ? any->toString() : "/* computed */";
    }

    QString quantity(const Quantity &amount) const
    {
        const auto made = [&](const char *cpp, const char *qml) {
            QStringList parts;
            for (int i = 0; i < detail::partCount(amount.kind); ++i)
                parts << exact(amount.parts[i]);
            return QString("%1(%2)").arg(m_cpp ? cpp : qml, parts.join(", "));
        };
        switch (amount.kind) {
        case Quantity::Kind::Point:
            return made("QPointF", "Qt.point");
        case Quantity::Kind::Size:
            return made("QSizeF", "Qt.size");
        case Quantity::Kind::Rect:
            return made("QRectF", "Qt.rect");
        case Quantity::Kind::Vector2D:
            return made("QVector2D", "Qt.vector2d");
        case Quantity::Kind::Vector3D:
            return made("QVector3D", "Qt.vector3d");
        case Quantity::Kind::Vector4D:
            return made("QVector4D", "Qt.vector4d");
        case Quantity::Kind::Quaternion:
            return made("QQuaternion", "Qt.quaternion");
        case Quantity::Kind::Color:
            return quoted(words::value(amount.toVariant()));
        case Quantity::Kind::Number:
            break;
        }
        return exact(amount.parts[0]);
    }

    static QString exact(double number) { return QString::number(number, 'g', 10); }
    QString time(double seconds) const { return m_cpp ? exact(seconds) + 's' : exact(seconds); }
    QString lambda() const { return m_cpp ? "[] { /* ... */ }" : "() => { /* ... */ }"; }
    QString field(const char *name, const QString &text) const
    {
        return QString(m_cpp ? ".%1 = %2" : "%1: %2").arg(name, text);
    }
    QString braced(const QStringList &entries) const
    {
        return QString(m_cpp ? "{%1}" : "{ %1 }").arg(entries.join(", "));
    }

    bool m_cpp;
};

} // namespace

QString snippetOf(const Runner &runner, Language language)
{
    return Scribe(language).write(runner);
}

SpringOptions tuningOf(const detail::Oscillator &spring)
{
    return {.response = Seconds(2 * std::numbers::pi / spring.frequency), .bounce = 1 - spring.damping};
}

} // namespace waggle::inspector
