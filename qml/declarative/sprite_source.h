#pragma once

#include "script/script_sprite.h"

#include <QUrl>

namespace waggle::qml {

/// The properties that Sprite2D and SpriteItem share: a sprite, and the file that its sheet comes from.
class SpriteSource : public QObject
{
    Q_OBJECT

public:
    enum Status { Null, Ready, Error };

    /// `owner` is the declared object, for relative URLs and warnings.
    explicit SpriteSource(QObject *owner);

    /// Loads, and from now on reloads at each change.
    void complete();

    ScriptSprite *sprite() { return &m_sprite; }
    QUrl source() const { return m_source; }
    void setSource(const QUrl &source)
    {
        m_sourceGiven = true;
        if (source != m_source)
            m_played.clear();
        change(m_source, source);
    }
    int frameWidth() const { return m_frameWidth; }
    void setFrameWidth(int width) { change(m_frameWidth, width); }
    int frameHeight() const { return m_frameHeight; }
    void setFrameHeight(int height) { change(m_frameHeight, height); }
    QJSValue animations() const { return m_animations; }
    void setAnimations(const QJSValue &animations);
    /// The current one. Setting it plays it.
    QString animation() const { return m_sprite.clip(); }
    void setAnimation(const QString &name);
    int frame() const { return m_sprite.frame(); }
    void setFrame(int frame);
    bool play(const QString &name, const QJSValue &options);
    Status status() const { return m_status; }
    QString errorString() const { return m_error; }

Q_SIGNALS:
    void sourceChanged();
    /// After every load.
    void statusChanged();

private:
    template <class T>
    void change(T &field, const T &value)
    {
        if (std::exchange(field, value) != value)
            reload();
    }
    void reload();
    std::optional<waggle::Error> load();
    Location where();

    QObject *m_owner;
    ScriptSprite m_sprite{this};
    QUrl m_source;
    int m_frameWidth = 0;
    int m_frameHeight = 0;
    QJSValue m_animations;
    QString m_wanted;
    QString m_played; ///< By play(). It outlasts a change to `animations`, but not to `source`.
    std::optional<int> m_wantedFrame;
    QString m_error;
    std::optional<Location> m_where;
    Status m_status = Null;
    bool m_sourceGiven = false;
    bool m_complete = false;
};

} // namespace waggle::qml
