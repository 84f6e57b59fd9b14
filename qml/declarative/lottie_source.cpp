#include "declarative/lottie_source.h"

#include "core/spec_fields.h"
#include "core/warn_once.h"
#include "lottie/lottie_data.h"
#include "script/engine_user.h"
#include "script/options.h"

#include <waggle/import/load_lottie.h>

#include <QPointer>

namespace waggle::qml {

using detail::LottieData;

namespace {

/// What a declaration leaves out comes from the marker of its name, or else from the whole file.
struct DeclaredRange {
    std::optional<double> from, to;
    std::optional<bool> loop;
};

constexpr detail::SpecField<DeclaredRange> rangeFields[] = {
    {"from", [](DeclaredRange &range, const detail::SpecView &v,
                const detail::SpecOrigin &) { range.from = v.number(); }},
    {"to", [](DeclaredRange &range, const detail::SpecView &v,
              const detail::SpecOrigin &) { range.to = v.number(); }},
    {"loop", [](DeclaredRange &range, const detail::SpecView &v,
                const detail::SpecOrigin &) { range.loop = v.boolean(); }},
};

QList<LottieAnimation> readRanges(const QJSValue &declared, const LottieFile &file, Location where)
{
    const detail::Spec spec{detail::Spec::Object{{"animations", toSpec(declared)}}};
    const detail::SpecOrigin origin{Topic::Sprite, where};
    const QList<LottieAnimation> known = LottieData::animationsOf(file);
    QList<LottieAnimation> ranges;
    for (const auto &[name, definition] : detail::SpecView(spec)["animations"].members()) {
        const DeclaredRange given = detail::readFields(definition, rangeFields, origin);
        const auto own = std::ranges::find(known, name, &LottieAnimation::name);
        const LottieAnimation base =
            own != known.end() ? *own : LottieAnimation{name, file.firstFrame(), file.lastFrame()};
        ranges.append({name, given.from.value_or(base.from), given.to.value_or(base.to),
                       given.loop.value_or(base.loop)});
    }
    return ranges;
}

} // namespace

LottieSource::LottieSource(QObject *owner, const EngineUser &user)
    : QObject(owner), m_owner(owner), m_wanted(LottieData::wholeFile()),
      m_check(user, [this] { warnOfDisagreements(); })
{}

Location LottieSource::where()
{
    if (!m_where)
        m_where = declaredAt(m_owner);
    return *m_where;
}

void LottieSource::complete()
{
    m_complete = true;
    Bridge::of(m_owner)->wrap(&m_player); // Tells the player its script engine.
    LottieData::of(m_player).setHeld(m_heldProgress.has_value());
    const QPointer<LottieSource> alive(this);
    load();
    if (alive)
        warnOfDisagreements();
}

void LottieSource::setSource(const QUrl &source)
{
    if (std::exchange(m_source, source) == source)
        return;
    m_played.clear();
    if (m_complete)
        load();
    else
        Q_EMIT sourceChanged();
}

/// After an error the player stays as it was.
void LottieSource::load()
{
    const Result<LottieFile> file =
        m_source.isEmpty() ? LottieFile() : loadLottie(Bridge::resolve(m_source, m_owner));
    m_loadError = file ? QString() : file.error().message();
    const QPointer<LottieSource> alive(this);
    if (file) {
        m_warned->clear();
        const QList<LottieAnimation> own = readAnimations(*file);
        const QString name = wantedName();
        const QList<LottieAnimation> all = LottieData::animationsOf(*file, own);
        m_awaitsWanted = !name.isEmpty() && std::ranges::count(all, name, &LottieAnimation::name) == 0;
        LottieData::of(m_player).setFile(*file, own, name, where());
        if (alive)
            showHeldProgress();
    } else {
        detail::warn(Topic::Sprite, where(), m_loadError);
    }
    if (alive)
        announce(true);
}

QList<LottieAnimation> LottieSource::readAnimations(const LottieFile &file)
{
    // A binding may give `animations` anew on every frame, with the same mistake each time.
    const detail::WarnOnce once(m_warned);
    const Result<QList<LottieAnimation>> own =
        detail::attempt({}, [&] { return readRanges(m_animations, file, where()); });
    m_animationsError = own ? QString() : own.error().message();
    if (!own)
        detail::warn(Topic::Sprite, where(), m_animationsError);
    return own ? *own : QList<LottieAnimation>();
}

void LottieSource::setAnimations(const QJSValue &animations)
{
    m_animations = animations;
    if (!m_complete) {
        Q_EMIT sourceChanged();
        return;
    }
    const QPointer<LottieSource> alive(this);
    const QStringList oldNames = m_player.animations();
    const QString playing = animation();
    const QList<LottieAnimation> own = readAnimations(m_player.file());
    if (m_animationsError.isEmpty())
        LottieData::of(m_player).setAnimations(own);
    if (alive && (m_awaitsWanted || animation() != playing))
        playWanted();
    if (alive)
        announce(m_player.animations() != oldNames);
}

void LottieSource::setAnimation(const QString &name)
{
    m_wanted = name;
    m_played.clear();
    playWanted();
}

void LottieSource::playWanted()
{
    if (m_player.file().isNull())
        return;
    const QString name = wantedName();
    const QPointer<LottieSource> alive(this);
    m_awaitsWanted = !name.isEmpty() && !m_player.animations().contains(name);
    if (m_awaitsWanted)
        m_check.schedule();
    else if (name.isEmpty())
        LottieData::of(m_player).stop();
    else if (name != animation())
        LottieData::of(m_player).begin({.clip = name, .where = where()});
    if (alive)
        showHeldProgress();
}

bool LottieSource::play(const QString &name, const QJSValue &options)
{
    // A file that failed to load has been warned of.
    if (m_status == Error && m_player.file().isNull())
        return false;
    if (m_player.animations().contains(name)) {
        m_played = name;
        m_awaitsWanted = false;
        m_heldProgress.reset();
    }
    const Ref<Vault> vault = new Vault(Bridge::of(m_owner));
    const Reader reader{*vault, vault->bridge().caller()};
    return m_player.play(name, readOptions<PlayOptions>(options, reader), reader.where);
}

void LottieSource::setProgress(double progress)
{
    if (!m_complete || m_heldProgress)
        m_heldProgress = std::isnan(progress) ? 0 : progress;
    if (m_complete)
        m_player.setProgress(m_heldProgress.value_or(progress));
}

void LottieSource::showHeldProgress()
{
    if (m_heldProgress)
        m_player.setProgress(*m_heldProgress);
}

void LottieSource::setValues(const QVariantMap &colors, const QVariantMap &slotValues)
{
    const QPointer<LottieSource> alive(this);
    LottieData::of(m_player).setValues(colors, slotValues);
    if (alive && m_complete && LottieData::of(m_player).look.hasFaults())
        m_check.schedule();
}

void LottieSource::announce(bool hasNewNames)
{
    const QString error = m_loadError.isEmpty() ? m_animationsError : m_loadError;
    const bool errorChanged = std::exchange(m_error, error) != error;
    m_status = !error.isEmpty() ? Error : m_source.isEmpty() ? Null : Ready;
    if (m_awaitsWanted || LottieData::of(m_player).look.hasFaults())
        m_check.schedule();
    const QPointer<LottieSource> alive(this);
    Q_EMIT sourceChanged();
    if (alive && (hasNewNames || errorChanged))
        Q_EMIT statusChanged();
}

void LottieSource::warnOfDisagreements()
{
    LottieData::of(m_player).look.warnOfFaults(where());
    const detail::WarnOnce once(m_warned);
    if (m_awaitsWanted && !m_player.file().isNull())
        detail::warn(Topic::Sprite, where(),
                     detail::unknownName("animation", wantedName(), m_player.animations()));
}

} // namespace waggle::qml
