#include "editor/clip_document.h"

#include "core/warn_once.h"
#include "core/warning_mute.h"
#include "import/clip_file.h"

#include <QFileInfo>

namespace waggle::app {
namespace {

/// It reads one byte past the readers' limit at most, so that they refuse a file that is too large.
Result<QByteArray> bytesOf(const QString &path)
{
    QFile file(path);
    if (!QFileInfo(path).isFile() || !file.open(QIODevice::ReadOnly))
        return Error{.file = path, .cause = file.exists() ? "cannot be read" : "no such file"};
    return file.read(std::min(file.size(), detail::limits::textBytes.most + 1));
}

} // namespace

class ClipDocument::Step : public QUndoCommand
{
public:
    Step(ClipDocument &document, const QString &title, EditedClips before, EditedClips after)
        : QUndoCommand(title), m_document(document), m_before(std::move(before)), m_after(std::move(after))
    {}

    void undo() override { show(m_before); }
    void redo() override { show(m_after); }

private:
    void show(const EditedClips &file)
    {
        m_document.m_drag.reset();
        m_document.show(file);
    }

    ClipDocument &m_document;
    EditedClips m_before, m_after;
};

ClipDocument::ClipDocument()
{
    connect(&m_watcher, &FileWatcher::saved, this, [this] {
        if (hasChangedOnDisk())
            Q_EMIT changedOnDisk();
    });
}

ClipDocument::~ClipDocument()
{
    m_undo.disconnect(); // It sends signals as it is destroyed.
}

Result<ClipDocument::Version> ClipDocument::read(const QString &path) const
{
    const Result<QByteArray> text = bytesOf(path);
    if (!text)
        return text.error();
    const detail::WarnOnce once(m_warnings);
    return detail::attempt(path, [&] {
        const Spec values = detail::parseClipText(*text);
        detail::readClips(values, {});
        return Version{EditedClips::of(values), *text};
    });
}

std::optional<Error> ClipDocument::open(const QString &path)
{
    const Version blank{{.clips = {EditedClip::blank("idle")}}, {}};
    const Result<Version> version = QFileInfo::exists(path) ? read(path) : blank;
    if (!version)
        return version.error();
    m_path = path;
    m_opened = *version;
    m_onDisk = version->text;
    m_watcher.watch({path});
    m_drag.reset();
    m_undo.clear();
    show(version->file);
    return std::nullopt;
}

void ClipDocument::show(const EditedClips &file)
{
    m_file = file;
    Q_EMIT changed();
}

void ClipDocument::edit(const QString &title, const Change &change)
{
    EditedClips after = m_drag ? m_drag->before : m_file;
    change(after);
    if (after.clip()) {
        const detail::WarningMute mute; // Those of the file were given when it was read.
        if (const Result<Clip> clip = after.read(*after.clip()); !clip) {
            Q_EMIT changed(); // A field that was typed in shows the value that stays.
            Q_EMIT refused(clip.error().message());
            return;
        }
    }
    if (m_drag)
        m_drag->title = title;
    if (m_drag || after == m_file)
        show(after);
    else
        m_undo.push(new Step(*this, title, m_file, after));
}

void ClipDocument::editClip(const QString &title, const ClipChange &change)
{
    if (clip())
        edit(title, [&](EditedClips &file) { change(file.clips[file.current]); });
}

void ClipDocument::select(const ClipChange &change)
{
    if (!clip())
        return;
    change(m_file.clips[m_file.current]);
    Q_EMIT changed();
}

void ClipDocument::setCurrent(int index)
{
    if (index >= 0 && index < m_file.clips.size() && std::exchange(m_file.current, index) != index)
        Q_EMIT changed();
}

void ClipDocument::endDrag()
{
    if (const std::optional<Drag> drag = std::exchange(m_drag, std::nullopt); drag && drag->before != m_file)
        m_undo.push(new Step(*this, drag->title, drag->before, m_file));
}

void ClipDocument::cancelDrag()
{
    if (const std::optional<Drag> drag = std::exchange(m_drag, std::nullopt))
        show(drag->before);
}

bool ClipDocument::hasChangedOnDisk() const
{
    const Result<QByteArray> text = bytesOf(m_path);
    return text && *text != m_onDisk;
}

QByteArray ClipDocument::text() const
{
    if (m_file == m_opened.file && !m_opened.text.isEmpty())
        return m_opened.text;
    QByteArray text = detail::clipText(m_file.toSpec());
    // Other line ends would make every line differ.
    return m_opened.text.contains("\r\n") ? text.replace('\n', "\r\n") : text;
}

std::optional<Error> ClipDocument::save(const QString &path)
{
    endDrag();
    const Result<QByteArray> written = detail::attempt(path, [&] {
        QByteArray bytes = text();
        detail::replaceFile(path, bytes);
        return bytes;
    });
    if (!written)
        return written.error();
    m_path = path;
    m_onDisk = *written;
    m_watcher.watch({path});
    m_undo.setClean();
    return std::nullopt;
}

std::optional<Error> ClipDocument::reload()
{
    const Result<Version> version = read(m_path);
    if (!version)
        return version.error();
    endDrag();
    m_opened = *version;
    m_onDisk = version->text;
    EditedClips after = version->file;
    after.current = clip() ? std::max(after.indexOf(clip()->name), 0) : 0;
    if (after != m_file)
        m_undo.push(new Step(*this, tr("Reload"), m_file, after));
    m_undo.setClean();
    return std::nullopt;
}

} // namespace waggle::app
