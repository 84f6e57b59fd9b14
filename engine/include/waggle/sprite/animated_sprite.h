#pragma once

#include <waggle/sprite/sprite_sheet.h>
#include <waggle/time/playable.h>

namespace waggle {

struct SpriteConfig {
    /// Beside the sheet's own, which they replace by name. One without frames keeps the sheet's frames,
    /// or draws nothing if the sheet has none of its name.
    QList<Animation> animations{};
    QString animation{};            ///< To begin with. By default the first, or else the sheet's autoplay.
    std::optional<Timing> timing{}; ///< Instead of the engine's.
};

struct PlayOptions {
    bool restart = false;       ///< Even if this animation is the current one.
    std::optional<bool> loop{}; ///< Instead of the animation's own.
    /// Runs from the end, or turns the playing animation round where it is. It fires no events, and one that
    /// does not loop ends at its start.
    bool backward = false;
};

/// Plays the animations of a sheet. It moves by itself while a node, or an animator on one, holds it.
class WAGGLE_EXPORT AnimatedSprite : public waggle::Playable
{
    Q_OBJECT
    Q_PROPERTY(int frame READ frame WRITE setFrame NOTIFY frameChanged)
    Q_PROPERTY(QString frameName READ frameName WRITE setFrameName NOTIFY frameChanged)
    Q_PROPERTY(double progress READ progress WRITE setProgress NOTIFY progressChanged)
    Q_PROPERTY(int frameCount READ frameCount NOTIFY sheetChanged)
    Q_PROPERTY(QStringList animations READ animations NOTIFY sheetChanged)
    Q_PROPERTY(bool flipX READ flipX WRITE setFlipX NOTIFY flipChanged)
    Q_PROPERTY(bool flipY READ flipY WRITE setFlipY NOTIFY flipChanged)
    Q_PROPERTY(double speed READ speed WRITE setSpeed NOTIFY speedChanged)

public:
    explicit AnimatedSprite(const SpriteSheet &sheet = {}, const SpriteConfig &config = {},
                            QObject *parent = nullptr, Location where = Location::current());

    SpriteSheet sheet() const;
    /// Starts the first animation of the new sheet, or the one that `config` names.
    void setSheet(const SpriteSheet &sheet, const SpriteConfig &config = {},
                  Location where = Location::current());
    QStringList animations() const;

    /// False, with a warning, if there is no such animation; the current one then goes on.
    bool play(const QString &name, const PlayOptions &options = {}, Location where = Location::current());

    /// The index in the sheet. A frame that is set shows until the animation's next, and ends the sheet's
    /// autoplay. It is -1 during an animation without frames.
    int frame() const;
    void setFrame(int index);
    int frameCount() const;
    /// The frame's name in the sheet. Setting it ends the animation. An unknown name warns.
    QString frameName() const;
    void setFrameName(const QString &name);

    /// Within the cycle of the current animation. progressChanged() comes with each of its frames.
    Seconds time() const;
    double progress() const;
    /// These three show another moment at once, and fire no events. It plays on from there.
    void seek(Seconds time);
    void setTime(Seconds time) { seek(time); }
    void setProgress(double progress);

    bool flipX() const;
    void setFlipX(bool flip);
    bool flipY() const;
    void setFlipY(bool flip);
    /// Not negative.
    double speed() const;
    void setSpeed(double speed);

    /// That of the animation's first frame, in which the others are placed by their pivots. With no
    /// animation, that of the frame.
    QSizeF size() const;
    /// The slice in the current frame, flipped with the sprite: in the world if a node holds it, else within
    /// size(). Empty if the frame has none.
    Q_INVOKABLE QRectF slice(const QString &name) const;

    void draw(QPainter &painter, QPointF topLeft) const { draw(painter, QRectF(topLeft, size())); }
    void draw(QPainter &painter, const QRectF &target) const;

Q_SIGNALS:
    /// The animation reached a position that has an event. The sprite's node receives it too.
    void frameEvent(const QString &name);
    void frameChanged();
    void sheetChanged();
    void flipChanged();
    void speedChanged();
    void progressChanged();
};

} // namespace waggle
