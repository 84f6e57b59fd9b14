#pragma once

#include "declarative/sprite_source.h"
#include "script/script_node.h"

namespace waggle::qml {

/// `Sprite2D`: a node with a sprite of its own, from a file.
class DeclaredSprite : public waggle::qml::ScriptNode
{
    Q_OBJECT
    QML_NAMED_ELEMENT(Sprite2D)
    Q_PRIVATE_PROPERTY(m_source, QUrl source READ source WRITE setSource NOTIFY sourceChanged)
    Q_PRIVATE_PROPERTY(m_source, int frameWidth READ frameWidth WRITE setFrameWidth NOTIFY sourceChanged)
    Q_PRIVATE_PROPERTY(m_source, int frameHeight READ frameHeight WRITE setFrameHeight NOTIFY sourceChanged)
    Q_PRIVATE_PROPERTY(m_source, QJSValue animations READ animations WRITE setAnimations NOTIFY sourceChanged)
    Q_PRIVATE_PROPERTY(m_source, QString animation READ animation WRITE setAnimation NOTIFY animationChanged)
    Q_PRIVATE_PROPERTY(m_source, int frame READ frame WRITE setFrame NOTIFY frameChanged)
    Q_PRIVATE_PROPERTY(m_source, QString frameName READ frameName WRITE setFrameName NOTIFY frameChanged)
    Q_PRIVATE_PROPERTY(m_source, QStringList layers READ layers WRITE setLayers NOTIFY sourceChanged)
    Q_PRIVATE_PROPERTY(m_source, QString errorString READ errorString NOTIFY statusChanged)
    Q_PROPERTY(Status status READ status NOTIFY statusChanged)
    Q_PRIVATE_PROPERTY(m_source->sprite(), bool flipX READ flipX WRITE setFlipX NOTIFY flipChanged)
    Q_PRIVATE_PROPERTY(m_source->sprite(), bool flipY READ flipY WRITE setFlipY NOTIFY flipChanged)
    Q_PRIVATE_PROPERTY(m_source->sprite(), double speed READ speed WRITE setSpeed NOTIFY speedChanged)
    Q_PRIVATE_PROPERTY(m_source->sprite(), bool finished READ isFinished NOTIFY finishedChanged)

public:
    enum Status { Null, Ready, Error };
    Q_ENUM(Status)

    explicit DeclaredSprite(QObject *parent = nullptr);

    SpriteSource &spriteSource() { return *m_source; }
    Status status() const { return Status(m_source->status()); }
    Q_INVOKABLE bool play(const QString &name, const QJSValue &options = {});

    void componentComplete() override;

Q_SIGNALS:
    void frameEvent(const QString &name);
    void sourceChanged();
    void statusChanged();
    void animationChanged();
    void frameChanged();
    void flipChanged();
    void speedChanged();
    void finishedChanged();

private:
    SpriteSource *m_source = new SpriteSource(this, *this);
};

} // namespace waggle::qml
