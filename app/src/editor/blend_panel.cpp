#include "editor/panels.h"

#include <QCheckBox>
#include <QFormLayout>
#include <QSlider>

namespace waggle::app {
namespace {

class BlendPanel : public QWidget
{
public:
    explicit BlendPanel(EditSession &session) : m_session(session)
    {
        auto *form = new QFormLayout(this);
        addRow(*form, tr("Blend to"), m_other, m_share, "share");
        addRow(*form, tr("Layer over"), m_over, m_weight, "weight");
        form->addRow(QString(), m_additive);
        connect(m_additive, &QCheckBox::clicked, this, &BlendPanel::apply);
        connect(&session, &EditSession::changed, this, &BlendPanel::refresh);
    }

private:
    void addRow(QFormLayout &form, const QString &label, QComboBox *clip, QSlider *amount, const char *name)
    {
        amount->setObjectName(name);
        amount->setRange(0, 100);
        amount->setAccessibleName(label);
        auto *row = new QHBoxLayout;
        row->addWidget(clip, 1);
        row->addWidget(amount, 1);
        form.addRow(label, row);
        connect(clip, &QComboBox::activated, this, &BlendPanel::apply);
        connect(amount, &QSlider::valueChanged, this, &BlendPanel::apply);
    }

    void apply()
    {
        m_session.changeSettings([this](EditSession::Settings &settings) {
            settings.blend = {m_other->currentText(), m_share->value() / 100.0, m_over->currentText(),
                              m_weight->value() / 100.0, m_additive->isChecked()};
        });
    }

    void refresh()
    {
        QStringList names;
        for (const EditedClip &clip : m_session.document().file().clips)
            names << clip.name;
        if (std::exchange(m_names, names) == names)
            return;
        for (QComboBox *choice : {m_other, m_over}) {
            const QString chosen = choice->currentText();
            choice->clear();
            choice->addItems(names);
            choice->setCurrentText(chosen);
        }
        if (m_session.settings().blend.isOn())
            apply();
    }

    EditSession &m_session;
    QStringList m_names;
    QComboBox *m_other = createChoice("blendTo");
    QComboBox *m_over = createChoice("layerOver");
    QSlider *m_share = new QSlider(Qt::Horizontal);
    QSlider *m_weight = new QSlider(Qt::Horizontal);
    QCheckBox *m_additive = new QCheckBox(tr("Additive layer"));
};

} // namespace

QWidget *createBlendPanel(EditSession &session)
{
    return new BlendPanel(session);
}

} // namespace waggle::app
