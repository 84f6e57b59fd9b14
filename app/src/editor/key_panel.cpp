#include "core/diagnostics.h"
#include "editor/ease_curve.h"
#include "editor/key_edits.h"
#include "editor/panels.h"
#include "import/clip_file.h"

#include <QFormLayout>
#include <QLineEdit>

namespace waggle::app {
namespace {

/// What is typed is JSON, or else a plain text.
Spec typedValue(const QString &text)
{
    const Result<Spec> value = detail::attempt({}, [&] { return detail::parseClipText(text.toUtf8()); });
    return value ? *value : text.isEmpty() ? Spec() : Spec{text};
}

class KeyPanel : public QWidget
{
public:
    explicit KeyPanel(EditSession &session) : m_session(session), m_document(session.document())
    {
        m_name->setObjectName("eventName");
        m_value->setObjectName("value");
        m_time->setSuffix(" ms");
        m_ease->setEditable(true);
        m_form->addRow(tr("Time"), m_time);
        m_form->addRow(tr("Name"), m_name);
        m_form->addRow(tr("Value"), m_value);
        m_form->addRow(tr("Ease"), m_ease);
        m_form->addRow(m_curve);

        connect(m_time, &QDoubleSpinBox::valueChanged, this, &KeyPanel::moveTo);
        onTyped(m_name,
                [this](const QString &name) { setMember(tr("Rename Event"), "name", {name.trimmed()}); });
        onTyped(m_value, [this](const QString &text) { setValue(text); });
        onTyped(m_ease->lineEdit(), [this](const QString &name) { setEase(name); });
        connect(m_ease, &QComboBox::textActivated, this, &KeyPanel::setEase);
        connect(m_curve, &EaseCurve::dragBegan, &m_document, &ClipDocument::beginDrag);
        connect(m_curve, &EaseCurve::dragged, this, &KeyPanel::setEase);
        connect(m_curve, &EaseCurve::dragEnded, &m_document, &ClipDocument::endDrag);
        connect(&session, &EditSession::changed, this, &KeyPanel::refresh);
        connect(&session, &EditSession::eventAdded, this, [this] {
            m_name->setFocus();
            m_name->selectAll();
        });
    }

private:
    void onTyped(QLineEdit *field, const std::function<void(const QString &)> &take)
    {
        connect(field, &QLineEdit::editingFinished, this, [field, take] {
            if (!field->isModified())
                return;
            field->setModified(false);
            take(field->text());
        });
    }

    /// The track of the first selected key, if the selection has any keys.
    const EditedTrack *track() const
    {
        const auto key = std::ranges::find_if(m_selection, [](MarkPlace place) { return place.row >= 0; });
        return key == m_selection.end() ? nullptr : &m_session.clip()->tracks[key->row];
    }

    /// What one unit of the selected track's values shows as. It is not 1 only for a node's angle.
    double unit() const
    {
        const int part = m_selection.isEmpty() ? -1 : m_session.partOfRow(m_selection.first().row);
        QObject *object = part < 0 ? nullptr : m_session.parts()[part].object.data();
        if (!object || !isSameProperty(*object, track()->property(), PoseNames::of(*object).angle))
            return 1;
        return PoseNames::of(*object).degreesPerUnit;
    }

    void moveTo(double time)
    {
        m_document.editClip(tr("Move Keys"), [time](EditedClip &clip) {
            const auto [first, last] = selectedTimes(clip).value_or(std::pair(time, time));
            const double shift = std::min(time - first, clip.duration() - last);
            retimeSelection(clip, [shift](double old) { return old + shift; });
        });
    }

    void setMember(const QString &title, const QString &name, const Spec &value)
    {
        m_document.editClip(title, [&](EditedClip &clip) {
            for (const auto [row, index] : selectionIn(clip)) {
                JsonObject &json = clip.marksOf(row)[index].json;
                value == Spec() && row == EditedClip::eventRow ? json.remove(name) : json.set(name, value);
            }
        });
    }

    void setValue(const QString &text)
    {
        Spec value = typedValue(text.trimmed().remove(u'°'));
        if (auto *number = std::get_if<double>(&value.value); number && unit() != 1)
            *number = std::round(*number / unit() * 1e4) / 1e4;
        setMember(tr("Set Value"), track() ? "v" : "data", value);
    }

    void setEase(const QString &name)
    {
        if (Ease(name).isValid())
            return m_document.editClip(tr("Set Ease"),
                                       [&](EditedClip &clip) { easeSelection(clip, name.trimmed()); });
        refresh();
        Q_EMIT m_document.refused(detail::unknownName("ease", name, Ease::names()));
    }

    void refresh()
    {
        const EditedClip *clip = m_session.clip();
        m_selection = clip ? selectionIn(*clip) : QList<MarkPlace>();
        const bool isOneRow = !m_selection.isEmpty() && m_selection.first().row == m_selection.last().row;
        const bool isEvent = isOneRow && !track();
        const bool eases = track() && !track()->holds();
        setEnabled(!m_selection.isEmpty());
        m_value->setEnabled(isOneRow);
        m_value->setPlaceholderText(isEvent ? tr("data, as JSON") : QString());
        m_form->setRowVisible(m_name, isEvent);
        m_form->setRowVisible(m_ease, !isEvent);
        m_ease->setEnabled(eases);
        m_curve->setEnabled(eases);

        const Mark mark =
            isOneRow ? clip->marksOf(m_selection.first().row)[m_selection.first().index] : Mark();
        const Spec value = mark.json.value(isEvent ? u"data" : u"v");
        const auto *number = std::get_if<double>(&value.value);
        m_name->setText(mark.json.get<QString>(u"name"));
        m_value->setText(value == Spec() ? QString()
                         : number && unit() != 1
                             ? QString::number(std::round(*number * unit() * 10) / 10) + u'°'
                             : detail::jsonLine(value));
        showNumber(m_time, clip ? selectedTimes(*clip).value_or(std::pair(0.0, 0.0)).first : 0);
        const MarkPlace last = eases ? m_selection.last() : MarkPlace();
        const QString ease = eases ? clip->tracks[last.row].easeTo(last.index) : QString();
        m_ease->setEditText(ease);
        m_curve->setEase(eases ? ease : "linear");
    }

    EditSession &m_session;
    ClipDocument &m_document;
    QList<MarkPlace> m_selection;
    QFormLayout *m_form = new QFormLayout(this);
    QDoubleSpinBox *m_time = createNumberField("time", 0, 3'600'000, 0);
    QLineEdit *m_name = new QLineEdit;
    QLineEdit *m_value = new QLineEdit;
    QComboBox *m_ease = createChoice("ease", Ease::names());
    EaseCurve *m_curve = new EaseCurve;
};

} // namespace

QWidget *createKeyPanel(EditSession &session)
{
    return new KeyPanel(session);
}

} // namespace waggle::app
