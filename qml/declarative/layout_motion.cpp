#include "declarative/layout_motion.h"

#include "declarative/creation_signal.h"
#include "declarative/shared_keys.h"
#include "script/convert.h"

#include <QQuickWindow>

namespace waggle::qml {

/// Receives the signals that can be connected only by name. Slots of the motion itself would show in QML.
class LayoutSlots : public QObject
{
    Q_OBJECT

public:
    explicit LayoutSlots(LayoutMotion &motion) : QObject(&motion), m_motion(motion) {}

private Q_SLOTS:
    void finishCreation() { m_motion.finishCreation(); }
    void forgetPlace() { m_motion.forgetPlace(); }

private:
    LayoutMotion &m_motion;
};

LayoutMotion::LayoutMotion(QObject *parent)
    : QObject(parent), EngineUser(this), m_slots(new LayoutSlots(*this)), m_spring(new LayoutSpring(*this))
{
    connect(this, &LayoutMotion::optionsChanged, this, &LayoutMotion::followOptions);
}

LayoutMotion::~LayoutMotion()
{
    leaveKey();
    m_spring->disown();
}

// Properties

void LayoutMotion::setKey(const QString &key)
{
    if (key == m_key)
        return;
    leaveKey();
    m_key = key;
    joinKey();
    Q_EMIT keyChanged();
}

void LayoutMotion::setRunning(bool running)
{
    m_follows = running;
    setDrawn(m_drawn);
    if (!running)
        m_spring->stop();
    announce();
}

void LayoutMotion::setResponse(const QJSValue &response)
{
    if (!std::exchange(m_response, response).strictlyEquals(response))
        Q_EMIT optionsChanged();
}

void LayoutMotion::complete()
{
    if (isRunning())
        m_spring->complete();
    announce();
}

const detail::Oscillator &LayoutMotion::oscillator()
{
    if (!m_oscillator)
        m_oscillator = detail::springOscillator(toLength(m_response, where()).count(), m_bounce, where());
    return *m_oscillator;
}

void LayoutMotion::followOptions()
{
    m_oscillator.reset();
    attach();
}

void LayoutMotion::attach()
{
    if (m_item && isRunning())
        m_transform->relaunch();
}

// The item

void LayoutMotion::componentComplete()
{
    const QMetaObject &type = LayoutSlots::staticMetaObject;
    static const QMetaMethod slot = type.method(type.indexOfSlot("finishCreation()"));
    connectToCreation(*this, *m_slots, slot);
    EngineUser::complete();
}

void LayoutMotion::finishCreation()
{
    // A Pane or a Page has by now passed its children on to its content item.
    auto *item = qobject_cast<QQuickItem *>(m_declaredIn ? m_declaredIn.data() : parent());
    if (!item)
        return warn(Topic::Tween, "a LayoutMotion must be declared in an Item");
    if (LayoutTransform::of(item))
        return warn(Topic::Tween, "an Item can have only one LayoutMotion; this one does nothing");
    m_item = item;
    m_transform = std::make_unique<LayoutTransform>(*item, *m_spring);
    for (const auto signal : {&QQuickItem::xChanged, &QQuickItem::yChanged, &QQuickItem::widthChanged,
                              &QQuickItem::heightChanged, &QQuickItem::visibleChanged})
        connect(item, signal, this, &LayoutMotion::followItem);
    connect(item, &QQuickItem::parentChanged, this, &LayoutMotion::followItem);
    connect(item, &QQuickItem::windowChanged, this, &LayoutMotion::followItem);
    followItem();
}

void LayoutMotion::followItem()
{
    if (!m_item)
        return;
    QQuickWindow *window = m_item->isVisible() ? m_item->window() : nullptr;
    if (window != m_window) {
        leave();
        if (window)
            enter(*window);
    } else if (window && animates()) {
        m_awaitsLayout = m_awaitsLayout || m_item->parentItem() != m_transform->ancestry().parent();
        m_transform->animate();
    } else if (window) {
        m_transform->jump();
    }
}

void LayoutMotion::enter(QQuickWindow &window)
{
    m_window = &window;
    m_frames = connect(&window, &QQuickWindow::afterAnimating, this, &LayoutMotion::prepareFrame);
    window.update();
    m_transform->jump();
    joinKey();
}

void LayoutMotion::leave()
{
    leaveKey();
    disconnect(std::exchange(m_frames, {}));
    m_window = nullptr;
    forgetPlace();
}

void LayoutMotion::forgetPlace()
{
    m_awaitsLayout = false;
    setDrawn(false);
    m_spring->stop();
}

void LayoutMotion::setDrawn(bool drawn)
{
    m_drawn = drawn;
    if (m_transform)
        m_transform->setFollowsOuter(animates());
}

/// The window's layouts have done their work, and it is about to draw.
void LayoutMotion::prepareFrame()
{
    if (!m_item)
        return;
    m_awaitsLayout = false;
    m_transform->refresh();
    if (!m_drawn) {
        setDrawn(true);
        watchForReuse();
    }
    announce();
}

/// A view that reuses a delegate moves it to another row without hiding it.
void LayoutMotion::watchForReuse()
{
    for (const QQuickItem *item = m_item; item->parentItem(); item = item->parentItem()) {
        const QQuickItem *view = item->parentItem()->parentItem();
        if (!view || !view->property("reuseItems").isValid())
            continue;
        // The classes of the attached objects are private, so their signal can be reached only by name.
        for (const QObject *attached : item->children()) {
            if (attached->metaObject()->indexOfSignal("reused()") >= 0)
                connect(attached, SIGNAL(reused()), m_slots, SLOT(forgetPlace()), Qt::UniqueConnection);
        }
    }
}

/// A layout places a new child just before the next frame is drawn, and the items around this one may have
/// been launched after it. The engine's tick may come before that frame, and would start in the wrong
/// direction.
void LayoutMotion::prepareFirstTick()
{
    const QPointer<LayoutMotion> alive(this);
    if (std::exchange(m_awaitsLayout, false) && m_item && m_item->parentItem())
        m_item->parentItem()->ensurePolished();
    if (alive && m_item)
        m_transform->refresh();
}

// Keys

void LayoutMotion::joinKey()
{
    if (m_key.isEmpty() || !m_window || !m_item)
        return;
    m_sharedKeys = &SharedKeys::of(*m_window);
    m_sharedKeys->add(m_key, *this);
}

void LayoutMotion::leaveKey()
{
    if (SharedKeys *keys = std::exchange(m_sharedKeys, nullptr))
        keys->remove(m_key, *this);
}

std::optional<ScenePlacement> LayoutMotion::placement() const
{
    return m_drawn || isRunning() ? std::optional(m_transform->placement()) : std::nullopt;
}

void LayoutMotion::takeOver(const ScenePlacement &from)
{
    if (m_follows && m_item)
        m_transform->takeOver(from);
}

void LayoutMotion::setHandedOver(bool handedOver)
{
    if (std::exchange(m_handedOver, handedOver) != handedOver)
        announceSoon();
}

// Signals

void LayoutMotion::announce()
{
    const QPointer<LayoutMotion> alive(this);
    if (std::exchange(m_announcedHandedOver, m_handedOver) != m_handedOver)
        Q_EMIT handedOverChanged();
    if (alive && std::exchange(m_announcedRunning, isRunning()) != isRunning())
        Q_EMIT runningChanged();
}

void LayoutMotion::announceSoon()
{
    if (std::exchange(m_announcementPosted, true))
        return;
    const auto deliver = [this] {
        m_announcementPosted = false;
        announce();
    };
    QMetaObject::invokeMethod(this, deliver, Qt::QueuedConnection);
}

} // namespace waggle::qml

#include "layout_motion.moc"
