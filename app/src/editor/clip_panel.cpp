#include "editor/key_edits.h"
#include "editor/panels.h"
#include "time/time_spec.h"

#include <QFormLayout>
#include <QListWidget>
#include <QToolButton>

namespace waggle::app {
namespace {

class ClipPanel : public QWidget
{
public:
    explicit ClipPanel(EditSession &session) : m_document(session.document())
    {
        m_list->setObjectName("clips");
        m_length->setSuffix(" ms");
        m_length->setSingleStep(50);
        auto *buttons = new QHBoxLayout;
        buttons->setSpacing(2);
        buttons->addWidget(button(tr("Add"), [this] { insert(EditedClip::blank("clip"), tr("Add Clip")); }));
        buttons->addWidget(m_duplicate);
        buttons->addWidget(m_remove);
        auto *form = new QFormLayout(this);
        form->addRow(m_list);
        form->addRow(buttons);
        form->addRow(tr("Length"), m_length);
        form->addRow(tr("Loop"), m_loop);

        connect(m_list, &QListWidget::currentRowChanged, &m_document, &ClipDocument::setCurrent);
        // The list is filled again by the edit, which must wait until it has finished with its item.
        connect(m_list, &QListWidget::itemChanged, this, [this](const QListWidgetItem *item) {
            QMetaObject::invokeMethod(
                this, [this, row = m_list->row(item), name = item->text().trimmed()] { rename(row, name); },
                Qt::QueuedConnection);
        });
        connect(m_length, &QDoubleSpinBox::valueChanged, this, [this](double length) {
            m_document.editClip(tr("Set Length"), [&](EditedClip &clip) { setDuration(clip, length); });
        });
        connect(m_loop, &QComboBox::textActivated, this, [this](const QString &loop) {
            m_document.editClip(tr("Set Loop"), [&](EditedClip &clip) { clip.json.set("loop", {loop}); });
        });
        connect(&session, &EditSession::changed, this, &ClipPanel::refresh);
    }

private:
    QToolButton *button(const QString &text, const std::function<void()> &action)
    {
        auto *made = new QToolButton;
        made->setText(text);
        made->setObjectName(text);
        made->setFocusPolicy(Qt::TabFocus);
        made->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
        connect(made, &QToolButton::clicked, this, action);
        return made;
    }

    void insert(EditedClip clip, const QString &title)
    {
        m_document.edit(title, [&](EditedClips &file) {
            clip.name = file.unusedName(clip.name);
            file.current = std::min(file.current + 1, int(file.clips.size()));
            file.clips.insert(file.current, clip);
        });
        m_list->editItem(m_list->currentItem());
    }

    void remove()
    {
        m_document.edit(tr("Remove Clip"), [](EditedClips &file) {
            file.clips.remove(file.current);
            file.current = std::max(std::min(file.current, int(file.clips.size()) - 1), 0);
        });
    }

    void rename(int row, const QString &name)
    {
        const int other = m_document.file().indexOf(name);
        if (!name.isEmpty() && other < 0 && row < m_document.file().clips.size())
            return m_document.edit(tr("Rename Clip"),
                                   [&](EditedClips &file) { file.clips[row].name = name; });
        refresh();
        if (other != row)
            Q_EMIT m_document.refused(tr("A clip needs a name of its own"));
    }

    void refresh()
    {
        const EditedClips &file = m_document.file();
        const QSignalBlocker blocker(m_list);
        while (m_list->count() > file.clips.size())
            delete m_list->item(m_list->count() - 1);
        for (int row = 0; row < file.clips.size(); ++row) {
            QListWidgetItem *item = row < m_list->count() ? m_list->item(row) : new QListWidgetItem(m_list);
            item->setFlags(item->flags() | Qt::ItemIsEditable);
            item->setText(file.clips[row].name);
        }
        m_list->setCurrentRow(file.current);
        for (QWidget *field : std::initializer_list<QWidget *>{m_duplicate, m_remove, m_length, m_loop})
            field->setEnabled(file.clip());
        if (file.clip()) {
            showNumber(m_length, file.clip()->duration());
            m_loop->setCurrentIndex(int(file.clip()->loop()));
        }
    }

    ClipDocument &m_document;
    QListWidget *m_list = new QListWidget;
    QToolButton *m_duplicate =
        button(tr("Duplicate"), [this] { insert(*m_document.clip(), tr("Duplicate Clip")); });
    QToolButton *m_remove = button(tr("Remove"), [this] { remove(); });
    QDoubleSpinBox *m_length = createNumberField("length", 10, 3'600'000, 0);
    QComboBox *m_loop = createChoice("loop", detail::loopNames());
};

} // namespace

QWidget *createClipPanel(EditSession &session)
{
    return new ClipPanel(session);
}

} // namespace waggle::app
