pragma ComponentBehavior: Bound
import QtQuick
import Waggle

// Hearts, baskets and the hive's store. All of it is on unscaled time, so it lives through a pause.
Item {
    id: hud

    required property Bee bee
    required property Hive hive
    property bool shown: true

    signal pauseRequested

    function say(message: string) { toast.show(message); }

    function greet() {
        if (shown)
            say(qsTr("Bring %1 grains of pollen to the hive").arg(hive.goal));
    }

    onShownChanged: greet()
    Component.onCompleted: greet()

    Item {
        x: 12
        width: hud.width - 24

        Spring on y { to: hud.shown ? 12 : -80; response: 0.5; bounce: 0.4; unscaled: true }

        Plate {
            Repeater {
                model: 3

                Icon {
                    id: heart

                    required property int index
                    readonly property bool beating: index < hud.bee.health
                    property real beat

                    objectName: "heart"
                    animation: beating ? "heart" : "heartEmpty"
                    scale: beating ? beat : 0.8

                    Spring on rotation { to: heart.beating ? 0 : 20; bounce: 0.7; unscaled: true }
                    Tween on beat {
                        from: 1; to: 1.16; delay: 0.12 * heart.index; duration: 0.45; ease: "sineInOut"
                        repeat: Infinity; yoyo: true; unscaled: true
                        timeScale: hud.bee.health === 1 ? 2.5 : 1
                    }
                }
            }

            Item { width: 8; height: 1 }

            Repeater {
                model: hud.bee.capacity

                Icon {
                    id: basket

                    required property int index
                    readonly property bool filled: index < hud.bee.pollen

                    animation: "pollen"
                    opacity: filled ? 1 : 0.4

                    Spring on scale { to: basket.filled ? 1.5 : 0.9; response: 0.35; bounce: 0.6; unscaled: true }
                }
            }
        }

        Plate {
            anchors.right: parent.right
            spacing: 10

            SpriteItem { source: "qrc:/hive.aseprite"; animation: "idle"; width: 32; height: 32; smooth: true }

            HudBar {
                anchors.verticalCenter: parent.verticalCenter
                width: Math.min(hud.width - 440, 110)
                value: hud.hive.stored
                maximum: hud.hive.goal
                fillColor: "#ffc533"
                color: "#4d2d3f"
            }

            HudCounter {
                anchors.verticalCenter: parent.verticalCenter
                value: Math.min(hud.hive.stored, hud.hive.goal)
                suffix: "/" + hud.hive.goal
                font.pixelSize: 18
                color: "#fff5d1"
            }

            MouseArea {
                objectName: "pause"
                width: 28
                height: 32
                hoverEnabled: true
                opacity: containsMouse ? 1 : 0.6
                Accessible.role: Accessible.Button
                Accessible.name: qsTr("Pause")
                onClicked: hud.pauseRequested()

                Rectangle { x: 7; y: 8; width: 5; height: 16; color: "#fff5d1" }
                Rectangle { x: 16; y: 8; width: 5; height: 16; color: "#fff5d1" }
            }
        }
    }

    HudToast {
        id: toast

        anchors { horizontalCenter: parent.horizontalCenter; bottom: parent.bottom; bottomMargin: 24 }
        color: "#e02b1b2e"
    }

    component Icon: SpriteItem {
        source: "qrc:/effects.aseprite"
        width: 32
        height: 32
        unscaled: true
    }

    component Plate: Rectangle {
        default property alias contents: row.data
        property alias spacing: row.spacing

        width: row.width + 20
        height: 44
        radius: 12
        color: "#d02b1b2e"

        Row { id: row; anchors.centerIn: parent }
    }
}
