#pragma once

#include "editor/edit_session.h"

#include <QComboBox>
#include <QDoubleSpinBox>

// The side panels of the editor. Each follows the session, and has an objectName for each of its fields.

namespace waggle::app {

/// The clips of the file, and the length and loop of the current one.
QWidget *createClipPanel(EditSession &session);
QWidget *createPartTree(EditSession &session);
/// The values of the selected part at the playhead.
QWidget *createPosePanel(EditSession &session);
/// The selected keys or event.
QWidget *createKeyPanel(EditSession &session);
/// Sliders that mix the current clip with others.
QWidget *createBlendPanel(EditSession &session);

/// A field that reports a number once it has been typed whole.
inline QDoubleSpinBox *createNumberField(const QString &name, double least, double most, int decimals)
{
    auto *field = new QDoubleSpinBox;
    field->setObjectName(name);
    field->setRange(least, most);
    field->setDecimals(decimals);
    field->setKeyboardTracking(false);
    field->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    return field;
}

/// Shows a value without reporting it as the user's.
inline void showNumber(QDoubleSpinBox *field, double value)
{
    const QSignalBlocker blocker(field);
    field->setValue(value);
}

/// A list of choices whose long entries do not widen its panel.
inline QComboBox *createChoice(const QString &name, const QStringList &choices = {})
{
    auto *choice = new QComboBox;
    choice->setObjectName(name);
    choice->addItems(choices);
    choice->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    choice->setInsertPolicy(QComboBox::NoInsert);
    return choice;
}

} // namespace waggle::app
