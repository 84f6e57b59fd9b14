import Waggle.Private

Line {
    color: Theme.muted
    font.pixelSize: 11
}
