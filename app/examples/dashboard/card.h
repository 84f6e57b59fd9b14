#pragma once

#include <QWidget>

class QLabel;

/// A rounded panel with a title, and either a figure or a widget under it.
class Card : public QWidget
{
    Q_OBJECT
    Q_PROPERTY(QColor color READ color WRITE setColor)
    Q_PROPERTY(int figure READ figure WRITE setFigure)

public:
    explicit Card(const QString &title, QWidget *content = nullptr);

    QColor color() const { return m_color; }
    void setColor(const QColor &color);
    int figure() const { return m_figure; }
    void setFigure(int figure);

    static constexpr QColor restingColor{0x2b, 0x27, 0x33};

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    QLabel *m_label = nullptr;
    QColor m_color = restingColor;
    int m_figure = 0;
};
