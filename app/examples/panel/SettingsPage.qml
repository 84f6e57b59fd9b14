import QtQuick
import Waggle

Rectangle {
    id: page

    required property Units units

    signal backRequested

    objectName: "settingsPage"
    color: "#15181e"

    Rectangle { anchors.right: parent.left; width: 1; height: parent.height; color: "#3a4250" }
    PanelButton { objectName: "back"; x: 20; y: 14; text: qsTr("‹ Apiary"); onClicked: page.backRequested() }
    Caption { x: 24; y: 62; text: qsTr("Settings"); font { pixelSize: 38; bold: true } }

    Column {
        x: 20
        y: 128
        width: page.width - 40
        spacing: 8

        Toggle {
            objectName: "pounds"
            width: parent.width
            text: qsTr("Pounds")
            hint: qsTr("Weigh honey in pounds, not in kilograms")
            checked: page.units.pounds
            onToggled: page.units.pounds = checked
        }

        Toggle {
            width: parent.width
            text: qsTr("Fahrenheit")
            hint: qsTr("Give temperatures in °F, not in °C")
            checked: page.units.fahrenheit
            onToggled: page.units.fahrenheit = checked
        }

        Toggle {
            objectName: "reduceMotion"
            width: parent.width
            text: qsTr("Reduce motion")
            hint: qsTr("Everything goes straight to its place")
            checked: Waggle.reducedMotion
            onToggled: Waggle.reducedMotion = checked
        }
    }
}
