#include "viewer/lottie_page.h"

#include "lottie/lottie_data.h"

#include <waggle/world/lottie_node.h>

#include <QAction>
#include <QSlider>
#include <QTreeWidget>

namespace waggle::app {
namespace {

constexpr int sliderSteps = 10'000;

QString kindOf(const detail::lottie::Layer &layer)
{
    static constexpr std::array kinds{"empty", "shapes", "text", "solid", "image", "precomp"};
    return layer.isMatte ? "matte" : kinds.at(layer.content.index());
}

} // namespace

LottiePage::LottiePage()
    : CanvasPage(tr("Animations")), m_player(showLottie(*engine().createNode(), {})),
      m_slider(new QSlider(Qt::Horizontal))
{
    m_slider->setRange(0, sliderSteps);
    m_slider->setSingleStep(sliderSteps / 100);
    m_slider->setPageStep(sliderSteps / 10);
    m_slider->setMinimumHeight(32);
    m_slider->setAccessibleName(tr("Progress"));
    addBelowCanvas(m_slider);
    addAction(tr("Previous Frame"), Qt::Key_Comma, this, [this] { stepBy(-1); })->setIconText(tr("Previous"));
    addAction(tr("Next Frame"), Qt::Key_Period, this, [this] { stepBy(1); })->setIconText(tr("Next"));

    connect(&list(), &QTreeWidget::currentItemChanged, this, &LottiePage::playCurrent);
    connect(&list(), &QTreeWidget::itemChanged, this, &LottiePage::applyTickBoxes);
    connect(m_player, &LottiePlayer::frameChanged, this, &LottiePage::showFrame);
    connect(m_player, &LottiePlayer::pictureChanged, &canvas(), qOverload<>(&QWidget::update));
    connect(m_slider, &QSlider::valueChanged, this, [this](int value) { seek(double(value) / sliderSteps); });
}

bool LottiePage::present(const Document &document)
{
    const auto *file = std::get_if<LottieFile>(&document);
    if (!file)
        return false;
    const double progress = m_player->progress();
    m_animations = detail::LottieData::animationsOf(*file);
    QList<QTreeWidgetItem *> rows;
    for (const LottieAnimation &animation : std::as_const(m_animations))
        rows.append(createRow(animation.name, tr("%1 to %2").arg(animation.from).arg(animation.to)));
    QTreeWidgetItem *layers = createLayerRows(*file);
    refillList(rows << layers);
    layers->setExpanded(true);

    const auto same = std::ranges::find(m_animations, m_current.name, &LottieAnimation::name);
    m_current = same != m_animations.end() ? *same : m_animations.first();
    m_player->setFile(*file);
    m_player->play(m_current.name, {.restart = true, .loop = true});
    if (engine().isPaused())
        m_player->setProgress(progress);
    applyTickBoxes();
    canvas().viewChanged();
    showFrame();
    return true;
}

QTreeWidgetItem *LottiePage::createLayerRows(const LottieFile &file) const
{
    QTreeWidgetItem *heading = createRow(tr("Layers"), {});
    heading->setFlags(Qt::ItemIsEnabled);
    QFont bold = font();
    bold.setBold(true);
    heading->setFont(0, bold);
    for (const detail::lottie::Layer &layer : detail::dataOf(file)->compositions.back()) {
        const QString name =
            layer.name.isEmpty() ? tr("Layer %1").arg(heading->childCount() + 1) : layer.name.simplified();
        QTreeWidgetItem *row = createRow(name, kindOf(layer));
        if (!layer.isMatte && layer.content.index() > 0)
            row->setCheckState(0, m_hiddenNames.contains(name) ? Qt::Unchecked : Qt::Checked);
        heading->addChild(row);
    }
    return heading;
}

void LottiePage::playCurrent()
{
    const int index = list().indexOfTopLevelItem(list().currentItem());
    if (index < 0 || index >= m_animations.size())
        return;
    m_current = m_animations[index];
    m_player->play(m_current.name, {.restart = true, .loop = true});
    showFrame();
}

void LottiePage::applyTickBoxes()
{
    const QTreeWidgetItem *heading = list().topLevelItem(int(m_animations.size()));
    QList<int> hidden;
    m_hiddenNames.clear();
    for (int i = 0; i < heading->childCount(); ++i) {
        const QTreeWidgetItem *row = heading->child(i);
        if (row->data(0, Qt::CheckStateRole).isValid() && row->checkState(0) == Qt::Unchecked) {
            hidden.append(i);
            m_hiddenNames.insert(row->text(0));
        }
    }
    detail::LottieData::of(*m_player).setHiddenLayers(hidden);
}

void LottiePage::seek(double progress)
{
    pause();
    m_player->setProgress(progress);
}

void LottiePage::stepBy(int frames)
{
    const double length = m_current.to - m_current.from;
    seek(length == 0 ? 0 : (std::round(m_player->frame()) + frames - m_current.from) / length);
}

void LottiePage::showFrame()
{
    const LottieFile file = m_player->file();
    setStatus({tr("Frame %1").arg(m_player->frame(), 0, 'f', 1),
               tr("%1 s").arg((m_player->frame() - file.firstFrame()) / file.fps(), 0, 'f', 2)});
    const QSignalBlocker quiet(m_slider);
    m_slider->setValue(qRound(m_player->progress() * sliderSteps));
}

void LottiePage::draw(const detail::Affine &toDevice, detail::DrawList &list) const
{
    const detail::lottie::PlacedPicture picture =
        detail::LottieData::of(*m_player).pictureIn(bounds(), toDevice);
    list.add(picture.image, picture.image.rect(), picture.toDevice, {},
             detail::DrawList::Snap::UnlessStretched);
}

} // namespace waggle::app
