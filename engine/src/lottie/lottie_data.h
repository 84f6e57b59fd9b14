#pragma once

#include "lottie/look.h"
#include "player/playable_data.h"

#include <waggle/lottie/lottie_player.h>

namespace waggle::detail {

/// A cursor in one animation of a Lottie file. Positions count passes through the animation, so a cycle ends
/// at 1, or for a ping-pong at 2.
class WAGGLE_EXPORT LottieData final : public PlayableData
{
public:
    static LottieData &of(const LottiePlayer &player)
    {
        return static_cast<LottieData &>(*dataOf<Playable>(player));
    }
    static QString wholeFile() { return QStringLiteral("default"); }
    /// The whole file, its markers and the user's own. A later one replaces an earlier one of its name.
    static QList<LottieAnimation> animationsOf(const LottieFile &file,
                                               const QList<LottieAnimation> &own = {});

    bool begin(const Request &request) override;
    void amend(const Request &request) override;
    /// Ends the animation, and stays on the current frame.
    void stop() override;
    double advance(double dt) override;
    bool advanceQuietly(double) override { return false; }
    void credit(double dt) override;
    bool ends() const override { return isPlaying() && (m_loop == Loop::Once || m_finishesAtCycleEnd); }
    void report(Agenda &agenda, Pace pace) const override;
    std::optional<Loop> loopOfAState() const override { return Loop::Repeat; }
    QStringList clipNames() const override;

    /// Starts over, with no warnings. It plays `name`, or the whole file if it has none such. An empty name
    /// plays nothing.
    void setFile(const LottieFile &file, const QList<LottieAnimation> &own, const QString &name,
                 Location caller);
    /// The current animation goes on with the same progress if it is still there, and otherwise stops.
    void setAnimations(const QList<LottieAnimation> &own);
    /// With no warnings.
    void setValues(const QVariantMap &colors, const QVariantMap &slotValues);
    void setHiddenLayers(const QList<int> &layers);
    /// While it is held, only seek() moves it.
    void setHeld(bool isHeld);
    /// While nothing shows it, it asks for no frames but those of its events and its end.
    void setSeen(bool isSeen);

    double progress() const;
    double frame() const { return std::lerp(m_range.from, m_range.to, progress()); }
    void seek(double progress);
    lottie::PlacedPicture pictureIn(const QRectF &box, const Affine &toDevice);

    lottie::Look look;
    double speed = 1;
    bool isEssential = false;

private:
    struct Event {
        double position;
        QString name;
    };

    double spanPosition() const override { return progress(); }
    bool isPlaying() const { return !clip.isEmpty() && !finished && !m_isHeld; }
    bool isReduced() const { return timebase->reducedMotion && !isEssential; }
    bool isWatched() const { return (!m_events.isEmpty() && !runsBackward) || !m_spans.isEmpty(); }
    double period() const { return m_loop == Loop::PingPong ? 2 : 1; }
    double length() const { return std::abs(m_range.to - m_range.from); }
    double duration() const { return length() / look.file().fps(); }
    double position() const;
    /// From a position within the first pass to progress, or back.
    double directed(double share) const { return runsBackward ? 1 - share : share; }
    double frameToDraw() const;
    double passesUntilNeeded() const;

    const LottieAnimation *find(const QString &name) const;
    void turnRound() override;
    void setRange(const LottieAnimation &range);
    void start(const LottieAnimation &animation, const Request &request);
    void sendEventsBetween(double from, double to, bool stops);
    void send(const QString &event);
    void announceFrame();
    void announcePicture();

    QList<LottieAnimation> m_animations;
    LottieAnimation m_range; ///< The whole file while nothing plays.
    QList<Event> m_events;   ///< In order of position.
    double m_position = 0;
    double m_slept = 0;        ///< Credited, and not yet searched for events.
    double m_rate = 1;         ///< The speed of this run alone.
    double m_lastStep = 0;     ///< In frames.
    double m_announcedKey = 0; ///< Changes::stillSince() of the picture that the hosts know of.
    double m_announcedFrame = lottie::endOfTime;
    double m_announcedProgress = lottie::endOfTime;
    quint32 m_seeks = 0; ///< A handler that seeks ends the rest of the tick.
    Loop m_loop = Loop::Once;
    std::optional<Loop> m_loopOfRun;
    bool m_owesFirstEvents = false;
    bool m_isHeld = false;
    bool m_isSeen = true;
};

} // namespace waggle::detail
