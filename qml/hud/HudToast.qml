import QtQuick
import Waggle

// A short message that springs in and fades away. Messages wait their turn. It runs on unscaled time.
Rectangle {
    id: toast

    // Seconds for which each message stays.
    property real duration: 2
    property color textColor: "#fff3d6"
    property alias font: label.font
    readonly property string text: label.text
    readonly property bool showing: queue.showing

    // Does nothing if this message is showing or waiting already.
    function show(message: string) {
        if (queue.waiting.includes(message) || (queue.showing && label.text === message))
            return;
        queue.waiting.push(message);
        if (!stay.running && !fade.running)
            queue.next();
    }

    function clear() {
        queue.waiting = [];
        stay.cancel();
        queue.showing = false;
    }

    implicitWidth: label.implicitWidth + 36
    implicitHeight: label.implicitHeight + 18
    radius: height / 2
    color: "#e02a1e14"
    visible: opacity > 0

    Tween on opacity {
        id: fade

        to: queue.showing ? 1 : 0
        duration: 0.2
        unscaled: true
        onCompleted: if (!queue.showing) queue.next()
    }

    Spring on scale { to: queue.showing ? 1 : 0.8; response: 0.3; bounce: 0.45; unscaled: true }

    QtObject {
        id: queue

        property var waiting: []
        property bool showing: false
        property real stayed

        function next() {
            if (waiting.length === 0)
                return;
            label.text = waiting.shift();
            showing = true;
            stay.start();
        }
    }

    // A wait, which must last under reduced motion too: the message has to be read.
    Tween {
        id: stay

        target: queue
        to: ({ stayed: 1 })
        delay: toast.duration
        duration: 0
        unscaled: true
        essential: true
        onCompleted: queue.showing = false
    }

    Text {
        id: label

        anchors.centerIn: parent
        textFormat: Text.PlainText
        color: toast.textColor
        font.bold: true
        font.pixelSize: 16
    }
}
