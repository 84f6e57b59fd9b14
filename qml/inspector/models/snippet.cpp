#include "models/snippet.h"

#include "models/words.h"

#include <QRegularExpression>

namespace waggle::inspector {
namespace {

using Call = Recipe::Call;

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

QString variableFor(const std::optional<InspectedTarget> &target)
{
    if (!target)
        return "targets";
    const QString name = words::target(*target).section('"', 1, -2);
    return isIdentifier(name) && !target->functionEnds() ? name : "target";
}

/// Writes the parts of a call in one language. Options are listed in the order of their C++ struct.
class SnippetWriter
{
public:
    explicit SnippetWriter(Language language) : m_cpp(language == Language::Cpp) {}

    QString write(const Recipe &recipe) const
    {
        if (!recipe.declaredType.isEmpty() && !m_cpp)
            return declaration(recipe);
        return (m_cpp ? "engine." : "Waggle.") + call(recipe) + (m_cpp ? ";" : "");
    }

private:
    QString declaration(const Recipe &recipe) const
    {
        QStringList fields;
        if (recipe.call == Call::Spring) {
            fields << springFields(recipe.tuning);
        } else {
            fields << field("duration", exact(recipe.options.duration.count() * 1000));
            const QString ease = recipe.options.ease.name();
            fields << (ease.isEmpty() ? "/* custom ease */" : field("ease", quoted(ease)));
        }
        fields << shortest(recipe.options.shortest) << pace(recipe.options);
        return QString("%1 { %2 }")
            .arg(recipe.declaredType, fields.join("; ").replace("*/;", "*/").replace("; /*", " /*"));
    }

    QString callForDeclared(const Recipe &recipe) const
    {
        const bool isSpring = recipe.call == Call::Spring;
        const QStringList options = isSpring ? springFields(recipe.tuning) : curve(recipe.options);
        return QString("%1(%2, %3, %4)")
            .arg(isSpring ? "spring" : "to", variableFor(recipe.target), properties(recipe.to),
                 braced(options + shortest(recipe.options.shortest) + pace(recipe.options)));
    }

    QStringList springFields(const SpringOptions &tuning) const
    {
        return {field("response", time(tuning.response.count())),
                field("bounce", words::number(tuning.bounce))};
    }

    QString call(const Recipe &recipe) const
    {
        const TweenOptions &options = recipe.options;
        if (recipe.call == Call::After || recipe.call == Call::Every)
            return QString("%1(%2, %3%4)")
                .arg(recipe.call == Call::Every ? "every" : "after", time(options.duration.count()), lambda(),
                     options.unscaled ? ", " + braced({field("unscaled", "true")}) : "");
        if (!recipe.declaredType.isEmpty())
            return callForDeclared(recipe);
        if (recipe.call == Call::Timeline) {
            const QStringList own = delay(options) + cycles(options) + pace(options) + repeatDelay(options);
            return (items(recipe, own, "    ") << "start()").join("\n    .");
        }

        // A script has no animate(), and moves the `value` of an object instead.
        const auto function = m_cpp && recipe.target ? recipe.target->functionEnds() : std::nullopt;
        if (recipe.call == Call::Spring)
            return QString("spring(%1, %2)")
                .arg(function ? functionArguments(function->first, recipe.to.front().value)
                              : variableFor(recipe.target) + ", " + properties(recipe.to),
                     braced(springFields(recipe.tuning) + delay(options) + shortest(options.shortest)
                            + pace(options)));

        const QString fields =
            braced(curve(options) + delay(options) + stagger(options) + cycles(options) + shape(options)
                   + pace(options) + repeatDelay(options) + staggerOrigin(options));
        if (function)
            return QString("animate(%1, %2)")
                .arg(functionArguments(function->first, function->second), fields);
        return move(recipe) + ", " + fields + ')';
    }

    QString functionArguments(const Quantity &from, const Value &to) const
    {
        return QString("%1, %2, [](%3 value) { /* ... */ }")
            .arg(quantity(from), value(to), from.toVariant().typeName());
    }

    QString nest(const Recipe &item, const QString &indent) const
    {
        QStringList own = cycles(item.options);
        if (item.options.timeScale != 1)
            own << field("timeScale", exact(item.options.timeScale));
        const QStringList inner = items(item, own + repeatDelay(item.options), indent);
        return QString("add(%1%2, %3)")
            .arg(m_cpp ? "engine." : "Waggle.", inner.join('\n' + indent + '.'),
                 braced({field("at", time(item.start)), field("nest", "true")}));
    }

    QString callItem(const Recipe &item) const
    {
        QStringList options{field("at", time(item.start))};
        if (item.firesBackward)
            options << field("backward", "true");
        if (item.isSkippable)
            options << field("skippable", "true");
        return QString("call(%1, %2)").arg(lambda(), options.size() > 1 ? braced(options) : time(item.start));
    }

    QStringList items(const Recipe &timeline, const QStringList &own, const QString &indent) const
    {
        QStringList lines{"timeline(" + (own.isEmpty() ? QString() : braced(own)) + ')'};
        double end = 0;
        double cursor = 0;
        for (const Recipe &item : timeline.items) {
            end = std::max(end, item.end);
            cursor = item.call == Call::Set || item.call == Call::Function ? cursor : item.end;
            const QString at = time(item.start);
            if (item.call == Call::Timeline || item.call == Call::Function) {
                lines << (item.call == Call::Timeline ? nest(item, indent + "    ") : callItem(item));
                continue;
            }
            const QString head = move(item) + ", ";
            const QStringList options = curve(item.options) + shape(item.options);
            if (item.call == Call::Set)
                lines << head + at + ')';
            else if (m_cpp)
                lines << head + braced(options) + ", " + at + ')';
            else
                lines << head + braced(options + QStringList{field("at", at)}) + ')';
        }
        if (const double length = timeline.options.duration.count(); length > end + 1e-9)
            lines << "wait(" + time(length - cursor) + ')';
        return lines;
    }

    /// Writes the call up to its options, and leaves the bracket open.
    QString move(const Recipe &recipe) const
    {
        static constexpr const char *verbs[] = {"to", "from", "fromTo", "set"};
        QStringList arguments{variableFor(recipe.target)};
        if (recipe.call == Call::From || recipe.call == Call::FromTo)
            arguments << properties(recipe.from);
        if (recipe.call != Call::From)
            arguments << properties(recipe.to);
        return QString(verbs[int(recipe.call)]) + '(' + arguments.join(", ");
    }

    QStringList curve(const TweenOptions &options) const
    {
        const QString ease = options.ease.name();
        return {field("duration", time(options.duration.count())),
                field("ease", ease.isEmpty() ? "/* custom */" : quoted(ease))};
    }

    QStringList delay(const TweenOptions &options) const
    {
        const double seconds = options.delay.count();
        return seconds > 0 ? QStringList{field("delay", time(seconds))} : QStringList();
    }

    QStringList cycles(const TweenOptions &options) const
    {
        QStringList fields;
        if (const int repeat = options.repeat; repeat != 0)
            fields << field("repeat",
                            repeat == Forever && m_cpp ? "waggle::Forever" : QString::number(repeat));
        if (options.yoyo)
            fields << field("yoyo", "true");
        return fields;
    }

    QStringList repeatDelay(const TweenOptions &options) const
    {
        const double seconds = options.repeatDelay.count();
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

    /// In C++ the origin of a stagger is a field of its own.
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

    QStringList pace(const TweenOptions &options) const
    {
        QStringList fields;
        if (!options.overwrite)
            fields << field("overwrite", "false");
        if (options.restoreBinding)
            fields << field("restoreBinding", "true");
        if (options.unscaled)
            fields << field("unscaled", "true");
        if (options.essential)
            fields << field("essential", "true");
        if (options.timeScale != 1)
            fields << field("timeScale", exact(options.timeScale));
        if (const std::optional<Timing> timing = options.timing) {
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
        if (any && any->typeId() == QMetaType::QVariantList) {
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
            for (int i = 0; i < partCount(amount.kind); ++i)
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

QString snippetOf(const Recipe &recipe, Language language)
{
    return SnippetWriter(language).write(recipe);
}

} // namespace waggle::inspector
