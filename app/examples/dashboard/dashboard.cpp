#include "dashboard.h"

#include "card.h"
#include "gauge.h"

#include <QGridLayout>

using namespace std::chrono_literals;

namespace {

constexpr QColor calmColor(0x7b, 0xc9, 0x50);
constexpr QColor busyColor(0xff, 0x8a, 0x3d);

} // namespace

Dashboard::Dashboard(waggle::Engine &engine)
    : m_engine(engine), m_gauge(new Gauge), m_mascot(new waggle::SpriteWidget(&engine, ":/bee.aseprite")),
      m_cards{new Card(tr("Foragers out")), new Card(tr("Flowers visited")), new Card(tr("Honey, in grams")),
              new Card(tr("Traffic at the door"), m_gauge), new Card(tr("The guard"), m_mascot)}
{
    layOut();

    // The cards rise into place one after another, and the layout never notices.
    engine.from(waggle::fx(m_cards), {{"opacity", 0}, {"offsetY", 24}},
                {.duration = 400ms, .ease = "backOut", .stagger = 60ms, .immediate = true});

    // A tween restarted 20 times a second would hardly move. A spring keeps its velocity.
    m_needle = engine.spring(m_gauge, &Gauge::value, &Gauge::setValue, {.response = 500ms, .bounce = 0.3});
    engine.every(50ms, [this] { readSensor(); }, {.owner = this});
    engine.every(3s, [this] { countHarvest(); }, {.owner = this});
    countHarvest();

    m_mascot->animator()
        ->add("idle")
        .add("run")
        .add("attack", {.loop = waggle::Loop::Once, .lock = true, .exitTo = "run"})
        .onEvent("idle", "attack", "busy")
        .onEvent("*", "idle", "calm")
        .start();
}

void Dashboard::layOut()
{
    setWindowTitle(tr("Hive dashboard"));
    QPalette dark = palette();
    dark.setColor(QPalette::Window, QColor(0x1b, 0x18, 0x21));
    dark.setColor(QPalette::WindowText, QColor(0xff, 0xf3, 0xd6));
    dark.setColor(QPalette::PlaceholderText, QColor(0xb0, 0xa6, 0xb8));
    setPalette(dark);
    m_gauge->setColor(calmColor);
    m_mascot->setZoom(5);

    auto *grid = new QGridLayout(this);
    grid->setContentsMargins(20, 20, 20, 20);
    grid->setSpacing(14);
    for (int column = 0; column < 3; ++column) {
        grid->addWidget(m_cards[column], 0, column);
        grid->setColumnStretch(column, 1);
    }
    grid->addWidget(m_cards[3], 1, 0, 1, 2);
    grid->addWidget(m_cards[4], 1, 2);
    grid->setRowStretch(1, 1);
    resize(720, 440);
}

void Dashboard::readSensor()
{
    const double t = ++m_readings / 20.0;
    const double trend = 55 + 32 * std::sin(t * 0.7);
    m_needle.to(trend + 6 * std::sin(t * 5.3) + 4 * std::sin(t * 23));
    setBusy(trend > 72);
}

void Dashboard::setBusy(bool busy)
{
    if (std::exchange(m_busy, busy) == busy)
        return;
    m_engine.to(m_gauge, {{"color", busy ? busyColor : calmColor}}, {.duration = 600ms});
    m_engine.to(m_cards[3], {{"color", busy ? QColor(0x4a, 0x2c, 0x26) : Card::restingColor}},
                {.duration = 600ms});
    m_mascot->animator()->send(busy ? "busy" : "calm");
}

void Dashboard::countHarvest()
{
    const int round = ++m_harvests;
    const int figures[] = {1200 + round * 137 % 400, 48'000 + round * 913, 2300 + round * 17};
    m_engine.to(m_cards.first(3), {{"figure", [figures](QObject *, int index) { return figures[index]; }}},
                {.duration = 900ms, .ease = "cubicOut", .stagger = 120ms});
}
