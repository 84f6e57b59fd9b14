#pragma once

#include "script/vault.h"

#include <waggle/clip/clip_library.h>

#include <QtQml/qqmlregistration.h>

namespace waggle::qml {

/// `Engine.clips`
class ScriptClips : public QObject
{
    Q_OBJECT
    QML_ANONYMOUS

public:
    ScriptClips(std::shared_ptr<ClipLibrary> library, const Ref<Bridge> &bridge, QObject *parent);
    ~ScriptClips() override;

    /// These two throw, and change nothing, if a definition is bad.
    Q_INVOKABLE QJSValue define(const QString &name, const QJSValue &spec);
    /// Returns the names of the file's clips.
    Q_INVOKABLE QStringList load(const QString &source);
    /// Writes the clips of these names, by default all. It throws, and changes nothing, if it cannot.
    Q_INVOKABLE void save(const QString &file, const QJSValue &names = {});

    Q_INVOKABLE QJSValue get(const QString &name) { return describe(m_library->get(name)); }
    Q_INVOKABLE bool has(const QString &name) const { return m_library->has(name); }
    Q_INVOKABLE QStringList list() const { return m_library->list(); }
    Q_INVOKABLE bool remove(const QString &name);
    Q_INVOKABLE QJSValue clear();

    Result<Clip> tryDefine(const QString &name, const QJSValue &spec, Location where);
    /// The script object for a clip, which is the same one each time.
    QJSValue describe(const Clip &clip);

private:
    std::shared_ptr<ClipLibrary> m_library;
    Ref<Vault> m_vault;
    QHash<QString, std::pair<Clip, QJSValue>> m_descriptions;
};

} // namespace waggle::qml
