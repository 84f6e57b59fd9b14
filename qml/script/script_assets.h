#pragma once

#include <waggle/sprite/sprite_sheet.h>
#include <waggle/world/node2d.h>

#include <QJSValue>
#include <QPointer>
#include <QtQml/qqmlregistration.h>

namespace waggle::qml {

/// What `loadSheet()` and `createSpriteSheet()` return.
class ScriptSheet : public QObject
{
    Q_OBJECT
    QML_ANONYMOUS
    Q_PROPERTY(int frameCount READ frameCount CONSTANT)
    Q_PROPERTY(int frameWidth READ frameWidth CONSTANT)
    Q_PROPERTY(int frameHeight READ frameHeight CONSTANT)
    Q_PROPERTY(QStringList animations READ animations CONSTANT)
    Q_PROPERTY(QStringList layers READ layers CONSTANT)

public:
    explicit ScriptSheet(SpriteSheet sheet) : m_sheet(std::move(sheet)) {}

    const SpriteSheet &sheet() const { return m_sheet; }
    int frameCount() const { return int(m_sheet.frames().size()); }
    /// Of the first frame.
    int frameWidth() const { return m_sheet.frames().first().size.width(); }
    int frameHeight() const { return m_sheet.frames().first().size.height(); }
    QStringList animations() const;
    QStringList layers() const { return m_sheet.layers(); }
    /// The frame of this name, or -1.
    Q_INVOKABLE int indexOf(const QString &frameName) const { return m_sheet.indexOf(frameName); }

private:
    SpriteSheet m_sheet;
};

/// What `loadMap()` returns. Positions are in the map's own pixels.
class ScriptMap : public QObject
{
    Q_OBJECT
    QML_ANONYMOUS
    Q_PRIVATE_PROPERTY(map(), QRectF bounds READ bounds CONSTANT)
    Q_PRIVATE_PROPERTY(map(), QSize tileSize READ tileSize CONSTANT)
    Q_PRIVATE_PROPERTY(map(), QStringList layerNames READ layerNames CONSTANT)
    Q_PRIVATE_PROPERTY(map(), QVariantMap properties READ properties CONSTANT)

public:
    explicit ScriptMap(TileMap map) : m_map(std::move(map)) {}

    /// Answers for a node's own copy, with the tiles that are set in it from now on.
    ScriptMap(TileMap map, Node2D *node) : m_map(std::move(map)), m_node(node) {}

    /// Without the tiles that have been set since this was made.
    const TileMap *map() const { return &m_map; }
    TileMap current() const;
    bool follows(const Node2D *node) const { return m_node == node; }
    /// Keeps the tiles that have been set so far, and follows the node no more.
    void detach();

    Q_INVOKABLE QVariantMap layerProperties(const QString &layer) const
    {
        return m_map.layerProperties(layer);
    }
    /// Takes a rectangle, or its numbers.
    Q_INVOKABLE QVariantList tilesIn(const QString &layer, const QJSValue &x, const QJSValue &y = {},
                                     const QJSValue &width = {}, const QJSValue &height = {}) const;
    /// These two give null where there is nothing.
    Q_INVOKABLE QVariant tileAt(const QString &layer, double x, double y) const;
    Q_INVOKABLE QVariant object(const QString &name) const;
    Q_INVOKABLE QVariantList objects(const QString &type = {}) const;

private:
    TileMap m_map;
    QPointer<Node2D> m_node;
};

} // namespace waggle::qml
