import QtQuick

Text {
    property bool muted: false

    color: muted ? "#929bab" : "#f1f3f7"
    elide: Text.ElideRight
    textFormat: Text.PlainText
    font.pixelSize: muted ? 13 : 16
}
