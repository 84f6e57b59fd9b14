#pragma once

#include <waggle/sprite/sprite_sheet.h>

#include <QListView>

namespace waggle::app {

/// Thumbnails of some frames of a sheet, in a row. Only those in view are drawn.
class FrameStrip : public QListView
{
    Q_OBJECT

public:
    explicit FrameStrip(QWidget *parent = nullptr);

    /// A frame that is listed several times is shown once.
    void setFrames(const SpriteSheet &sheet, const QList<int> &frames);
    /// Marks a frame by its index in the sheet.
    void mark(int frame);
    /// Picks the frame after the marked one, or before it, going round at the ends.
    void step(int by);

Q_SIGNALS:
    /// The user chose this frame of the sheet.
    void picked(int frame);

protected:
    void currentChanged(const QModelIndex &current, const QModelIndex &previous) override;

private:
    class Thumbnails;

    Thumbnails *m_thumbnails;
    bool m_marking = false;
};

} // namespace waggle::app
