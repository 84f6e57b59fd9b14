#include "lottie/look.h"

#include "core/diagnostics.h"
#include "core/printable.h"

#include <QVector2D>

namespace waggle::detail::lottie {
namespace {

QColor colorIn(const QVariant &value)
{
    return value.typeId() == QMetaType::QString ? QColor(value.toString()) : value.value<QColor>();
}

/// Empty if the value does not suit the slot.
Numbers numbersIn(const QVariant &value, Slot::Kind kind)
{
    if (kind == Slot::Color) {
        const QColor color = colorIn(value);
        return color.isValid() ? Numbers{color.redF(), color.greenF(), color.blueF(), color.alphaF()}
                               : Numbers();
    }
    QVariantList parts = value.typeId() == QMetaType::QVariantList ? value.toList() : QVariantList{value};
    if (value.canConvert<QPointF>())
        parts = {value.toPointF().x(), value.toPointF().y()};
    else if (value.canConvert<QSizeF>())
        parts = {value.toSizeF().width(), value.toSizeF().height()};
    else if (value.typeId() == QMetaType::QVector2D)
        parts = {value.value<QVector2D>().x(), value.value<QVector2D>().y()};
    Numbers numbers;
    for (const QVariant &part : std::as_const(parts)) {
        bool isNumber = false;
        numbers.append(part.toDouble(&isNumber));
        if (!isNumber || !std::isfinite(numbers.back()))
            return {};
    }
    return numbers;
}

/// Returns what is wrong, or nothing.
QString setSlot(Overrides &overrides, int index, const Slot &slot, const QVariant &value)
{
    if (slot.kind == Slot::Other)
        return QString("the slot \"%1\" is a gradient or a path, which cannot be set").arg(slot.name);
    if (slot.kind == Slot::Text && value.canConvert<QString>()) {
        overrides.texts.insert(index, value.toString());
        return {};
    }
    const Numbers numbers = slot.kind == Slot::Text ? Numbers() : numbersIn(value, slot.kind);
    if (numbers.isEmpty()) {
        static constexpr std::array kinds{"a number", "a point", "a colour", "a text"};
        return QString("the slot \"%1\" takes %2").arg(slot.name, kinds.at(slot.kind));
    }
    overrides.numbers.insert(index, numbers);
    return {};
}

} // namespace

void Look::setFile(const LottieFile &file)
{
    m_file = file;
    m_warned.clear();
    m_hasWarnedOfFrame = false;
    resolveValues();
}

void Look::setValues(const QVariantMap &colors, const QVariantMap &slotValues)
{
    m_colors = colors;
    m_slotValues = slotValues;
    resolveValues();
}

void Look::setHiddenLayers(const QList<int> &layers)
{
    m_overrides.hiddenLayers = layers;
    m_views = {};
}

void Look::resolveValues()
{
    m_views = {};
    m_faults.clear();
    m_overrides = {.hiddenLayers = m_overrides.hiddenLayers};
    for (const auto &[name, value] : m_colors.asKeyValueRange()) {
        if (const QColor own(name), given = colorIn(value); !own.isValid())
            m_faults.append(QString("`colors` has the key \"%1\", which is not a colour").arg(name));
        else if (given.isValid())
            m_overrides.colors.insert(own.rgb(), given.rgba());
        else if (!value.isNull())
            m_faults.append(
                QString("`colors` replaces \"%1\" with something that is not a colour").arg(name));
    }
    if (m_file.isNull() || m_slotValues.isEmpty())
        return;
    const QStringList names = m_file.slotNames();
    for (const auto &[name, value] : m_slotValues.asKeyValueRange()) {
        if (const int index = int(names.indexOf(name)); index < 0)
            m_faults.append(unknownName("slot", name, names));
        else if (!value.isNull())
            m_faults.append(setSlot(m_overrides, index, model().slotList[index], value));
    }
    m_faults.removeAll(QString());
}

void Look::warnOfFaults(Location where)
{
    for (const QString &fault : std::exchange(m_faults, {})) {
        if (m_warned.contains(fault))
            continue;
        m_warned.insert(fault);
        warn(Topic::Sprite, where, printable(fault));
    }
}

PlacedPicture Look::pictureIn(const QRectF &box, const Affine &toDevice, const Request &request,
                              Location where)
{
    const QSizeF fitted = m_file.size().scaled(box.size(), Qt::KeepAspectRatio);
    const double scale =
        std::min(scaleOf(toDevice), longestSharpSide / std::max(fitted.width(), fitted.height()));
    if (m_file.isNull() || box.isEmpty() || !(scale > 0) || !std::isfinite(fitted.width() * scale))
        return {};
    const QSize size = (fitted * scale).toSize().expandedTo({1, 1});
    Affine placement{toDevice.m11 / scale, toDevice.m12 / scale, toDevice.m21 / scale, toDevice.m22 / scale};
    QPointF corner = toDevice.map(box.center()) - placement.map(QPointF(size.width(), size.height()) / 2);
    if (placement == Affine())
        corner = {roundHalfUp(corner.x()), roundHalfUp(corner.y())};
    placement.dx = corner.x();
    placement.dy = corner.y();
    return {pictureOf(size, request, where), placement};
}

QImage Look::pictureOf(QSize size, const Request &request, Location where)
{
    View &view = m_views.front();
    const auto hasSize = [&] { return view.pictures && view.pictures->size() == size; };
    if (!hasSize())
        std::swap(view, m_views.back());
    if (!hasSize())
        view = {SharedPictures::find(m_file, size, m_overrides)};

    const Changes &changes = model().changes;
    double frame = request.frame;
    const bool isShared = view.pictures.use_count() > 1;
    const bool isChanging = request.isMoving && changes.stillSince(frame) == frame;
    const bool snaps = isShared && isChanging && request.loopStep > 0;
    if (snaps) {
        // A power of two, so that the ticks of a live clock, which vary a little, all give the same.
        const double grid = std::exp2(std::floor(std::log2(request.loopStep * 1.1)));
        frame = std::max(std::floor(frame / grid + 1e-6) * grid, request.earliest);
    }
    if (const double key = changes.stillSince(frame); std::exchange(view.key, key) == key)
        return view.image;
    view.image = {};
    const Result<QImage> picture = view.pictures->at(frame, snaps || (isShared && !isChanging));
    if (picture)
        return view.image = *picture;
    if (!std::exchange(m_hasWarnedOfFrame, true))
        warn(Topic::Sprite, where, picture.error().message());
    return {};
}

} // namespace waggle::detail::lottie
