#pragma once

#include <waggle/camera/camera.h>
#include <waggle/clip/clip_library.h>
#include <waggle/mixer/mixer.h>
#include <waggle/time/activity.h>
#include <waggle/time/timer.h>
#include <waggle/tween/tween_clock.h>
#include <waggle/world/world.h>

class QWindow;

namespace waggle {

namespace detail {
class EngineData;
}

struct NodeProperties {
    double x = 0;
    double y = 0;
    double width = 0;
    double height = 0;
    double z = 0;
    Node2D *parent = nullptr;
    SpriteSheet sheet{}; ///< Gives the node a sprite of its own.
    QString animation{}; ///< For that sprite to begin with.
    Node2D::PlaceBy placeBy = Node2D::PlaceBy::TopLeft;
};

/// One game clock, and all that runs on it. A frame is: time, timers, tweens and timelines, nodes in creation
/// order, updated(), the camera. At rest it sleeps, and costs nothing. It belongs to one thread.
class WAGGLE_EXPORT Engine : public QObject
{
    Q_OBJECT
    Q_PROPERTY(bool paused READ isPaused WRITE setPaused NOTIFY pausedChanged)
    Q_PROPERTY(double timeScale READ timeScale WRITE setTimeScale NOTIFY timeScaleChanged)

public:
    enum class Driver {
        Timer, ///< A precise QTimer.
        VSync, ///< The frames of a window, or the timer while none come.
        Manual ///< Only step(), advance() and settle().
    };

    explicit Engine(QObject *parent = nullptr) : Engine(Driver::Timer, parent) {}
    explicit Engine(Driver driver, QObject *parent = nullptr);
    /// Removes the nodes and cancels the tweens, whose onFinished runs.
    ~Engine() override;

    Driver driver() const;
    void setDriver(Driver driver);
    /// The window that VSync follows. A view sets its own. With none set, it is that of the Qt Quick items
    /// being animated.
    QWindow *window() const;
    void setWindow(QWindow *window);
    /// Zero: 60 on the timer, and the screen's rate on VSync.
    double maxFps() const;
    void setMaxFps(double fps);
    /// The drivers count a later frame as this long. 0.25 s by default.
    Seconds maxDelta() const;
    void setMaxDelta(Seconds longest);

    /// In a pause scaled time stands still, and the camera and the nodes rest, except unscaled ones.
    bool isPaused() const;
    void setPaused(bool paused);
    double timeScale() const;
    void setTimeScale(double scale, Location where = Location::current());
    Timing timing() const;
    void setTiming(Timing timing);
    /// Finite tweens, timelines and springs end on their next tick, endless ones hold still, and the camera
    /// does not shake.
    bool reducedMotion() const;
    void setReducedMotion(bool reduced);
    /// Freezes scaled time for this much real time. Of overlapping calls the latest end wins.
    void hitStop(Seconds duration);

    FrameTime time() const;
    /// One frame of exactly this real length. Refused from inside a frame.
    void step(Seconds dt, Location where = Location::current());
    /// Frames of 1 / `fps`, and a shorter one for the rest.
    void advance(Seconds time, double fps = 60, Location where = Location::current());
    /// Steps until all that can end has ended, for at most `limit`, and returns whether it has.
    bool settle(Seconds limit = Seconds(60), Location where = Location::current());
    /// What keeps settle() from returning true.
    QList<Activity> stillRunning() const;

    TweenClock &tweens() const;
    ClipLibrary &clips() const;
    World &world() const;
    /// The camera of the views that have none of their own. The engine updates it, and it stays the caller's.
    Camera *camera() const;
    void setCamera(Camera *camera);

    Tween to(const Targets &targets, const Properties &to, const TweenOptions &options = {},
             Location where = Location::current());
    Tween from(const Targets &targets, const Properties &from, const TweenOptions &options = {},
               Location where = Location::current());
    Tween fromTo(const Targets &targets, const Properties &from, const Properties &to,
                 const TweenOptions &options = {}, Location where = Location::current());
    /// The same with a duration alone. They are templates so that `{}` and `{300ms}` mean options.
    template <class Rep, class Period>
    Tween to(const Targets &targets, const Properties &to, std::chrono::duration<Rep, Period> duration,
             Location where = Location::current())
    {
        return this->to(targets, to, TweenOptions{.duration = duration}, where);
    }
    template <class Rep, class Period>
    Tween from(const Targets &targets, const Properties &from, std::chrono::duration<Rep, Period> duration,
               Location where = Location::current())
    {
        return this->from(targets, from, TweenOptions{.duration = duration}, where);
    }
    template <class Rep, class Period>
    Tween fromTo(const Targets &targets, const Properties &from, const Properties &to,
                 std::chrono::duration<Rep, Period> duration, Location where = Location::current())
    {
        return fromTo(targets, from, to, TweenOptions{.duration = duration}, where);
    }

    /// Calls `function` with each value on the way, until the tween ends or its owner dies.
    template <class From, class To, class F>
    Tween animate(From from, To to, F function, const TweenOptions &options = {},
                  Location where = Location::current())
    {
        return tweenOfFunction(detail::functionAndEnds(from, to, std::move(function)), options, where);
    }
    template <class From, class To, class F, class Rep, class Period>
    Tween animate(From from, To to, F function, std::chrono::duration<Rep, Period> duration,
                  Location where = Location::current())
    {
        return animate(from, to, std::move(function), TweenOptions{.duration = duration}, where);
    }

    Timeline timeline(const TimelineOptions &options = {}, Location where = Location::current());
    Spring spring(const Targets &targets, const Properties &goals, const SpringOptions &options = {},
                  Location where = Location::current());
    /// A spring on a getter and setter, at rest until Spring::to().
    template <class Getter, class Setter>
    requires(detail::areAccessors<Getter, Setter>()) Spring
        spring(QObject *target, Getter getter, Setter setter, const SpringOptions &options = {},
               Location where = Location::current())
    {
        return spring(target, {{Key(getter, setter), {}}}, options, where);
    }
    /// As animate(). Spring::to() gives it a new goal.
    template <class From, class To, class F>
    requires(!std::convertible_to<From, Targets> && !std::convertible_to<To, Properties>) Spring
        spring(From from, To to, F function, const SpringOptions &options = {},
               Location where = Location::current())
    {
        return springOfFunction(detail::functionAndEnds(from, to, std::move(function)), options, where);
    }

    Timer after(Seconds time, std::function<void()> action, const TimerOptions &options = {},
                Location where = Location::current());
    /// Fires for every interval that has passed, however long the frame.
    Timer every(Seconds interval, std::function<void()> action, const TimerOptions &options = {},
                Location where = Location::current());

    /// In the world, which owns it until it is removed.
    Node2D *createNode(const NodeProperties &properties = {}, Location where = Location::current());
    /// The same for an Emitter2D, a Rect2D, a Text2D, or a subclass of your own.
    template <class Node>
    Node *createNode(const NodeProperties &properties = {}, Location where = Location::current())
    {
        auto *node = new Node;
        adoptNode(*node, properties, where);
        return node;
    }
    /// createNode(), for a node that plays its animation once and is then removed.
    Node2D *playEffect(const NodeProperties &properties, Location where = Location::current());
    /// These four follow the engine's timing. They belong to `parent`, or else to the engine.
    AnimatedSprite *createAnimatedSprite(const SpriteSheet &sheet, const SpriteConfig &config = {},
                                         QObject *parent = nullptr, Location where = Location::current());
    Animator *createAnimator(Playable *player, QObject *parent = nullptr);
    Camera *createCamera(QSizeF size = {}, QObject *parent = nullptr);
    /// Plays the engine's clips on any object, which is its parent.
    ClipPlayer *createClipPlayer(QObject *target);
    /// Mixes the engine's clips over any object and its parts. The object is its parent.
    Mixer *createMixer(QObject *target);

Q_SIGNALS:
    /// Once a frame, also in a pause, with the scaled seconds. While connected, the engine stays awake.
    void updated(double dt);
    void pausedChanged();
    void timeScaleChanged();
    /// The driver, the timing, maxFps, maxDelta or reducedMotion.
    void settingsChanged();
    void cameraChanged();
    void windowChanged();

protected:
    void connectNotify(const QMetaMethod &signal) override;

private:
    friend struct detail::Access;
    friend class detail::EngineData;
    void adoptNode(Node2D &node, const NodeProperties &properties, Location where);
    Tween tweenOfFunction(detail::FunctionAndEnds given, const TweenOptions &options, Location where);
    Spring springOfFunction(detail::FunctionAndEnds given, const SpringOptions &options, Location where);

    detail::Ref<detail::EngineData> d;
};

} // namespace waggle
