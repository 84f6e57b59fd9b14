#include "editor/pose_stage.h"

#include "viewer/theme.h"

#include <QPainter>
#include <QQuickItem>
#include <QWheelEvent>

namespace waggle::app {
namespace {

constexpr double handleRadius = 5;
constexpr double reach = 9;

double roundedTo(double value, double step)
{
    return std::round(value / step) * step;
}

double lengthOf(QPointF way)
{
    return std::hypot(way.x(), way.y());
}

/// A point on the line from `from` through `to`, at least so far from `from`.
QPointF atLeast(double distance, QPointF from, QPointF to, QPointF otherwise)
{
    const QPointF way = lengthOf(to - from) > 1e-6 ? to - from : otherwise;
    const double least = way == otherwise ? 0 : 1;
    return lengthOf(way) > 0 ? from + way * std::max(distance / lengthOf(way), least)
                             : from + QPointF(distance, 0);
}

} // namespace

PoseStage::PoseStage(EditSession &session) : m_session(session)
{
    setFocusPolicy(Qt::ClickFocus);
    setMouseTracking(true);
    setMinimumSize(240, 160);
    connect(&session, &EditSession::poseChanged, this, &PoseStage::redraw);
}

// The view

void PoseStage::redraw()
{
    m_picture = {};
    update();
}

void PoseStage::fit()
{
    QRectF bounds;
    for (const Part &part : m_session.parts()) {
        if (part.object)
            bounds |= PartPlace::of(*part.object, m_session.root()).outline().boundingRect();
    }
    const double room = m_session.root() ? 0.85 : 0.6; // A character's limbs need room to swing.
    const double zoom =
        bounds.isEmpty() ? 1 : room * std::min(width() / bounds.width(), height() / bounds.height());
    m_view.zoom = std::clamp(zoom > 1 ? std::floor(zoom) : zoom, 1.0 / 32, 32.0);
    m_view.offset = (QRectF(rect()).center() - bounds.center() * m_view.zoom).toPoint();
    m_fits = true;
    redraw();
}

void PoseStage::zoomAbout(QPointF point, double factor)
{
    const QPointF inScene = m_view.fromScene().inverted().map(point);
    m_view.zoom = std::clamp(m_view.zoom * factor, 1.0 / 32, 64.0);
    m_view.offset = (point - inScene * m_view.zoom).toPoint();
    m_fits = false;
    redraw();
}

void PoseStage::resizeEvent(QResizeEvent *)
{
    m_fits ? fit() : redraw();
}

void PoseStage::wheelEvent(QWheelEvent *event)
{
    zoomAbout(event->position(), std::pow(1.25, event->angleDelta().y() / 120.0));
}

void PoseStage::paintEvent(QPaintEvent *)
{
    m_view.size = size();
    m_view.pixelRatio = devicePixelRatioF();
    if (m_picture.isNull())
        m_picture = m_session.draw(m_view);
    QPainter painter(this);
    painter.drawImage(rect(), m_picture);
    painter.setRenderHint(QPainter::Antialiasing);
    if (const std::optional<PartPlace> place = selectedPlace(); place && !m_session.isPlaying())
        drawHandles(painter, *place);
}

// Handles

std::optional<PartPlace> PoseStage::selectedPlace() const
{
    QObject *part = m_session.partObject();
    return part ? std::optional(PartPlace::of(*part, m_session.root())) : std::nullopt;
}

/// The handle for turning lies beyond the side that is furthest from the pivot, which for a limb is its tip.
QPointF PoseStage::positionOf(Handle handle) const
{
    const PartPlace place = selectedPlace().value_or(PartPlace());
    const QTransform toWidget = place.toScene * m_view.fromScene();
    const QPointF pivot = toWidget.map(place.pivot);
    const QRectF &box = place.box;
    const QPointF corner(place.pivot.x() > box.center().x() ? box.left() : box.right(),
                         place.pivot.y() > box.center().y() ? box.top() : box.bottom());
    // The handles of a part without a size still turn with it.
    const auto direction = [&](QPointF way) { return toWidget.map(place.pivot + way) - pivot; };
    if (handle == Handle::Scale)
        return atLeast(24, pivot, toWidget.map(corner), direction({1, 1}));
    if (handle != Handle::Turn)
        return pivot;
    const QPointF way = corner - place.pivot;
    const QPointF side = toWidget.map(
        place.pivot + (std::abs(way.x()) >= std::abs(way.y()) ? QPointF(way.x(), 0) : QPointF(0, way.y())));
    return atLeast(std::max(lengthOf(side - pivot) + 22, 44.0), pivot, side, direction({1, 0}));
}

void PoseStage::drawHandles(QPainter &painter, const PartPlace &place) const
{
    const QColor color = m_session.hasUnkeyed() ? theme::fault : theme::accent;
    painter.setPen(QPen(color, 1, Qt::DashLine));
    painter.drawPolygon(m_view.fromScene().map(place.outline()));
    if (!m_session.canPose())
        return;
    const QPointF pivot = positionOf(Handle::Move), knob = positionOf(Handle::Turn);
    const QPointF half(handleRadius, handleRadius);
    painter.setPen(color);
    painter.drawLine(pivot, knob);
    painter.setPen(QPen(theme::stage, 1.5));
    painter.setBrush(color);
    painter.drawEllipse(knob, handleRadius + 1, handleRadius + 1);
    painter.drawRect(QRectF(positionOf(Handle::Scale) - half, positionOf(Handle::Scale) + half));
    painter.setBrush(Qt::white);
    painter.drawEllipse(pivot, handleRadius, handleRadius);
}

PoseStage::Handle PoseStage::handleAt(QPointF point) const
{
    for (const Handle handle : {Handle::Turn, Handle::Scale, Handle::Move}) {
        if (m_session.canPose() && lengthOf(point - positionOf(handle)) <= reach)
            return handle;
    }
    return Handle::None;
}

QList<int> PoseStage::partsUnder(QPointF point) const
{
    return partsAt(m_session.parts(), m_view.fromScene().inverted().map(point), m_session.root());
}

// The mouse

void PoseStage::mousePressEvent(QMouseEvent *event)
{
    if (m_drag.handle != Handle::None)
        return;
    const QPointF point = event->position();
    m_drag = {event->button() == Qt::LeftButton ? handleAt(point) : Handle::Pan, point};
    if (m_drag.handle != Handle::None)
        return;
    // A part behind others can be dragged once it is selected. The target itself lies behind all of them.
    const QList<int> under = partsUnder(point);
    m_drag.wasSelected = under.contains(m_session.part()) && (m_session.part() != 0 || under.size() == 1);
    if (!under.isEmpty() && !m_drag.wasSelected)
        m_session.selectPart(under.first());
    const bool isBackground = under.isEmpty() || m_session.partObject() == m_session.root();
    m_drag.handle = isBackground || !m_session.canPose() ? Handle::Pan : Handle::Move;
}

void PoseStage::beginPosing()
{
    m_session.setPlaying(false);
    const QObject &part = *m_session.partObject();
    const PoseNames names = PoseNames::of(part);
    const auto read = [&part](const QString &name) { return part.property(name.toUtf8()).toDouble(); };
    m_drag.place = selectedPlace().value_or(PartPlace());
    m_drag.position = {read("x"), read("y")};
    m_drag.scale = {read(names.scaleX), read(names.scaleY)};
    m_drag.degrees = read(names.angle) * names.degreesPerUnit;
    m_session.document().beginDrag();
}

void PoseStage::mouseMoveEvent(QMouseEvent *event)
{
    const QPointF point = event->position();
    if (m_drag.handle == Handle::None) {
        constexpr Qt::CursorShape shapes[] = {Qt::ArrowCursor, Qt::SizeAllCursor, Qt::PointingHandCursor,
                                              Qt::SizeFDiagCursor};
        return setCursor(shapes[int(handleAt(point))]);
    }
    if (!m_drag.hasMoved && lengthOf(point - m_drag.pressed) < 3)
        return;
    const bool begins = !std::exchange(m_drag.hasMoved, true);
    if (m_drag.handle == Handle::Pan) {
        m_view.offset += (point - std::exchange(m_drag.pressed, point)).toPoint();
        m_fits = false;
        return redraw();
    }
    if (begins && m_session.canPose())
        beginPosing();
    if (!m_session.document().isDragging() || !m_session.canPose())
        return;
    const bool isConstrained = event->modifiers() & Qt::ShiftModifier;
    if (m_drag.handle == Handle::Move)
        move(point, isConstrained);
    else if (m_drag.handle == Handle::Turn)
        turn(point, isConstrained);
    else
        scale(point, isConstrained);
}

void PoseStage::move(QPointF point, bool keepsAxis)
{
    const QTransform toPosition = (m_drag.place.positionToScene * m_view.fromScene()).inverted();
    QPointF way = toPosition.map(point) - toPosition.map(m_drag.pressed);
    if (keepsAxis)
        (std::abs(way.x()) > std::abs(way.y()) ? way.ry() : way.rx()) = 0;
    const double step = m_view.zoom > 2 ? 0.5 : 1;
    EditSession::Values values;
    for (const auto &[name, from, distance] :
         {std::tuple("x", m_drag.position.x(), way.x()), {"y", m_drag.position.y(), way.y()}}) {
        // An axis that the drag leaves alone gets no key.
        if (roundedTo(distance, step) != 0 || !m_session.settings().autoKey)
            values.append({name, from + roundedTo(distance, step)});
    }
    m_session.pose(tr("Move"), values);
}

void PoseStage::turn(QPointF point, bool inSteps)
{
    // In the coordinates of its position, so that a mirrored parent turns it the way that the mouse goes.
    const QTransform toPosition = (m_drag.place.positionToScene * m_view.fromScene()).inverted();
    const QPointF pivot = toPosition.map(fromScene(m_drag.place.toScene.map(m_drag.place.pivot)));
    const double swept =
        QLineF(pivot, toPosition.map(point)).angleTo(QLineF(pivot, toPosition.map(m_drag.pressed)));
    m_drag.turned += std::remainder(swept - m_drag.turned, 360);
    const PoseNames names = PoseNames::of(*m_session.partObject());
    m_session.pose(tr("Turn"), {{names.angle, roundedTo(m_drag.degrees + m_drag.turned, inSteps ? 15 : 1)
                                                  / names.degreesPerUnit}});
}

void PoseStage::scale(QPointF point, bool keepsShape)
{
    const QTransform toBox = (m_drag.place.toScene * m_view.fromScene()).inverted();
    const QPointF from = toBox.map(m_drag.pressed) - m_drag.place.pivot,
                  to = toBox.map(point) - m_drag.place.pivot;
    const PoseNames names = PoseNames::of(*m_session.partObject());
    const double even = QPointF::dotProduct(from, to) / QPointF::dotProduct(from, from);
    const auto factor = [&](double start, double end) {
        const bool isEven =
            keepsShape || names.scaleX == names.scaleY || std::abs(start) < lengthOf(from) / 20;
        return isEven ? even : end / start;
    };
    EditSession::Values values{{names.scaleX, roundedTo(m_drag.scale.x() * factor(from.x(), to.x()), 0.01)}};
    if (names.scaleY != names.scaleX)
        values.append({names.scaleY, roundedTo(m_drag.scale.y() * factor(from.y(), to.y()), 0.01)});
    m_session.pose(tr("Scale"), values);
}

void PoseStage::mouseReleaseEvent(QMouseEvent *event)
{
    if (event->buttons() != Qt::NoButton)
        return;
    const Drag drag = std::exchange(m_drag, {});
    m_session.document().endDrag();
    // Another click on the selected part goes on to the one behind it.
    const QList<int> under = partsUnder(event->position());
    if (drag.wasSelected && !drag.hasMoved && !under.isEmpty())
        m_session.selectPart(under[(under.indexOf(m_session.part()) + 1) % under.size()]);
}

void PoseStage::keyPressEvent(QKeyEvent *event)
{
    if (event->key() != Qt::Key_Escape)
        return event->ignore();
    m_session.document().cancelDrag();
    m_session.dropUnkeyed();
}

} // namespace waggle::app
