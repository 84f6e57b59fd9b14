#pragma once

#include <waggle/core/ref.h>
#include <waggle/core/result.h>
#include <waggle/time/time.h>

#include <QImage>
#include <QList>
#include <QMap>
#include <QRect>
#include <QStringList>

#include <memory>
#include <optional>

class QPainter;

namespace waggle {

/// One drawing of a sheet. All sizes are in image pixels.
struct Frame {
    QString name{};
    int page = 0;
    QRect source{};                 ///< As it lies in the page. Empty if the frame is blank.
    bool rotated = false;           ///< It lies there turned 90 degrees clockwise.
    QPoint offset{};                ///< Of the upright drawing within `size`.
    QSize size{};                   ///< Before trimming.
    std::optional<QPointF> pivot{}; ///< As a share of `size`.
    Seconds duration{};             ///< Zero if the file gives none.
    QString userData{};
    Qt::Orientations mirrored{}; ///< The upright drawing is shown mirrored, in the same place.
};

/// A run of frames. A frame shows for its entry in `durations`; failing that for 1 / `fps`, for its duration
/// in the sheet, or for an eighth of a second.
struct Animation {
    QString name{};
    QList<int> frames{}; ///< Indices in the sheet, in playing order.
    double fps = 0;
    bool loop = false;
    QList<Seconds> durations{};
    QMap<int, QString> events{}; ///< By position in `frames`.
    QString userData{};
    /// For a sprite's own animations: names of frames, each in place of the index at its position.
    QStringList frameNames{};
};

/// A named rectangle that may move from frame to frame, such as a hit box.
struct Slice {
    /// Holds from `frame` until the next key. Empty `bounds` hide the slice.
    struct Key {
        int frame = 0;
        QRect bounds{};
        QRect center{};                ///< Of a nine-patch, relative to `bounds`.
        std::optional<QPoint> pivot{}; ///< Relative to `bounds`.
    };
    QString name{};
    QList<Key> keys{};
    QString userData{};
};

struct SheetContents {
    QList<QImage> pages{};
    QList<Frame> frames{};
    QList<Animation> animations{};
    QList<Slice> slices{};
    QString userData{};
    /// For frames that are an animation without a name, as in a GIF. A sprite plays it until it is given a
    /// frame or an animation.
    std::optional<Animation> autoplay{};
    QStringList layers{}; ///< Of an Aseprite file, from the bottom up, as paths such as "clothes/hat".
};

struct GridOptions {
    int framesPerRow = 0; ///< Zero: as many as fit.
    int frameCount = 0;   ///< Zero: all rows.
    int margin = 0;       ///< Around the grid.
    int spacing = 0;      ///< Between frames.
};

/// Frames, animations and slices over texture pages, whatever file they came from. Immutable, and cheap to
/// copy. A default-constructed sheet is null: it has no frames, and a sprite on it plays but draws nothing.
class WAGGLE_EXPORT SpriteSheet
{
public:
    SpriteSheet() = default;

    /// Checks that every frame lies in its page and that every animation names frames that exist.
    static Result<SpriteSheet> create(SheetContents contents);
    /// Cuts an image into equal frames, row by row.
    static Result<SpriteSheet> fromGrid(const QImage &image, QSize frameSize,
                                        const GridOptions &options = {});

    bool isNull() const { return !d; }
    const QList<QImage> &pages() const { return contents().pages; }
    const QList<Frame> &frames() const { return contents().frames; }
    const QList<Animation> &animations() const { return contents().animations; }
    const QList<Slice> &slices() const { return contents().slices; }
    const QString &userData() const { return contents().userData; }
    const std::optional<Animation> &autoplay() const { return contents().autoplay; }
    const QStringList &layers() const { return contents().layers; }

    /// The first frame of this name, or -1.
    int indexOf(const QString &frameName) const;
    /// The slice's bounds in a frame; nothing if there is no such slice, or it is not in that frame.
    std::optional<QRect> slice(const QString &name, int frame) const;

    /// Draws a frame so that its untrimmed size fills `target`. An index out of range draws nothing.
    void drawFrame(QPainter &painter, int frame, const QRectF &target, Qt::Orientations flips = {}) const;

private:
    friend detail::Access;
    const SheetContents &contents() const { return d ? *d : nothing(); }
    static const SheetContents &nothing();

    std::shared_ptr<const SheetContents> d;
};

} // namespace waggle
