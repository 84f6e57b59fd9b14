#pragma once

#include <waggle/runtime/engine.h>
#include <waggle/widgets/export.h>

#include <QWidget>

namespace waggle {

namespace detail {
class StandalonePlayers;
}

/// A sprite as a widget, in no world. It is drawn in the middle, as large as fits.
class WAGGLE_WIDGETS_EXPORT SpriteWidget : public QWidget
{
    Q_OBJECT
    Q_PROPERTY(waggle::AnimatedSprite *sprite READ sprite CONSTANT)
    Q_PROPERTY(double zoom READ zoom WRITE setZoom)
    Q_PROPERTY(bool smooth READ isSmooth WRITE setSmooth)

public:
    SpriteWidget(Engine *engine, const SpriteSheet &sheet, QWidget *parent = nullptr);
    /// A file that cannot be read gives a warning, errorString(), and an empty widget.
    SpriteWidget(Engine *engine, const QString &path, QWidget *parent = nullptr,
                 Location where = Location::current());

    /// It plays the sheet's first animation until it is told otherwise.
    AnimatedSprite *sprite() const;
    /// A graph over the sprite, made on first use.
    Animator *animator();
    QString errorString() const { return m_error; }

    /// The size hint is the sprite's size times this.
    double zoom() const { return m_zoom; }
    void setZoom(double zoom);
    /// Off by default, for pixel art: the sprite is then enlarged only by whole multiples.
    bool isSmooth() const { return m_smooth; }
    void setSmooth(bool smooth);

    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    detail::StandalonePlayers *m_players;
    QString m_error;
    double m_zoom = 1;
    bool m_smooth = false;
};

} // namespace waggle
