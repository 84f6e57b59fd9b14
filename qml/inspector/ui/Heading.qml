import QtQuick
import Waggle.Private

Line {
    color: Theme.muted
    topPadding: 4
    font { pixelSize: 10; bold: true; capitalization: Font.AllUppercase; letterSpacing: 0.8 }
}
