import QtQuick
import Waggle

Inspector {}
