#pragma once

#include "editor/edited_clips.h"
#include "viewer/file_watcher.h"

#include <QUndoStack>

namespace waggle::app {

/// A clip file that is being edited: its contents, their undo stack, and what is on the disk.
class ClipDocument : public QObject
{
    Q_OBJECT

public:
    using Change = std::function<void(EditedClips &)>;
    using ClipChange = std::function<void(EditedClip &)>;

    ClipDocument();
    ~ClipDocument() override;

    /// A file that does not exist is a new one, with one empty clip. After an error nothing has changed.
    std::optional<Error> open(const QString &path);
    QString path() const { return m_path; }
    const EditedClips &file() const { return m_file; }
    /// Null if the file has no clips.
    const EditedClip *clip() const { return m_file.clip(); }
    QUndoStack &undoStack() { return m_undo; }
    /// Waggle's warnings about these clips. Each is given once.
    const std::shared_ptr<QSet<QString>> &warnings() const { return m_warnings; }

    /// One step that can be undone. A change that would keep the file from loading is refused.
    void edit(const QString &title, const Change &change);
    /// The same for the current clip, if there is one.
    void editClip(const QString &title, const ClipChange &change);
    /// These two change what is not saved, so they are no steps.
    void select(const ClipChange &change);
    void setCurrent(int index);

    /// Until the drag ends, each edit replaces the one before it, and together they are one step.
    void beginDrag() { m_drag = {m_file, {}}; }
    bool isDragging() const { return m_drag.has_value(); }
    void endDrag();
    void cancelDrag();

    bool isModified() const { return !m_undo.isClean(); }
    /// Whether the file on the disk is not the one that was last loaded or saved.
    bool hasChangedOnDisk() const;
    /// A file that is as it was opened is written back byte for byte.
    QByteArray text() const;
    std::optional<Error> save(const QString &path);
    /// Takes what is on the disk, as a step that can be undone.
    std::optional<Error> reload();

Q_SIGNALS:
    void changed();
    void refused(const QString &why);
    void changedOnDisk();

private:
    class Step;
    struct Version {
        EditedClips file;
        QByteArray text;
    };
    struct Drag {
        EditedClips before;
        QString title;
    };

    Result<Version> read(const QString &path) const;
    void show(const EditedClips &file);

    QString m_path;
    EditedClips m_file;
    Version m_opened;
    QByteArray m_onDisk;
    std::optional<Drag> m_drag;
    std::shared_ptr<QSet<QString>> m_warnings = std::make_shared<QSet<QString>>();
    FileWatcher m_watcher;
    QUndoStack m_undo;
};

} // namespace waggle::app
