#include "card.h"

#include <QBoxLayout>
#include <QLabel>
#include <QLocale>
#include <QPainter>

Card::Card(const QString &title, QWidget *content)
{
    auto *heading = new QLabel(title);
    heading->setTextFormat(Qt::PlainText);
    heading->setForegroundRole(QPalette::PlaceholderText);
    if (!content) {
        content = m_label = new QLabel("0");
        QFont large = font();
        large.setPixelSize(30);
        large.setBold(true);
        m_label->setFont(large);
    }
    auto *column = new QVBoxLayout(this);
    column->setContentsMargins(18, 14, 18, 14);
    column->addWidget(heading);
    column->addWidget(content, 1);
}

void Card::setColor(const QColor &color)
{
    m_color = color;
    update();
}

void Card::setFigure(int figure)
{
    m_figure = figure;
    if (m_label)
        m_label->setText(QLocale().toString(figure));
}

void Card::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(m_color);
    painter.drawRoundedRect(rect(), 12, 12);
}
