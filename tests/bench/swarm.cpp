#include "bench/swarm.h"

#include <waggle/qml.h>

#include <QMetaProperty>

#include <random>

namespace bench {

Swarm::Swarm(int count) : m_sheet(side * drawings, side, QImage::Format_ARGB32_Premultiplied)
{
    m_sheet.fill(Qt::transparent);
    verify(m_sheet.save(m_folder.filePath("clear.png")), "a blank picture can be saved");
    for (int i = 0; i < drawings; ++i) {
        QPainter painter(&m_sheet);
        painter.setBrush(QColor::fromHsv(80 * i, 200, 250));
        painter.drawEllipse(i * side, i, side - 1, side - 1 - i);
        painter.end();
        verify(m_sheet.copy(i * side, 0, side, side).save(m_folder.filePath(QString("%1.png").arg(i))),
               "a drawing can be saved");
    }
    verify(m_sheet.save(m_folder.filePath("sheet.png")), "the sheet can be saved");

    std::mt19937 random(1);
    const auto place = [&](int extent) {
        return lastFrame + int(random() % (extent - side - 2 * lastFrame));
    };
    const auto direction = [&] { return random() % 2 ? 1 : -1; };
    for (int i = 0; i < count; ++i)
        m_paths.push_back({{place(viewSize.width()), place(viewSize.height())}, {direction(), direction()}});
}

void Swarm::paint(QImage &canvas, int frame) const
{
    canvas.fill(background(frame));
    QPainter painter(&canvas);
    for (int i = 0; i < count(); ++i)
        painter.drawImage(position(i, frame), m_sheet, QRect(drawing(i, frame) * side, 0, side, side));
}

waggle::SpriteSheet Swarm::makeSheet() const
{
    waggle::SheetContents contents{.pages = {m_sheet.copy()}};
    for (int i = 0; i < drawings; ++i) {
        contents.frames.append({.source = {i * side, 0, side, side}, .size = {side, side}});
        waggle::Animation animation{.name = QString::number(i), .fps = 8, .loop = true};
        for (int step = 0; step < drawings; ++step)
            animation.frames.append((i + step) % drawings);
        contents.animations.append(animation);
    }
    return *waggle::SpriteSheet::create(contents);
}

void Swarm::populate(waggle::Engine &engine, int sortedSheets) const
{
    std::vector<waggle::SpriteSheet> sheets(std::max(sortedSheets, 1));
    std::ranges::generate(sheets, [this] { return makeSheet(); });
    constexpr int horizon = 2 * lastFrame;
    for (int i = 0; i < count(); ++i) {
        const QPointF start = position(i, 0);
        const QPointF end = position(i, horizon);
        waggle::Node2D *node = engine.createNode({.x = start.x(),
                                                  .y = start.y(),
                                                  .z = sortedSheets > 0 ? start.y() : 0,
                                                  .sheet = sheets[i % sheets.size()],
                                                  .animation = QString::number(drawing(i, 0))});
        engine.to(node, {{"x", end.x()}, {"y", end.y()}},
                  {.duration = frameLength * horizon, .ease = "linear"});
    }
}

void Swarm::verifyLastPicture(const QString &who, const QImage &picture) const
{
    QImage expected = canvas();
    paint(expected, lastFrame);
    verify(picture == expected, who + " drew the same pixels as the bare loop");
}

Contender Swarm::turns(std::function<double(int)> costOf)
{
    return [costOf = std::move(costOf), frame = 0]() mutable {
        double total = 0;
        for (int i = 0; i < framesATurn; ++i)
            total += costOf(++frame);
        return total / framesATurn;
    };
}

SwarmView::SwarmView(const Swarm &swarm, const QString &renderer, int sortedSheets)
    : Scene(QString("WorldView { width: %1; height: %2; renderer: WorldView.%3; engine: Engine { driver: "
                    "Engine.Manual } }")
                .arg(Swarm::viewSize.width())
                .arg(Swarm::viewSize.height())
                .arg(renderer)),
      m_engine(*waggle::engineOf(&root()))
{
    verify(root().property("activeRenderer").toInt() == root().property("renderer").toInt(),
           "the view uses the back end " + renderer);
    swarm.populate(m_engine, sortedSheets);
}

void SwarmView::advance(int frame)
{
    root().setProperty("color", Swarm::background(frame));
    m_engine.step(Swarm::frameLength);
}

SwarmItems::SwarmItems(const Swarm &swarm)
    : Scene(QString(R"(Rectangle {
                width: %1; height: %2
                Repeater { model: %3; Image { smooth: false; source: index % 4 + ".png" } }
                // The software renderer gathers its dirty region from the front, in quadratic time unless
                // the first thing that it meets dirties the whole window.
                Image { anchors.fill: parent; source: "clear.png"; smooth: false; mirror: parent.even; visible: parent.software }
                property bool even
                readonly property bool software: GraphicsInfo.api === GraphicsInfo.Software
            })")
                .arg(Swarm::viewSize.width())
                .arg(Swarm::viewSize.height())
                .arg(swarm.count()),
            swarm.folder()),
      m_swarm(swarm), m_items(root().childItems())
{
    m_items.removeIf([](const QQuickItem *item) { return item->inherits("QQuickRepeater"); });
    for (int i = 0; i < Swarm::drawings; ++i)
        m_sources.append(QUrl::fromLocalFile(QString("%1/%2.png").arg(swarm.folder()).arg(i)));
}

void SwarmItems::advance(int frame)
{
    root().setProperty("color", Swarm::background(frame));
    root().setProperty("even", frame % 2 == 0);
    const QMetaObject *type = m_items.first()->metaObject();
    const QMetaProperty source = type->property(type->indexOfProperty("source"));
    for (int i = 0; i < m_swarm.count(); ++i) {
        m_items[i]->setPosition(m_swarm.position(i, frame));
        if (Swarm::drawing(i, frame) != Swarm::drawing(i, frame - 1))
            source.write(m_items[i], m_sources[Swarm::drawing(i, frame)]);
    }
}

} // namespace bench
