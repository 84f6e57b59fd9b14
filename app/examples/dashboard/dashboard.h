#pragma once

#include <waggle/widgets.h>

class Card;
class Gauge;

/// A hive's instruments, fed by a made-up sensor.
class Dashboard : public QWidget
{
    Q_OBJECT

public:
    explicit Dashboard(waggle::Engine &engine);

private:
    void layOut();
    void readSensor();
    void setBusy(bool busy);
    void countHarvest();

    waggle::Engine &m_engine;
    Gauge *m_gauge;
    waggle::SpriteWidget *m_mascot;
    QList<Card *> m_cards;
    waggle::Spring m_needle;
    int m_readings = 0;
    int m_harvests = 0;
    bool m_busy = false;
};
