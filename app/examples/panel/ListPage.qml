pragma ComponentBehavior: Bound
import QtQuick
import Waggle

// All the hives: add one, remove one, drag one to another place, or sort them.
Item {
    id: page

    required property ListModel hives
    required property Units units
    // From 0 to 1. The page fades by this and not by its opacity, so that a badge in flight stays solid.
    property real presence: 1
    readonly property real rowHeight: 76

    signal addRequested
    signal removeRequested(index: int)
    signal openRequested(index: int)
    signal settingsRequested

    function totalHoney(count: int): real {
        let total = 0;
        for (let i = 0; i < count; ++i)
            total += hives.get(i).honey;
        return total;
    }

    function sortByHoney() {
        for (let place = 0; place < hives.count; ++place) {
            let best = place;
            for (let i = place + 1; i < hives.count; ++i)
                best = hives.get(i).honey > hives.get(best).honey ? i : best;
            hives.move(best, place, 1);
        }
    }

    Fling {
        id: scroller

        objectName: "scroller"
        anchors.fill: parent
        vertical: true
        limit: Math.max(0, header.fullHeight + list.count * page.rowHeight + 12 - height)
        wheelStep: page.rowHeight

        ListView {
            id: list

            objectName: "list"
            x: 20
            y: header.fullHeight - scroller.position
            width: parent.width - 40
            height: (page.hives.count + 2) * page.rowHeight
            interactive: false
            currentIndex: -1
            model: page.hives

            delegate: HiveRow {
                id: row

                width: list.width
                height: page.rowHeight
                units: page.units
                presence: page.presence
                onClicked: page.openRequested(row.index)
                onRemoveRequested: page.removeRequested(row.index)
                onDraggedTo: place => {
                    const to = Math.max(0, Math.min(Math.round(place / page.rowHeight), list.count - 1));
                    page.hives.move(row.index, to, 1);
                }
            }

            add: Transition {
                WaggleAnimation { property: "opacity"; from: 0; to: 1 }
                WaggleSpring { property: "scale"; from: 0.8; to: 1; bounce: 0.3 }
            }
            remove: Transition {
                WaggleAnimation { property: "x"; to: list.width / 2; ease: "quadIn" }
                WaggleAnimation { property: "opacity"; to: 0 }
            }
            move: makeRoom
            displaced: makeRoom
        }
    }

    // A view runs one transition on a row at a time, so this also finishes an `add` that it interrupts.
    Transition {
        id: makeRoom

        WaggleSpring { property: "y"; bounce: 0.15 }
        WaggleAnimation { properties: "opacity,scale"; to: 1 }
    }

    // Stands in for the time that a real panel would wait for its sensors.
    SequentialAnimation { id: reading; WaggleAnimation { duration: 2400 } }

    ListHeader {
        id: header

        width: parent.width
        opacity: page.presence
        scrolled: scroller.position
        reading: reading.running
        summary: qsTr("Hives: %1 · Honey: %2").arg(list.count).arg(page.units.weight(page.totalHoney(list.count)))

        PanelButton { objectName: "settings"; text: qsTr("Settings"); onClicked: page.settingsRequested() }
        PanelButton { objectName: "sort"; text: qsTr("Sort"); onClicked: page.sortByHoney() }

        PanelButton {
            objectName: "add"
            text: qsTr("Add hive")
            fill: "#ffc533"
            ink: "#2b2108"
            onClicked: {
                scroller.moveTo(0);
                page.addRequested();
                reading.restart();
            }
        }
    }
}
