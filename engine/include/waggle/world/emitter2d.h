#pragma once

#include <waggle/world/emitter_options.h>
#include <waggle/world/node2d.h>

namespace waggle {

namespace detail {
class Emitter;
class EmitterOption;
} // namespace detail

/// A node that emits particles from its box. They are rows of numbers, and their places follow from their
/// ages. Each option is also a property, for tweens and the inspector, in which a range is a list of two.
class WAGGLE_EXPORT Emitter2D : public waggle::Node2D
{
    Q_OBJECT
    Q_MOC_INCLUDE("scene/emitter.h")
    Q_PROPERTY(int count READ count NOTIFY countChanged)
    Q_PRIVATE_PROPERTY(option("running"), bool running READ toBool WRITE set NOTIFY optionsChanged)
    Q_PRIVATE_PROPERTY(option("rate"), double rate READ toDouble WRITE set NOTIFY optionsChanged)
    Q_PRIVATE_PROPERTY(option("life"), QVariant life READ value WRITE set NOTIFY optionsChanged)
    Q_PRIVATE_PROPERTY(option("shape"), int shape READ toInt WRITE set NOTIFY optionsChanged)
    Q_PRIVATE_PROPERTY(option("speed"), QVariant speed READ value WRITE set NOTIFY optionsChanged)
    Q_PRIVATE_PROPERTY(option("direction"), QVariant direction READ value WRITE set NOTIFY optionsChanged)
    Q_PRIVATE_PROPERTY(option("spread"), double spread READ toDouble WRITE set NOTIFY optionsChanged)
    Q_PRIVATE_PROPERTY(option("gravity"), QVariant gravity READ value WRITE set NOTIFY optionsChanged)
    Q_PRIVATE_PROPERTY(option("drag"), QVariant drag READ value WRITE set NOTIFY optionsChanged)
    Q_PRIVATE_PROPERTY(option("spin"), QVariant spin READ value WRITE set NOTIFY optionsChanged)
    Q_PRIVATE_PROPERTY(option("sizes"), QVariant sizes READ value WRITE set NOTIFY optionsChanged)
    Q_PRIVATE_PROPERTY(option("colors"), QVariant colors READ value WRITE set NOTIFY optionsChanged)
    Q_PRIVATE_PROPERTY(option("alphas"), QVariant alphas READ value WRITE set NOTIFY optionsChanged)
    Q_PRIVATE_PROPERTY(option("ease"), QVariant ease READ value WRITE set NOTIFY optionsChanged)
    Q_PRIVATE_PROPERTY(option("sizeEase"), QVariant sizeEase READ value WRITE set NOTIFY optionsChanged)
    Q_PRIVATE_PROPERTY(option("colorEase"), QVariant colorEase READ value WRITE set NOTIFY optionsChanged)
    Q_PRIVATE_PROPERTY(option("alphaEase"), QVariant alphaEase READ value WRITE set NOTIFY optionsChanged)
    Q_PRIVATE_PROPERTY(option("sizeFactor"), QVariant sizeFactor READ value WRITE set NOTIFY optionsChanged)
    Q_PRIVATE_PROPERTY(option("palette"), QVariant palette READ value WRITE set NOTIFY optionsChanged)
    Q_PRIVATE_PROPERTY(option("softness"), double softness READ toDouble WRITE set NOTIFY optionsChanged)
    Q_PRIVATE_PROPERTY(option("animation"), QString animation READ toString WRITE set NOTIFY optionsChanged)
    Q_PRIVATE_PROPERTY(option("seed"), int seed READ toInt WRITE set NOTIFY optionsChanged)
    Q_PRIVATE_PROPERTY(option("local"), bool local READ toBool WRITE set NOTIFY optionsChanged)
    Q_PRIVATE_PROPERTY(option("essential"), bool essential READ toBool WRITE set NOTIFY optionsChanged)

public:
    /// No more particles than this are alive in one emitter. Further ones are not born.
    static constexpr int maxCount = 250'000;

    explicit Emitter2D(QObject *owner = nullptr);

    EmitterOptions options() const;
    /// Options that are out of range are refused as a whole, with a warning.
    void setOptions(const EmitterOptions &options, Location where = Location::current());
    bool isRunning() const { return options().running; }
    void setRunning(bool running) { setProperty("running", running); }

    /// Emits so many at once, whether or not it is running.
    void burst(int count);
    /// Births are spread along the emitter's move since the last frame. Call this after a jump to prevent it.
    void snap();
    /// Removes the particles.
    void clear();
    /// How many are alive.
    int count() const;

Q_SIGNALS:
    void optionsChanged();
    void countChanged();
    /// The last particle has died, and the emitter is not running or has no rate. A burst that reduced motion
    /// holds back finishes in the next frame.
    void finished();

private:
    detail::EmitterOption option(const char *name) const;

    detail::Emitter &m_emitter;
};

} // namespace waggle
