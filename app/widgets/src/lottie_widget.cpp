#include <waggle/widgets/lottie_widget.h>

#include "lottie/lottie_data.h"
#include "scene/standalone_players.h"

#include <waggle/import/load_lottie.h>

#include <QPainter>
#include <QPointer>

namespace waggle {

LottieWidget::LottieWidget(Engine *engine, const LottieFile &file, QWidget *parent, Location where)
    : QWidget(parent), m_players(new detail::StandalonePlayers(this)),
      m_player(new LottiePlayer(file, {}, m_players, where))
{
    detail::LottieData::of(*m_player).setSeen(false);
    m_players->setLottie(detail::LottieData::of(*m_player));
    if (engine)
        m_players->setWorld(engine->world());
    connect(m_player, &LottiePlayer::pictureChanged, this, qOverload<>(&QWidget::update));
    connect(m_player, &LottiePlayer::fileChanged, this, &QWidget::updateGeometry);
}

LottieWidget::LottieWidget(Engine *engine, const QString &path, QWidget *parent, Location where)
    : LottieWidget(engine, LottieFile(), parent, where)
{
    setSource(path, where);
}

Animator *LottieWidget::animator()
{
    if (!m_players->animator() || !m_players->animator()->q)
        m_players->setAnimator(detail::dataOf(*new Animator(m_player, m_players)));
    return m_players->animator()->q;
}

void LottieWidget::setSource(const QString &path, Location where)
{
    const Result<LottieFile> file = path.isEmpty() ? LottieFile() : loadLottie(path);
    m_source = path;
    m_error = file ? QString() : file.error().message();
    if (!file)
        return detail::warn(detail::Topic::Sprite, where, m_error);
    const QPointer<LottieWidget> alive(this);
    m_player->setFile(*file, {}, where);
    if (detail::AnimatorData *graph = alive ? m_players->animator() : nullptr;
        graph && graph->current() >= 0 && !file->isNull())
        graph->begin();
}

LottieWidget::Status LottieWidget::status() const
{
    return !m_error.isEmpty() ? Error : m_player->file().isNull() ? Null : Ready;
}

QSize LottieWidget::sizeHint() const
{
    return m_player->file().size().toSize();
}

void LottieWidget::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    m_player->draw(painter, rect());
}

void LottieWidget::showEvent(QShowEvent *)
{
    detail::LottieData::of(*m_player).setSeen(true);
}

void LottieWidget::hideEvent(QHideEvent *)
{
    detail::LottieData::of(*m_player).setSeen(false);
}

} // namespace waggle
