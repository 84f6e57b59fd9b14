#include "models/property_sheet.h"

#include "inspection/inspected_emitter.h"
#include "models/words.h"
#include "script/script_node.h"

namespace waggle::inspector {
namespace {

constexpr QLatin1String attrPrefix("attrs.");

bool isNumber(const QVariant &value)
{
    const std::optional<Quantity> quantity = Quantity::fromVariant(value);
    return value.typeId() != QMetaType::Bool && quantity && quantity->kind == Quantity::Kind::Number;
}

/// This goes by the type alone, because reading some of an item's other properties would create objects.
bool isShown(const QObject &object, const QMetaProperty &property)
{
    const int type = property.metaType().id();
    const bool plain = type == QMetaType::Bool || type == QMetaType::QString || type == QMetaType::QColor;
    const bool numbers = type < QMetaType::User && !property.isEnumType()
                         && Quantity::fromVariant(QVariant(property.metaType()));
    const bool choice =
        property.isEnumType() && !property.isFlagType() && qobject_cast<const Node2D *>(&object);
    return (plain || numbers || choice || isEmitterOption(object, property.name())) && property.isReadable()
           && qstrcmp(property.name(), "objectName") != 0 && qstrcmp(property.name(), "childrenRect") != 0;
}

/// The value that a text means for a property which now has `current`. It is not valid if there is none.
QVariant parseFor(const QObject &object, const QMetaProperty &property, const QVariant &current,
                  const QString &text)
{
    if (property.isEnumType()) {
        bool isKey = false;
        const int value = property.enumerator().keyToValue(text.trimmed().toUtf8(), &isKey);
        return isKey ? value : QVariant();
    }
    if (!property.isValid() || !isEmitterOption(object, property.name()))
        return words::parse(text, current);
    // A range has one number or two, so the present value does not say how many may be typed.
    const bool takesList = property.metaType().id() == QMetaType::QVariant
                           && (isNumber(current) || current.typeId() == QMetaType::QVariantList);
    const QVariant value = takesList ? words::parseList(text) : words::parse(text, current);
    return value.isValid() && suitsEmitterOption(property.name(), value) ? value : QVariant();
}

QHash<QString, QString> namesByProperty(const std::vector<InspectedEngine::Writer> &writers)
{
    constexpr int longest = 120;
    QHash<QString, QString> byProperty;
    for (const auto &[path, motion, clip] : writers) {
        QString &names = byProperty[path.startsWith(attrPrefix) ? path : path.section('.', 0, 0)];
        if (names.size() >= longest)
            continue;
        names += names.isEmpty() ? "" : " and ";
        names += motion.id()      ? (motion.isPaused() ? "paused " : "") + words::motion(motion)
                 : clip.isEmpty() ? QString("a mixer")
                                  : QString("clip \"%1\"").arg(clip);
    }
    return byProperty;
}

} // namespace

QVariant PropertySheet::Field::read(QObject &object) const
{
    if (property.isEnumType())
        return QString(property.enumerator().valueToKey(property.read(&object).toInt()));
    return property.isValid() ? property.read(&object)
                              : static_cast<Node2D &>(object).attr(name.mid(attrPrefix.size()));
}

PropertySheet::PropertySheet(Scope &scope, const EventLog &log, QObject *parent)
    : Pane(scope, parent), m_log(log), m_rows(this, {{"name", &Line::name},
                                                     {"value", &Line::value},
                                                     {"writer", &Line::writer},
                                                     {"takeover", &Line::takeover},
                                                     {"writable", &Line::writable},
                                                     {"numeric", &Line::numeric},
                                                     {"flag", &Line::flag}})
{}

void PropertySheet::show(const InspectedTarget &target)
{
    if (std::exchange(m_target, target) == target)
        return;
    m_fields.clear();
    m_title = m_place = m_plotted = QString();
    if (QObject *shown = object()) {
        const auto *node = qobject_cast<Node2D *>(shown);
        const Location made = node ? placeOfCreation(*node) : Location();
        m_title = words::object(shown);
        m_place = words::place(made.file ? made : qml::declaredAt(shown));
        findFields();
    }
    Q_EMIT objectChanged();
}

PropertySheet::Field *PropertySheet::find(const QString &name)
{
    const auto found = std::find_if(m_fields.begin(), m_fields.end(),
                                    [&](const Field &field) { return field.name == name; });
    return found != m_fields.end() ? &*found : nullptr;
}

/// Adds the fields that are new, since a node may gain attributes at any time.
void PropertySheet::findFields()
{
    QSet<QString> known;
    for (const Field &field : m_fields)
        known.insert(field.name);
    const auto add = [&](Field field) {
        if (known.contains(field.name))
            return;
        known.insert(field.name);
        if (isNumber(field.read(*object())))
            field.history.emplace();
        m_fields.push_back(std::move(field));
    };
    if (m_fields.empty()) {
        const QMetaObject &type = *object()->metaObject();
        for (int i = 0; i < type.propertyCount(); ++i) {
            if (const QMetaProperty property = type.property(i); isShown(*object(), property))
                add({property.name(), property});
        }
        // What makes an emitter look as it does comes before what every node has.
        const auto isOption = [this](const Field &field) {
            return isEmitterOption(*object(), field.property.name());
        };
        if (std::ranges::any_of(m_fields, isOption)) {
            std::stable_partition(m_fields.begin(), m_fields.end(), [&](const Field &field) {
                return isOption(field) || field.name == u"count";
            });
        }
    }
    QStringList attributes;
    if (auto *scripted = qobject_cast<qml::ScriptNode *>(object()))
        attributes = scripted->attrNames();
    else if (const auto *node = qobject_cast<Node2D *>(object()))
        attributes = attributeNames(*node);
    attributes.sort();
    for (const QString &name : std::as_const(attributes))
        add({attrPrefix + name});
}

void PropertySheet::record()
{
    if (!object() || !engine())
        return;
    const double now = inspected().creditedTime().unscaledElapsed.count();
    const double passed = std::max(now - std::exchange(m_recordedAt, now), 0.0);
    const Field *plotted = find(m_plotted);
    const bool moves =
        plotted && plotted->history && !plotted->history->endsOn(plotted->read(*object()).toDouble());
    if (!engine()->isPaused() || moves)
        m_time += passed;
    for (Field &field : m_fields) {
        if (field.history)
            field.history->record(m_time, field.read(*object()).toDouble());
    }
}

void PropertySheet::look()
{
    if (!engine())
        show({});
    QObject *shown = object();
    if (m_target && !shown)
        return; // Its last values stay on show.

    std::vector<Line> lines;
    if (shown) {
        findFields();
        record();
        const QHash<QString, QString> writers = namesByProperty(inspected().writersOf(m_target));
        for (const Field &field : m_fields) {
            const QVariant value = field.read(*shown);
            const bool bound = field.property.isBindable() && field.property.bindable(shown).hasBinding();
            lines.push_back({field.name, words::value(value),
                             writers.value(field.name, bound ? "a binding" : ""),
                             m_log.takeoverOf(shown, field.name),
                             !field.property.isValid() || field.property.isWritable(),
                             field.history.has_value(), value.typeId() == QMetaType::Bool});
        }
    }
    // At first it plots what is being moved, or else the first number.
    for (const bool onlyMoved : {true, false}) {
        for (const Line &line : lines) {
            if (m_plotted.isEmpty() && line.numeric && !(onlyMoved && line.writer.isEmpty()))
                m_plotted = line.name;
        }
    }
    m_rows.publish(std::move(lines));
    m_players.show(shown ? inspected().playersOf(m_target) : QList<Playable *>());

    const Field *plotted = find(m_plotted);
    const QList<qreal> history =
        plotted && plotted->history ? plotted->history->plot(m_time) : QList<qreal>();
    const auto same = [](double a, double b) { return a == b || (std::isnan(a) && std::isnan(b)); };
    if (!std::equal(history.begin(), history.end(), m_history.cbegin(), m_history.cend(), same)) {
        m_history = history;
        Q_EMIT historyChanged();
    }
}

bool PropertySheet::edit(const QString &property, const QString &text)
{
    const Field *field = find(property);
    const QVariant value =
        field && object() ? parseFor(*object(), field->property, field->read(*object()), text) : QVariant();
    if (!value.isValid())
        return false;
    const QPointer<PropertySheet> alive(this); // A write runs user code.
    bool written = true;
    if (const QMetaProperty declared = field->property; declared.isValid())
        written = declared.write(object(), value);
    else
        static_cast<Node2D *>(object())->setAttr(property.mid(attrPrefix.size()), value);
    if (alive)
        publish();
    return written;
}

void PropertySheet::scrub(int row, double progress)
{
    const QPointer<PropertySheet> alive(this);
    m_players.scrub(row, progress);
    if (alive)
        publish();
}

void PropertySheet::plot(const QString &property)
{
    m_plotted = property;
    publish();
}

} // namespace waggle::inspector
