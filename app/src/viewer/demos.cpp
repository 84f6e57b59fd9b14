#include "viewer/demos.h"

#include <QObject>

namespace waggle::app {

QList<Demo> demos()
{
    return {
        {QObject::tr("&Game"), ":/WaggleProgram/demo/game/Game.qml",
         QObject::tr("Arrows, WASD or click: fly · Space or right click: sting · Click a wasp: chase it · "
                     "Esc: pause")},
        {QObject::tr("&Eases"), ":/WaggleProgram/demo/eases/EaseGallery.qml",
         QObject::tr("Each name is a value for ease, in a tween or a clip · Wheel or arrows: scroll")},
        {QObject::tr("&Swarm"), ":/WaggleProgram/demo/swarm/Swarm.qml",
         QObject::tr("Each bee is a node with its own sprite and tween · Slider, Left or Right: how many")},
        {QObject::tr("&Card Table"), ":/WaggleProgram/examples/cards/CardTable.qml",
         QObject::tr("Click a card, or drag it to the middle · The highest takes the trick · Deal again at "
                     "any moment")},
        {QObject::tr("C&ontrols Page"), ":/WaggleProgram/examples/controls/ControlsPage.qml",
         QObject::tr("Click the mascot, or a place in either world · Each world pauses by itself")},
        {QObject::tr("&Panel"), ":/WaggleProgram/examples/panel/Panel.qml",
         QObject::tr("Tap a hive · Fling the list or the charts · Drag a row by its grip · Try it at 0.1× in "
                     "the inspector")},
    };
}

} // namespace waggle::app
