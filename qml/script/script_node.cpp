#include "script/script_node.h"

#include "scene/node_data.h"
#include "script/binding_dependencies.h"
#include "script/script_animator.h"
#include "script/script_assets.h"
#include "script/script_engine.h"

#include <QJSValueIterator>
#include <QMetaProperty>

namespace waggle::qml {

using detail::NodeData;

namespace {

MachineSpec readMachine(const QJSValue &spec, const Reader &reader)
{
    const auto parts = readOptions<ScriptMachine>(spec, reader);
    MachineSpec machine{.initial = parts.initial};
    for (QJSValueIterator state(parts.states); state.next();)
        machine.states.append({state.name(), readOptions<StateOptions>(state.value(), reader)});
    if (!isMissing(parts.transitions) && !isList(parts.transitions))
        reader.warn("`transitions` is a list");
    for (const QJSValue &item : itemsOf(parts.transitions)) {
        const auto t = readOptions<ScriptTransition>(item, reader);
        // `on: "event"` is a plain condition, and `on: "signal"` has the event's name beside it.
        const QString event = t.on == u"event" ? QString() : t.on == u"signal" ? t.signal : t.on;
        machine.transitions.append({toNames(t.from), t.to, event, t.when, t});
    }
    return machine;
}

MapTile readTile(int id, const QJSValue &tile)
{
    const QJSValue tileset = tile.property("tileset");
    return {.id = id,
            .tileset = isMissing(tileset) ? QString() : tileset.toString(),
            .flipX = tile.property("flipX").toBool(),
            .flipY = tile.property("flipY").toBool(),
            .flipDiagonal = tile.property("flipDiagonal").toBool()};
}

} // namespace

ScriptNode::~ScriptNode()
{
    NodeData::of(*this).retainer = nullptr;
    if (m_vault)
        m_vault->close();
}

void ScriptNode::setVault(Vault &vault)
{
    m_vault = &vault;
    NodeData::of(*this).retainer = &vault;
}

void ScriptNode::componentComplete()
{
    for (const QObject *child : m_data.objects()) {
        if (qobject_cast<const Span *>(child))
            detail::warn(Topic::Animator, declaredAt(child), "a Span belongs in a Pose or a ClipPlayer");
        else if (qobject_cast<const BlendSpace *>(child))
            detail::warn(Topic::Clip, declaredAt(child), "a BlendSpace belongs in a MixLayer or a Pose");
        else if (child->inherits("QQuickPointerHandler"))
            detail::warn(Topic::World, declaredAt(child),
                         "a node gets no input; put the handler in the WorldView, and ask world.nodeAt()");
        else if (child->isQuickItemType() && !dynamic_cast<const EngineUser *>(child)
                 && !child->property("parent").value<QObject *>())
            detail::warn(Topic::World, declaredAt(child),
                         "a node does not show an Item; use a Label2D, or to repeat nodes an Instantiator");
    }
    complete();
}

void ScriptNode::attach()
{
    if (auto *outerNode = around<Node2D>(this); outerNode && !parentNode() && !m_placed)
        setParentNode(outerNode);
    m_placed = m_placed || parentNode();
    // A parent that is not yet complete brings its subtree along when it joins.
    if (!parentNode())
        scriptEngine()->engine().world().add(this);
}

Vault &ScriptNode::vault()
{
    if (!m_vault)
        m_vault = new Vault(Bridge::of(this));
    return *m_vault;
}

void ScriptNode::assign(const QJSValue &properties, Location where)
{
    for (QJSValueIterator member(properties); member.next();) {
        const QString name = member.name();
        const QMetaProperty property = metaObject()->property(metaObject()->indexOfProperty(name.toUtf8()));
        const QJSValue value = member.value();
        if (name == u"sheet" || name == u"animation")
            continue;
        if (name == u"attrs") {
            for (QJSValueIterator attribute(value); attribute.next();)
                setAttr(attribute.name(), attribute.value().toVariant(QJSValue::RetainJSObjects));
        } else if (!property.isWritable()) {
            QStringList names{"attrs", "sheet", "animation"};
            for (int i = 0; i < metaObject()->propertyCount(); ++i) {
                if (metaObject()->property(i).isWritable())
                    names.append(metaObject()->property(i).name());
            }
            detail::warn(Topic::World, where, detail::unknownName("property", name, names));
        } else if (!isMissing(value)) {
            const std::optional<Quantity> quantity = isPlainObject(value) ? toQuantity(value) : std::nullopt;
            if (!property.write(this, quantity ? quantity->toVariant()
                                               : value.toVariant(QJSValue::RetainJSObjects)))
                detail::warn(Topic::World, where, QString("\"%1\" cannot be %2").arg(name, value.toString()));
        }
    }
}

/// Returns null without a script engine.
const AttrTable *ScriptNode::attrTable()
{
    if (!m_attrs && vault().bridge().js())
        m_attrs.emplace(vault());
    return vault().bridge().js() ? &*m_attrs : nullptr;
}

QVariant ScriptNode::attrs()
{
    return attrTable() ? QVariant::fromValue(attrTable()->proxy()) : QVariant();
}

QVariant ScriptNode::attr(const QString &name) const
{
    return m_attrs && m_vault->bridge().js() ? m_attrs->value(name) : Node2D::attr(name);
}

void ScriptNode::setAttr(const QString &name, const QVariant &value)
{
    if (const AttrTable *table = attrTable())
        table->setValue(name, value);
    else
        Node2D::setAttr(name, value);
}

QObject *ScriptNode::scriptMap() const
{
    return m_map ? m_map->value().toQObject() : nullptr;
}

void ScriptNode::setScriptMap(QObject *map)
{
    const auto *loaded = qobject_cast<ScriptMap *>(map);
    if (map && !loaded)
        return detail::warn(Topic::World, vault().bridge().caller(), "a node's map must come from loadMap()");
    if (auto *old = qobject_cast<ScriptMap *>(scriptMap()); old && old->follows(this))
        old->detach();
    m_map = vault().keep(vault().bridge().wrap(map));
    const QPointer<ScriptNode> alive(this);
    setMap(loaded ? loaded->current() : TileMap());
    if (alive)
        Q_EMIT mapChanged();
}

bool ScriptNode::setTile(const QString &layer, double x, double y, const QJSValue &tile)
{
    const QJSValue id = tile.isObject() ? tile.property("id") : tile;
    if (!tile.isNull() && !id.isNumber()) {
        detail::warn(Topic::World, {}, "setTile() takes a layer, x, y, and then a tile's id, a tile or null");
        return false;
    }
    const QPointer<ScriptNode> alive(this);
    if (!Node2D::setTile(layer, x, y,
                         tile.isNull() ? std::nullopt : std::optional(readTile(id.toInt(), tile))))
        return false;
    // Other nodes may show the map that it was given, so its `map` becomes an object of its own.
    if (const auto *shared = alive ? qobject_cast<ScriptMap *>(scriptMap()) : nullptr;
        shared && !shared->follows(this) && vault().bridge().js()) {
        m_map = vault().keep(vault().bridge().js()->newQObject(new ScriptMap(*shared->map(), this)));
        Q_EMIT mapChanged();
    }
    if (alive)
        announceTiles();
    return true;
}

QJSValue ScriptNode::toScript(const NodeEvent &event)
{
    QQmlEngine &js = *vault().bridge().js();
    const auto describe = [&](const Clip &clip) {
        return QVariant::fromValue(scriptEngine() ? scriptEngine()->clips()->describe(clip) : QJSValue());
    };
    const QVariant node = QVariant::fromValue<QObject *>(this);
    QVariant data = event.data;
    if (data.metaType() == QMetaType::fromType<KeyEvent>()) {
        const auto [clip, key] = data.value<KeyEvent>();
        data = QVariantMap{{"name", key.name},
                           {"data", key.data},
                           {"at", key.at},
                           {"clip", describe(clip)},
                           {"clipName", clip.name()}};
    } else if (data.metaType() == QMetaType::fromType<Clip>()) {
        const auto clip = data.value<Clip>();
        data = QVariantMap{{"clip", describe(clip)}, {"name", clip.name()}, {"node", node}};
    } else if (data.metaType() == QMetaType::fromType<StateEvent>()) {
        const auto [state, other] = data.value<StateEvent>();
        data = QVariantMap{{"state", state},
                           {event.name == u"stateEnter" ? "prev" : "next",
                            other.isEmpty() ? QVariant::fromValue(nullptr) : other},
                           {"node", node}};
    }
    return js.toScriptValue(QVariantMap{{"name", event.name}, {"data", data}});
}

QJSValue ScriptNode::on(const QString &name, const QJSValue &handler)
{
    const Reader reader{vault(), vault().bridge().caller()};
    if (!reader.callback(handler))
        return self();
    const Ref<Kept> function = vault().keep(handler);
    const auto relay = [this, function, where = reader.where](const NodeEvent &event) {
        if (function->value()
                .isCallable()) // It is not callable once the vault has closed, before this object is deleted.
            function->call({toScript(event)}, where);
    };
    m_listeners.push_back({name, function, Node2D::on(name, relay, reader.where)});
    return self();
}

QJSValue ScriptNode::off(const QString &name, const QJSValue &handler)
{
    std::erase_if(m_listeners, [&](const Listener &listener) {
        const bool goes = listener.name == name
                          && (isMissing(handler) || listener.function->value().strictlyEquals(handler));
        if (goes)
            Node2D::off(listener.id);
        return goes;
    });
    return self();
}

QJSValue ScriptNode::send(const QString &name, const QJSValue &data)
{
    QJSValue result = self();
    Node2D::send(name, data.toVariant(QJSValue::RetainJSObjects));
    return result;
}

QJSValue ScriptNode::fluent(Node2D &(Node2D::*action)())
{
    QJSValue result = self();
    (this->*action)();
    return result;
}

QRectF ScriptNode::slice(const QString &name)
{
    dependOnSlices(vault().bridge(), *this);
    return Node2D::slice(name);
}

QRectF ScriptNode::worldBounds()
{
    dependOnPlace(vault().bridge(), *this);
    return Node2D::worldBounds();
}

QJSValue ScriptNode::playClip(const QString &name, const QJSValue &options)
{
    QJSValue result = self();
    const Reader reader{vault(), vault().bridge().caller(), [this] { return QJSValueList{self()}; }};
    Node2D::playClip(name, readOptions<ClipOptions>(options, reader), reader.where);
    return result;
}

QJSValue ScriptNode::stateMachine(const QJSValue &spec)
{
    const Ref<NodeData> node = &NodeData::of(*this);
    const Ref<Vault> machineVault = new Vault(&vault().bridge());
    const Location where = vault().bridge().caller();
    auto *machine = new ScriptAnimator;
    machine->setVault(*machineVault);
    const Handover handover(*machineVault, machine);
    const MachineSpec read = readMachine(spec, machine->reader(where));
    node->players.installMachine(*machine);
    node->players.buildMachine(*detail::dataOf<Animator>(*machine), read, where);
    return machineVault->self();
}

QJSValue ScriptNode::toState(const QString &name)
{
    QJSValue result = self();
    Node2D::toState(name, vault().bridge().caller());
    return result;
}

} // namespace waggle::qml
