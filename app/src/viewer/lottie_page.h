#pragma once

#include "viewer/canvas_page.h"

#include <waggle/lottie/lottie_player.h>

class QSlider;

namespace waggle::app {

/// Plays the animations of a Lottie file, each in a loop, over a slider. Its layers have tick boxes.
class LottiePage : public CanvasPage
{
    Q_OBJECT

public:
    LottiePage();

    bool present(const Document &document) override;

private:
    QRectF bounds() const override { return {{}, m_player->file().size()}; }
    void draw(const detail::Affine &toDevice, detail::DrawList &list) const override;
    void annotate(QPainter &, const QTransform &) const override {}

    QTreeWidgetItem *createLayerRows(const LottieFile &file) const;
    void playCurrent();
    void applyTickBoxes();
    void seek(double progress);
    void stepBy(int frames);
    void showFrame();

    LottiePlayer *m_player;
    QSlider *m_slider;
    QList<LottieAnimation> m_animations; ///< They are the first rows of the list.
    LottieAnimation m_current;
    QSet<QString> m_hiddenNames; ///< Of layers, which stay hidden when the file is saved again.
};

} // namespace waggle::app
