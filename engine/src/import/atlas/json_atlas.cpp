#include "import/animations.h"
#include "import/atlas/aseprite_export.h"
#include "import/atlas/atlas.h"
#include "import/atlas/json_geometry.h"
#include "import/atlas/numbered_series.h"
#include "import/images.h"

#include <QFileInfo>

#include <deque>

namespace waggle::detail {
namespace {

Frame readAtlasFrame(const QString &name, const SpecView &view, int page)
{
    const QRect upright = readRect(view["frame"]);
    const bool rotated = view["rotated"].boolean(false);
    Frame frame{.name = name,
                .page = page,
                .source = {upright.topLeft(), rotated ? upright.size().transposed() : upright.size()},
                .rotated = rotated,
                .size = view["sourceSize"] ? readSize(view["sourceSize"]) : upright.size(),
                .duration = Seconds(view["duration"].number(0) / 1000)};
    // Some packers repeat the position in the page there when nothing was trimmed.
    if (view["spriteSourceSize"] && (view["trimmed"].boolean(false) || frame.size != upright.size()))
        frame.offset = readPoint(view["spriteSourceSize"]);
    if (const SpecView pivot = view["pivot"] ? view["pivot"] : view["anchor"])
        frame.pivot = checkedPoint(pivot["x"].number(), pivot["y"].number());
    return frame;
}

class JsonAtlasReader
{
public:
    explicit JsonAtlasReader(Sources &sources) : m_sources(sources) {}

    SheetContents read(const QString &path)
    {
        open(path);
        m_fromAseprite = isAsepriteExport(SpecView(m_files.front().json)["meta"]);
        // Reading a file appends the pages that it links.
        for (std::size_t i = 0; i < m_files.size(); ++i) // NOLINT(modernize-loop-convert)
            within(m_files[i].path, [&] { readFile(m_files[i]); });

        // An animation may name the frames of any page.
        for (int i = int(m_sheet.frames.size()) - 1; i >= 0; --i)
            m_frameIndices.insert(m_sheet.frames.at(i).name, i);
        for (const File &file : m_files)
            within(file.path, [&] { readNamedAnimations(SpecView(file.json)["animations"]); });
        readAsepriteMeta(path, SpecView(m_files.front().json)["meta"], m_sheet, m_animations,
                         m_sources.warnings());

        m_sheet.animations =
            m_animations.all().isEmpty() ? numberedSeries(m_sheet.frames) : m_animations.all();
        const QList<QImage> images = m_images.decode();
        for (const int image : m_imageOfPage)
            m_sheet.pages.append(images[image]);
        cutFramesToPages(m_sheet, path, m_sources.warnings());
        return std::move(m_sheet);
    }

private:
    struct File {
        QString path;
        Spec json;
    };

    /// Linked pages all name each other, so each is opened once.
    void open(const QString &path)
    {
        const QString identity = QFileInfo(path).canonicalFilePath();
        if (m_opened.contains(identity))
            return;
        m_files.push_back({path, m_sources.json(path)});
        m_opened.insert(identity);
    }

    void readFile(const File &file)
    {
        const SpecView root(file.json);
        if (!root["textures"])
            readPage(file.path, root["frames"], root["meta"]["image"]);
        for (const SpecView &texture : root["textures"].items())
            readPage(file.path, texture["frames"], texture["image"]);
        for (const SpecView &link : root["meta"]["related_multi_packs"].items())
            blaming(link, [&] { open(m_sources.find(file.path, link.text())); });
    }

    void readPage(const QString &path, const SpecView &frames, const SpecView &image)
    {
        const auto add = [&, page = int(m_imageOfPage.size())](const QString &name, const SpecView &view) {
            blaming(view, [&] {
                Frame frame = readAtlasFrame(name, view, page);
                if (m_fromAseprite)
                    correctExportedFrame(frame, view);
                appendFrame(m_sheet, std::move(frame));
            });
        };
        if (frames.as<Spec::List>()) {
            for (const SpecView &view : frames.items())
                add(view["filename"].text({}), view);
        } else if (frames.as<Spec::Object>()) {
            for (const auto &[name, view] : frames.members())
                add(name, view);
        } else {
            frames.expected("a list or an object of frames");
        }
        blaming(image, [&] {
            m_imageOfPage.push_back(m_images.add({findPageImage(path, image.text({}), m_sources)}).index);
        });
    }

    void readNamedAnimations(const SpecView &animations)
    {
        for (const auto &[name, frames] : animations.members()) {
            Animation animation{.name = name, .loop = true};
            for (const SpecView &frame : frames.items()) {
                animation.frames.append(m_frameIndices.value(frame.text(), -1));
                if (animation.frames.last() < 0)
                    frame.expected("the name of a frame");
            }
            m_animations.add(std::move(animation));
        }
    }

    Sources &m_sources;
    ImageList m_images{m_sources};
    std::vector<int> m_imageOfPage;
    std::deque<File> m_files;
    QSet<QString> m_opened;
    QHash<QString, int> m_frameIndices;
    AnimationList m_animations;
    SheetContents m_sheet;
    bool m_fromAseprite = false;
};

} // namespace

SheetContents readJsonAtlas(const QString &path, Sources &sources)
{
    return JsonAtlasReader(sources).read(path);
}

} // namespace waggle::detail
