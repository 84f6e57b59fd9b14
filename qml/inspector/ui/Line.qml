import QtQuick
import Waggle.Private

// All text in the inspector is one of these, because a name must never be read as markup.
Text {
    color: Theme.text
    font.pixelSize: 12
    textFormat: Text.PlainText
    elide: Text.ElideRight
    verticalAlignment: Text.AlignVCenter
}
