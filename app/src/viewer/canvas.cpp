#include "viewer/canvas.h"

#include "render/painter.h"
#include "viewer/theme.h"

#include <QKeyEvent>
#include <QPainter>

#include <array>

namespace waggle::app {
namespace {

constexpr std::array zoomSteps{1 / 32.0, 1 / 16.0, 0.125, 0.25, 0.5,  1.0,  2.0,  3.0,
                               4.0,      6.0,      8.0,   12.0, 16.0, 24.0, 32.0, 64.0};

QBrush chequerboard()
{
    constexpr int square = 8;
    QImage image(2 * square, 2 * square, QImage::Format_RGB32);
    image.fill(QColor(0x4c, 0x4f, 0x57));
    QPainter painter(&image);
    for (const int corner : {0, square})
        painter.fillRect(corner, corner, square, square, QColor(0x57, 0x5a, 0x63));
    return image;
}

} // namespace

Canvas::Canvas(const Subject &subject, QWidget *parent) : QWidget(parent), m_subject(subject)
{
    setAttribute(Qt::WA_OpaquePaintEvent);
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    setCursor(Qt::OpenHandCursor);
    setMinimumSize(160, 120);
}

double Canvas::zoom() const
{
    if (m_chosen)
        return m_chosen->zoom;
    constexpr double margin = 16;
    const QSizeF subject = m_subject.bounds().size().expandedTo({1, 1});
    const double fitting =
        std::min((width() - 2 * margin) / subject.width(), (height() - 2 * margin) / subject.height());
    // At a whole zoom all pixels of the art are the same size.
    return std::clamp(fitting > 1 ? std::floor(fitting) : fitting, zoomSteps.front(), zoomSteps.back());
}

QPointF Canvas::centre() const
{
    return m_chosen ? m_chosen->centre : m_subject.bounds().center();
}

void Canvas::setZoom(double zoom)
{
    zoomAbout(QRectF(rect()).center(), zoom);
}

void Canvas::zoomIn()
{
    setZoom(*std::upper_bound(zoomSteps.begin(), std::prev(zoomSteps.end()), zoom()));
}

void Canvas::zoomOut()
{
    setZoom(*std::prev(std::lower_bound(std::next(zoomSteps.begin()), zoomSteps.end(), zoom())));
}

void Canvas::fit()
{
    m_chosen.reset();
    viewChanged();
}

void Canvas::viewChanged()
{
    update();
    Q_EMIT zoomChanged(zoom());
}

detail::Affine Canvas::toWidget() const
{
    const QPointF origin = QRectF(rect()).center() - centre() * zoom();
    return {zoom(), 0, 0, zoom(), detail::roundHalfUp(origin.x()), detail::roundHalfUp(origin.y())};
}

QPointF Canvas::fromWidget(QPointF point) const
{
    return centre() + (point - QRectF(rect()).center()) / zoom();
}

void Canvas::zoomAbout(QPointF anchor, double wanted)
{
    const double next = std::clamp(wanted, zoomSteps.front(), zoomSteps.back());
    m_chosen = View{fromWidget(anchor) - (anchor - QRectF(rect()).center()) / next, next};
    viewChanged();
}

void Canvas::pan(QPointF pixels)
{
    m_chosen = View{centre() + pixels / zoom(), zoom()};
    update();
}

void Canvas::paintEvent(QPaintEvent *)
{
    static const QBrush transparency = chequerboard();
    const detail::Affine view = toWidget();
    const QRectF bounds = view.map(m_subject.bounds());
    const QColor backdrop = m_subject.backdrop();

    QPainter painter(this);
    painter.fillRect(rect(), theme::stage);
    painter.fillRect(bounds & rect(), backdrop.isValid() ? backdrop : transparency);

    const double ratio = devicePixelRatio();
    m_list.reset(size() * ratio, zoom() * ratio < 1);
    m_subject.draw(view * detail::Affine::scaling(ratio, ratio), m_list);
    painter.scale(1 / ratio, 1 / ratio);
    detail::paint(painter, m_list);

    painter.resetTransform();
    painter.setRenderHint(QPainter::Antialiasing);
    m_subject.annotate(painter, view.toTransform());
}

void Canvas::resizeEvent(QResizeEvent *)
{
    viewChanged();
}

void Canvas::wheelEvent(QWheelEvent *event)
{
    constexpr double anglePerDoubling = 4 * QWheelEvent::DefaultDeltasPerStep;
    zoomAbout(event->position(), zoom() * std::exp2(event->angleDelta().y() / anglePerDoubling));
}

void Canvas::mousePressEvent(QMouseEvent *event)
{
    m_dragged = event->position();
}

void Canvas::mouseMoveEvent(QMouseEvent *event)
{
    if (event->buttons())
        pan(std::exchange(m_dragged, event->position()) - event->position());
    Q_EMIT hovered(fromWidget(event->position()));
}

void Canvas::keyPressEvent(QKeyEvent *event)
{
    constexpr double step = 48;
    const auto along = [key = event->key()](Qt::Key less, Qt::Key more) {
        return int(key == more) - int(key == less);
    };
    const QPointF direction(along(Qt::Key_Left, Qt::Key_Right), along(Qt::Key_Up, Qt::Key_Down));
    if (direction.isNull())
        return QWidget::keyPressEvent(event);
    pan(direction * step);
}

} // namespace waggle::app
