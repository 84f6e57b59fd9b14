import QtQuick
import Waggle.Private

// Says why its parent is empty.
Line {
    anchors { fill: parent; margins: 2 * Theme.margin }
    color: Theme.faint
    horizontalAlignment: Text.AlignHCenter
    wrapMode: Text.Wrap
}
