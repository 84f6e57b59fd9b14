pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Waggle.Private

Scroller {
    id: view

    required property InspectorSession session

    GridLayout {
        columns: view.width >= 700 ? 6 : 3
        columnSpacing: 6
        rowSpacing: 6

        Repeater {
            model: view.session.transport.figures

            Rectangle {
                id: figure

                required property string name
                required property string value

                Layout.fillWidth: true
                implicitHeight: 46
                radius: Theme.radius
                color: Theme.raised

                Line { x: 9; y: 5; width: figure.width - 18; text: figure.value; font.pixelSize: 16 }
                Note { x: 9; y: 27; width: figure.width - 12; text: figure.name }
            }
        }
    }

    Heading { text: "Frame time" }

    Plot {
        Layout.fillWidth: true
        values: view.session.transport.frameTimes
        guides: [0]
        caption: "ms without drawing, last 120 frames"
    }

    Repeater {
        model: view.session.transport.stages

        RowLayout {
            id: stage

            required property string name
            required property string value
            required property real share

            spacing: Theme.gap

            Line { Layout.preferredWidth: 62; text: stage.name }
            Meter { Layout.fillWidth: true; share: stage.share; tint: Theme.blue }
            Note { Layout.preferredWidth: 68; text: stage.value; horizontalAlignment: Text.AlignRight }
        }
    }

    Heading { text: "What needs frames · " + view.session.transport.status }

    Repeater {
        model: view.session.transport.activities

        ColumnLayout {
            id: activity

            required property string what
            required property string note

            spacing: 1

            Line { Layout.fillWidth: true; text: activity.what }
            Note { Layout.fillWidth: true; text: activity.note }
        }
    }

    Note {
        visible: view.session.transport.moreActivities || view.session.transport.activities.count === 0
        text: view.session.transport.moreActivities ? "These are the first few." : "Nothing does."
    }
}
