#include "viewer/welcome_page.h"

#include <QBoxLayout>
#include <QLabel>

namespace waggle::app {

WelcomePage::WelcomePage()
{
    const QPixmap art(":/viewer/logo.png");
    auto *logo = new QLabel;
    logo->setPixmap(art.scaled(art.size() * 3));
    auto *invitation =
        new QLabel(tr("Drop a file here, or press %1")
                       .arg(QKeySequence(QKeySequence::Open).toString(QKeySequence::NativeText)));
    auto *formats = new QLabel(tr("Aseprite files, texture atlases, Tiled maps and clip files"));
    formats->setEnabled(false);

    auto *column = new QVBoxLayout(this);
    column->setSpacing(12);
    column->addStretch();
    for (QLabel *label : {logo, invitation, formats})
        column->addWidget(label, 0, Qt::AlignHCenter);
    column->addStretch();
}

} // namespace waggle::app
