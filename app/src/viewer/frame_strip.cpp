#include "viewer/frame_strip.h"

#include <QPainter>
#include <QScopedValueRollback>
#include <QScrollBar>

namespace waggle::app {
namespace {

constexpr QSize thumbnailSize(64, 64);

QIcon thumbnailOf(const SpriteSheet &sheet, int frame)
{
    QPixmap pixmap(thumbnailSize);
    pixmap.fill(Qt::transparent);
    const QSizeF size = sheet.frames()[frame].size;
    QRectF target(QPointF(), size.scaled(thumbnailSize, Qt::KeepAspectRatio));
    target.moveCenter(QRectF(pixmap.rect()).center());

    QPainter painter(&pixmap);
    painter.setRenderHint(QPainter::SmoothPixmapTransform, target.width() < size.width());
    sheet.drawFrame(painter, frame, target);
    painter.end();

    QIcon icon(pixmap);
    icon.addPixmap(pixmap, QIcon::Selected); // Or the style would tint it.
    return icon;
}

} // namespace

class FrameStrip::Thumbnails : public QAbstractListModel
{
public:
    using QAbstractListModel::QAbstractListModel;

    void reset(const SpriteSheet &sheet, const QList<int> &frames)
    {
        beginResetModel();
        m_sheet = sheet;
        m_frames.clear();
        m_rows.clear();
        for (const int frame : frames) {
            if (!m_rows.contains(frame)) {
                m_rows.insert(frame, int(m_frames.size()));
                m_frames.append(frame);
            }
        }
        endResetModel();
    }

    int frameAt(int row) const { return m_frames[row]; }
    QModelIndex indexOf(int frame) const { return index(m_rows.value(frame, -1)); }

    int rowCount(const QModelIndex &parent) const override
    {
        return parent.isValid() ? 0 : int(m_frames.size());
    }

    QVariant data(const QModelIndex &index, int role) const override
    {
        if (role == Qt::DisplayRole)
            return QString::number(frameAt(index.row()));
        return role == Qt::DecorationRole ? QVariant(thumbnailOf(m_sheet, frameAt(index.row()))) : QVariant();
    }

private:
    SpriteSheet m_sheet;
    QList<int> m_frames;
    QHash<int, int> m_rows;
};

FrameStrip::FrameStrip(QWidget *parent) : QListView(parent), m_thumbnails(new Thumbnails(this))
{
    constexpr int gap = 6;
    setViewMode(IconMode);
    setMovement(Static);
    setWrapping(false);
    setUniformItemSizes(true);
    setIconSize(thumbnailSize);
    setSpacing(gap);
    setFrameShape(NoFrame);
    setHorizontalScrollMode(ScrollPerPixel);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setFixedHeight(thumbnailSize.height() + fontMetrics().height() + 3 * gap
                   + horizontalScrollBar()->sizeHint().height());
    setModel(m_thumbnails);
}

void FrameStrip::setFrames(const SpriteSheet &sheet, const QList<int> &frames)
{
    m_thumbnails->reset(sheet, frames);
}

void FrameStrip::mark(int frame)
{
    const QScopedValueRollback marking(m_marking, true);
    setCurrentIndex(m_thumbnails->indexOf(frame));
}

void FrameStrip::step(int by)
{
    if (const int count = model()->rowCount(); count > 0)
        setCurrentIndex(m_thumbnails->index((currentIndex().row() + by + count) % count));
}

void FrameStrip::currentChanged(const QModelIndex &current, const QModelIndex &previous)
{
    QListView::currentChanged(current, previous);
    if (!m_marking && current.isValid())
        Q_EMIT picked(m_thumbnails->frameAt(current.row()));
}

} // namespace waggle::app
