#pragma once

#include <waggle/lottie/lottie_file.h>
#include <waggle/sprite/animated_sprite.h>

#include <QVariantMap>

namespace waggle {

struct LottieConfig {
    /// Beside "default" and the file's markers, which they replace by name.
    QList<LottieAnimation> animations{};
    QString animation{}; ///< To begin with. By default "default", which is the whole file in a loop.
};

/// Plays the animations of a Lottie file. It moves by itself while a node, an item or a widget holds it.
class WAGGLE_EXPORT LottiePlayer : public waggle::Playable
{
    Q_OBJECT
    Q_PROPERTY(QStringList animations READ animations NOTIFY fileChanged)
    Q_PROPERTY(double frame READ frame NOTIFY frameChanged)
    Q_PROPERTY(double progress READ progress WRITE setProgress NOTIFY progressChanged)
    Q_PROPERTY(double speed READ speed WRITE setSpeed NOTIFY speedChanged)
    Q_PROPERTY(bool essential READ isEssential WRITE setEssential NOTIFY essentialChanged)
    Q_PROPERTY(QVariantMap colors READ colors WRITE setColors NOTIFY colorsChanged)
    Q_PROPERTY(QVariantMap slotValues READ slotValues WRITE setSlotValues NOTIFY slotValuesChanged)

public:
    explicit LottiePlayer(const LottieFile &file = {}, const LottieConfig &config = {},
                          QObject *parent = nullptr, Location where = Location::current());

    LottieFile file() const;
    /// Starts the animation that `config` names.
    void setFile(const LottieFile &file, const LottieConfig &config = {},
                 Location where = Location::current());
    QStringList animations() const;

    /// False, with a warning, if there is no such animation; the current one then goes on.
    bool play(const QString &name, const PlayOptions &options = {}, Location where = Location::current());

    /// The file's own frame number, with its fraction.
    double frame() const;
    /// From 0 to 1 within the current animation. After a write it plays on from there.
    double progress() const;
    void setProgress(double progress);
    /// Not negative.
    double speed() const;
    void setSpeed(double speed);
    /// It plays as usual under reduced motion.
    bool isEssential() const;
    void setEssential(bool essential);

    /// From colours of the file, such as "#3366ff", to those that are drawn in their place.
    QVariantMap colors() const;
    void setColors(const QVariantMap &colors);
    /// From names of slots to a number, a point, a colour or a text.
    QVariantMap slotValues() const;
    void setSlotValues(const QVariantMap &values);

    /// Fitted and centred in `target`, at the resolution of the painter's device.
    void draw(QPainter &painter, const QRectF &target) const;

Q_SIGNALS:
    /// The animation reached a marker that has no duration. The player's node and graph receive it too.
    void frameEvent(const QString &name);
    /// It is time to draw() again.
    void pictureChanged();
    /// Also sent when the names of the animations change.
    void fileChanged();
    void frameChanged();
    void progressChanged();
    void speedChanged();
    void essentialChanged();
    void colorsChanged();
    void slotValuesChanged();

protected:
    void connectNotify(const QMetaMethod &signal) override;
};

} // namespace waggle
