#pragma once

#include <waggle/lottie/lottie_player.h>
#include <waggle/runtime/engine.h>
#include <waggle/widgets/export.h>

#include <QWidget>

namespace waggle {

namespace detail {
class StandalonePlayers;
}

/// A Lottie file as a widget, in no world. It is fitted and centred, and its size hint is the file's size.
class WAGGLE_WIDGETS_EXPORT LottieWidget : public QWidget
{
    Q_OBJECT
    Q_PROPERTY(waggle::LottiePlayer *player READ player CONSTANT)
    Q_PROPERTY(QString source READ source WRITE setSource)
    Q_PROPERTY(Status status READ status)
    Q_PROPERTY(QString animation READ animation WRITE play)
    Q_PROPERTY(double progress READ progress WRITE setProgress)
    Q_PROPERTY(double speed READ speed WRITE setSpeed)
    Q_PROPERTY(bool finished READ isFinished)

public:
    enum Status { Null, Ready, Error };
    Q_ENUM(Status)

    LottieWidget(Engine *engine, const LottieFile &file, QWidget *parent = nullptr,
                 Location where = Location::current());
    LottieWidget(Engine *engine, const QString &path, QWidget *parent = nullptr,
                 Location where = Location::current());

    /// It has the signals, the colours and the slots. It plays the whole file until it is told otherwise.
    LottiePlayer *player() const { return m_player; }
    /// A graph over the player, made on first use.
    Animator *animator();

    QString source() const { return m_source; }
    /// A file that cannot be read gives a warning and errorString(), and the widget keeps what it showed.
    void setSource(const QString &path, Location where = Location::current());
    Status status() const;
    QString errorString() const { return m_error; }

    QString animation() const { return m_player->clip(); }
    bool play(const QString &name, const PlayOptions &options = {}, Location where = Location::current())
    {
        return m_player->play(name, options, where);
    }
    double progress() const { return m_player->progress(); }
    void setProgress(double progress) { m_player->setProgress(progress); }
    double speed() const { return m_player->speed(); }
    void setSpeed(double speed) { m_player->setSpeed(speed); }
    bool isFinished() const { return m_player->isFinished(); }

    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent *event) override;
    void showEvent(QShowEvent *event) override;
    void hideEvent(QHideEvent *event) override;

private:
    detail::StandalonePlayers *m_players;
    LottiePlayer *m_player;
    QString m_source;
    QString m_error;
};

} // namespace waggle
