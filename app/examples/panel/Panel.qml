pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Controls.Basic
import Waggle

// A beekeeper's touch panel. All of its motion runs on the engine's clock, so the inspector can pause, slow
// and step it.
Rectangle {
    id: panel

    readonly property list<string> names: ["Clover", "Heather", "Linden", "Acacia", "Thyme", "Chestnut", "Borage",
                                           "Lavender", "Willow", "Bramble", "Sage", "Hawthorn", "Ivy", "Mallow"]
    readonly property list<string> tints: ["#3f8f6b", "#8c62b5", "#c98a2b", "#3d85b8", "#bd5b68", "#7d9441", "#5d6cc4"]
    property int nextHive: 0

    function addHive(index: int) {
        const serial = nextHive++;
        const round = Math.floor(serial / names.length);
        hiveModel.insert(index, {
            serial: serial,
            name: names[serial % names.length] + (round > 0 ? " " + (round + 1) : ""),
            tint: tints[serial % tints.length],
            honey: 6 + serial * 73 % 29 + serial % 7 / 10,
            warmth: 33.8 + serial * 7 % 17 / 10
        });
    }

    width: 800
    height: 560
    color: "#15181e"
    clip: true
    Component.onCompleted: {
        while (hiveModel.count < 8)
            addHive(hiveModel.count);
    }

    ListModel { id: hiveModel }
    Units { id: chosenUnits }

    StackView {
        id: pages

        objectName: "pages"
        anchors.fill: parent

        initialItem: ListPage {
            hives: hiveModel
            units: chosenUnits
            onAddRequested: panel.addHive(0)
            onRemoveRequested: index => question.ask(index, hiveModel.get(index).name)
            onOpenRequested: index => {
                const { serial, name, tint, honey, warmth } = hiveModel.get(index);
                pages.push(hivePage, { serial, name, tint, honey, warmth }, StackView.ReplaceTransition);
            }
            onSettingsRequested: pages.push(settingsPage)
        }

        // The settings slide over the list.
        pushEnter: Transition { WaggleSpring { property: "x"; from: pages.width; to: 0; response: 0.3 } }
        pushExit: Transition { WaggleSpring { property: "x"; to: -pages.width / 4; response: 0.3 } }
        popEnter: Transition { WaggleSpring { property: "x"; from: -pages.width / 4; to: 0; response: 0.3 } }
        popExit: Transition { WaggleSpring { property: "x"; to: pages.width; response: 0.3 } }

        // A hive's page takes the list's place, while its badge flies from one to the other.
        replaceEnter: Transition { WaggleAnimation { property: "presence"; from: 0; to: 1; duration: 300; ease: "quadIn" } }
        replaceExit: Transition { WaggleAnimation { property: "presence"; to: 0; duration: 150 } }
    }

    Component {
        id: hivePage

        HivePage { units: chosenUnits; onBackRequested: pages.pop(StackView.ReplaceTransition) }
    }

    Component {
        id: settingsPage

        SettingsPage { units: chosenUnits; onBackRequested: pages.pop() }
    }

    RemovePopup { id: question; onConfirmed: index => hiveModel.remove(index) }
}
