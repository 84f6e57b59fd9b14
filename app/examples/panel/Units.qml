import QtQuick

// Writes measures in the units that the settings ask for.
QtObject {
    property bool pounds: false
    property bool fahrenheit: false

    function weight(kilograms: real): string {
        return pounds ? qsTr("%1 lb").arg((kilograms * 2.20462).toFixed(1)) : qsTr("%1 kg").arg(kilograms.toFixed(1));
    }

    function temperature(celsius: real): string {
        return fahrenheit ? qsTr("%1 °F").arg((celsius * 1.8 + 32).toFixed(1)) : qsTr("%1 °C").arg(celsius.toFixed(1));
    }
}
