#pragma once

#include <waggle/clip/clip_player.h>
#include <waggle/core/callback.h>
#include <waggle/property/animatable.h>
#include <waggle/sprite/animated_sprite.h>
#include <waggle/world/node_events.h>
#include <waggle/world/tile_map.h>

namespace waggle {

namespace detail {
struct NodeFields;
}

/// A thing in the world: a box that may show a sprite or a map, have children, and play clips. `x`, `y` is
/// its top left in its parent, unless placeBy() says otherwise. Children are drawn over it, in order of `z`
/// and then of creation.
class WAGGLE_EXPORT Node2D : public waggle::detail::Animatable
{
    Q_OBJECT
    Q_PROPERTY(double x READ x WRITE setX NOTIFY xChanged)
    Q_PROPERTY(double y READ y WRITE setY NOTIFY yChanged)
    Q_PROPERTY(double width READ width WRITE setWidth NOTIFY widthChanged)
    Q_PROPERTY(double height READ height WRITE setHeight NOTIFY heightChanged)
    Q_PROPERTY(double angle READ angle WRITE setAngle NOTIFY angleChanged)
    Q_PROPERTY(double scaleX READ scaleX WRITE setScaleX NOTIFY scaleXChanged)
    Q_PROPERTY(double scaleY READ scaleY WRITE setScaleY NOTIFY scaleYChanged)
    Q_PROPERTY(double alpha READ alpha WRITE setAlpha NOTIFY alphaChanged)
    Q_PROPERTY(double flash READ flash WRITE setFlash NOTIFY flashChanged)
    Q_PROPERTY(double radius READ radius WRITE setRadius NOTIFY radiusChanged)
    Q_PROPERTY(double intensity READ intensity WRITE setIntensity NOTIFY intensityChanged)
    Q_PROPERTY(double z READ z WRITE setZ NOTIFY zChanged)
    Q_PROPERTY(QPointF origin READ origin WRITE setOrigin NOTIFY originChanged)
    Q_PROPERTY(QColor tint READ tint WRITE setTint NOTIFY tintChanged)
    Q_PROPERTY(bool visible READ isVisible WRITE setVisible NOTIFY visibleChanged)
    Q_PROPERTY(Composite composite READ composite WRITE setComposite NOTIFY compositeChanged)
    Q_PROPERTY(PlaceBy placeBy READ placeBy WRITE setPlaceBy NOTIFY placeByChanged)
    Q_PROPERTY(QString attach READ attach WRITE setAttach NOTIFY attachChanged)
    Q_PROPERTY(bool ySort READ ySort WRITE setYSort NOTIFY ySortChanged)
    Q_PROPERTY(int viewMask READ viewMask WRITE setViewMask NOTIFY viewMaskChanged)
    Q_PROPERTY(double worldX READ worldX NOTIFY worldPositionChanged)
    Q_PROPERTY(double worldY READ worldY NOTIFY worldPositionChanged)
    Q_PROPERTY(waggle::Node2D *parent READ parentNode WRITE setParentNode NOTIFY parentNodeChanged)
    Q_PROPERTY(double timeScale READ timeScale WRITE setTimeScale NOTIFY paceChanged)
    Q_PROPERTY(bool unscaled READ isUnscaled WRITE setUnscaled NOTIFY paceChanged)
    Q_PROPERTY(bool removed READ isRemoved NOTIFY removedChanged)
    Q_PROPERTY(waggle::AnimatedSprite *sprite READ sprite WRITE setSprite NOTIFY spriteChanged)
    Q_PROPERTY(waggle::Animator *animator READ animator WRITE setAnimator NOTIFY animatorChanged)
    Q_PROPERTY(bool playingClip READ isPlayingClip NOTIFY clipChanged)
    Q_PROPERTY(double clipSpeed READ clipSpeed WRITE setClipSpeed NOTIFY clipChanged)
    Q_PROPERTY(double clipTime READ clipMilliseconds WRITE setClipMilliseconds NOTIFY clipProgressChanged)
    Q_PROPERTY(double clipProgress READ clipProgress WRITE setClipProgress NOTIFY clipProgressChanged)
    Q_PROPERTY(QString state READ state NOTIFY stateChanged)
    Q_PROPERTY(QStringList states READ states NOTIFY stateChanged)
    Q_PROPERTY(double stateTime READ stateSeconds NOTIFY stateTimeChanged)

public:
    /// How a node's picture is combined with what lies below it. Normal leaves that to its parent.
    enum class Composite { Normal, Add, Multiply, Screen };
    Q_ENUM(Composite)
    /// The point of a node that `x`, `y` is the place of, and that its children's are measured from.
    enum class PlaceBy { TopLeft, Origin };
    Q_ENUM(PlaceBy)
    /// The view mask that has every bit.
    static constexpr int allViews = ~0;

    /// It is in no world until World::add() or setParentNode() puts it in one.
    explicit Node2D(QObject *owner = nullptr);
    ~Node2D() override;

    // Values that are not finite are ignored. The size follows the sprite or map until it is given another.
    double x() const { return field(X); }
    void setX(double x) { setField(X, x); }
    double y() const { return field(Y); }
    void setY(double y) { setField(Y, y); }
    double width() const { return field(Width); }
    void setWidth(double width) { setField(Width, width); }
    double height() const { return field(Height); }
    void setHeight(double height) { setField(Height, height); }
    double angle() const { return field(Angle); } ///< Radians, clockwise.
    void setAngle(double radians) { setField(Angle, radians); }
    double scaleX() const { return field(ScaleX); }
    void setScaleX(double scale) { setField(ScaleX, scale); }
    double scaleY() const { return field(ScaleY); }
    void setScaleY(double scale) { setField(ScaleY, scale); }
    double alpha() const { return field(Alpha); }
    void setAlpha(double alpha) { setField(Alpha, alpha); }
    double flash() const { return field(Flash); } ///< 0 to 1, toward white.
    void setFlash(double flash) { setField(Flash, flash); }
    double radius() const { return field(Radius); } ///< Of a Rect2D's corners. Otherwise the user's.
    void setRadius(double radius) { setField(Radius, radius); }
    double intensity() const { return field(Intensity); } ///< The user's; nothing draws it.
    void setIntensity(double intensity) { setField(Intensity, intensity); }
    double z() const;
    void setZ(double z);
    /// What it turns and scales about, as a share of its size. By default the sprite's pivot, or the middle.
    QPointF origin() const;
    void setOrigin(QPointF origin);
    /// By Origin, its sprite also flips about the origin.
    PlaceBy placeBy() const;
    void setPlaceBy(PlaceBy point);
    /// A slice of its parent's sprite. Its origin then lies at the slice's pivot or middle, moved by `x`,
    /// `y`. It is mirrored with that sprite, and hidden while the frame lacks the slice.
    QString attach() const;
    void setAttach(const QString &slice);
    QColor tint() const;
    void setTint(const QColor &tint);
    bool isVisible() const;
    void setVisible(bool visible);
    Composite composite() const;
    void setComposite(Composite composite);
    /// Whether children of equal `z` are drawn in the order of their feet: the bottom edge, or the origin
    /// of a node that is placed by that.
    bool ySort() const;
    void setYSort(bool sorts);
    /// It and its subtree show only in the views whose mask shares a bit with this.
    int viewMask() const;
    void setViewMask(int mask);

    /// Where `x`, `y` lies in the world.
    double worldX() const;
    double worldY() const;
    /// Around its box, turned and scaled.
    Q_INVOKABLE QRectF worldBounds() const;

    /// Null at the top of the world. It is not the QObject parent, and owns nothing.
    Node2D *parentNode() const;
    void setParentNode(Node2D *parent);
    /// These two and remove() apply to the whole subtree.
    double timeScale() const;
    void setTimeScale(double scale);
    bool isUnscaled() const;
    void setUnscaled(bool unscaled);
    /// Takes it out of the world for good, and ends what animates it. One from Engine::createNode() is then
    /// deleted, as by deleteLater().
    Q_INVOKABLE void remove();
    bool isRemoved() const;

    /// The node ticks its animator if it has one, and else its sprite. It owns neither.
    AnimatedSprite *sprite() const;
    void setSprite(AnimatedSprite *sprite);
    Animator *animator() const;
    void setAnimator(Animator *animator);
    /// AnimatedSprite::slice() of its sprite.
    Q_INVOKABLE QRectF slice(const QString &name) const;
    TileMap map() const;
    /// Shows a map: the layers named, or by default the visible ones.
    void setMap(const TileMap &map, const QStringList &layers = {});
    /// Puts a tile into the cell of its map that holds this point, or with nothing empties it. Only this
    /// node's copy of the map changes. Of the tile, `id`, `tileset` (by default the map's first) and the
    /// flips count. Returns false if the point is outside the map, or there is no such layer or tile.
    bool setTile(const QString &layer, double x, double y, const std::optional<MapTile> &tile);

    /// The user's own values. Tweens reach them as `"attrs.NAME"`, and clips by any name that the node lacks.
    virtual QVariant attr(const QString &name) const;
    virtual void setAttr(const QString &name, const QVariant &value);

    /// Returns a number for off().
    int on(const QString &name, Callback<const NodeEvent &> handler, Location where = Location::current());
    void off(int handler);
    /// Runs the handlers at once, in order, and passes the event to the animator and the state machine.
    void send(const QString &name, const QVariant &data = {});

    /// Made on first use. The functions below forward to it.
    ClipPlayer &clipPlayer();
    Node2D &playClip(const QString &name, const ClipOptions &options = {},
                     Location where = Location::current());
    Node2D &stopClip();
    Node2D &pauseClip();
    Node2D &resumeClip();
    bool isPlayingClip() const;
    Seconds clipTime() const;
    void setClipTime(Seconds time) { clipPlayer().seek(time); }
    double clipProgress() const;
    void setClipProgress(double progress) { clipPlayer().setProgress(progress); }
    double clipSpeed() const;
    void setClipSpeed(double speed);

    /// Builds and starts an animator over clipPlayer(), in place of an earlier one. The node owns it.
    Animator *stateMachine(const MachineSpec &spec, Location where = Location::current());
    /// Enters a state of that machine, whatever its lock, and even if it is the current one.
    Node2D &toState(const QString &name, Location where = Location::current());
    QString state() const;
    QStringList states() const;
    Seconds stateTime() const { return Seconds(stateSeconds()); }

Q_SIGNALS:
    void xChanged();
    void yChanged();
    void widthChanged();
    void heightChanged();
    void angleChanged();
    void scaleXChanged();
    void scaleYChanged();
    void alphaChanged();
    void flashChanged();
    void radiusChanged();
    void intensityChanged();
    void worldPositionChanged();
    void zChanged();
    void originChanged();
    void placeByChanged();
    void attachChanged();
    void tintChanged();
    void visibleChanged();
    void compositeChanged();
    void ySortChanged();
    void viewMaskChanged();
    void parentNodeChanged();
    void paceChanged();
    void removedChanged();
    void spriteChanged();
    void animatorChanged();
    void clipChanged();
    void clipProgressChanged();
    void stateChanged();
    void stateTimeChanged();

protected:
    void connectNotify(const QMetaMethod &signal) override;

private:
    enum Field { X, Y, Width, Height, Angle, ScaleX, ScaleY, Alpha, Flash, Radius, Intensity };
    friend struct detail::NodeFields;
    double field(Field which) const;
    void setField(Field which, double value);
    double clipMilliseconds() const { return clipTime().count() * 1000; }
    void setClipMilliseconds(double time) { setClipTime(Seconds(time / 1000)); }
    double stateSeconds() const;
};

} // namespace waggle
