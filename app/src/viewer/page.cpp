#include "viewer/page.h"

#include "viewer/clip_page.h"
#include "viewer/lottie_page.h"
#include "viewer/map_page.h"
#include "viewer/scene_page.h"
#include "viewer/sheet_page.h"

namespace waggle::app {
namespace {

struct PageMaker {
    Page *operator()(const SpriteSheet &) const { return new SheetPage; }
    Page *operator()(const TileMap &) const { return new MapPage; }
    Page *operator()(const QList<Clip> &) const { return new ClipPage; }
    Page *operator()(const Scene &scene) const { return new ScenePage(scene); }
#if WAGGLE_HAS_LOTTIE
    Page *operator()(const LottieFile &) const
    {
        return new LottiePage;
    }
#endif
};

} // namespace

void Page::setStatus(QStringList facts)
{
    facts.removeAll(QString());
    m_status = facts.join(" · ").simplified();
    Q_EMIT statusChanged(m_status);
}

Page *createPage(const Document &document)
{
    Page *page = std::visit(PageMaker(), document);
    page->present(document);
    return page;
}

} // namespace waggle::app
