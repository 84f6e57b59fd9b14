#include "viewer/theme.h"

#include <QApplication>
#include <QIcon>
#include <QPalette>

namespace waggle::app::theme {

void apply()
{
    const QColor text(0xe4, 0xe6, 0xeb);
    QPalette palette(QColor(0x33, 0x35, 0x3d), QColor(0x28, 0x2a, 0x30));
    palette.setColor(QPalette::Base, QColor(0x20, 0x22, 0x27));
    for (const QPalette::ColorRole role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText}) {
        palette.setColor(role, text);
        palette.setColor(QPalette::Disabled, role, muted);
    }
    palette.setColor(QPalette::Highlight, QColor(0x5a, 0x49, 0x22));
    palette.setColor(QPalette::HighlightedText, Qt::white);

    QApplication::setStyle("Fusion");
    QApplication::setPalette(palette);
    QApplication::setWindowIcon(QIcon(":/icon.png"));
}

} // namespace waggle::app::theme
