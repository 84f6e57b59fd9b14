#pragma once

#include "declarative/deferred_check.h"
#include "script/script_assets.h"
#include "script/script_node.h"

#include <QUrl>

namespace waggle::qml {

/// `TileMap2D`: a node that shows a map from a file. Its queries are in the map's own pixels.
class DeclaredMap : public waggle::qml::ScriptNode
{
    Q_OBJECT
    QML_NAMED_ELEMENT(TileMap2D)
    Q_PROPERTY(QUrl source READ source WRITE setSource NOTIFY sourceChanged)
    Q_PROPERTY(QStringList layers READ layers WRITE setLayers NOTIFY layersChanged)
    Q_PROPERTY(Status status READ status NOTIFY statusChanged)
    Q_PROPERTY(QString errorString READ errorString NOTIFY statusChanged)
    Q_PRIVATE_PROPERTY(loaded(), QRectF bounds READ bounds NOTIFY statusChanged)
    Q_PRIVATE_PROPERTY(loaded(), QSize tileSize READ tileSize NOTIFY statusChanged)
    Q_PRIVATE_PROPERTY(loaded(), QStringList layerNames READ layerNames NOTIFY statusChanged)
    Q_PRIVATE_PROPERTY(loaded(), QVariantMap properties READ properties NOTIFY statusChanged)
    Q_PROPERTY(int tileChanges READ tileChanges NOTIFY tilesChanged)

public:
    enum Status { Null, Ready, Error };
    Q_ENUM(Status)

    using ScriptNode::ScriptNode;

    QUrl source() const { return m_source; }
    /// Loads at once, so that bindings such as `model: level.objects("coin")` see the map.
    void setSource(const QUrl &source);
    QStringList layers() const { return m_layers; }
    void setLayers(const QStringList &layers);
    Status status() const { return m_status; }
    QString errorString() const { return m_error; }

    /// Counts up whenever tiles are set or reset.
    int tileChanges() const { return m_tileChanges; }
    /// Undoes every setTile().
    Q_INVOKABLE void resetTiles();

    Q_INVOKABLE QVariantMap layerProperties(const QString &layer) { return queries().layerProperties(layer); }
    Q_INVOKABLE QVariant tileAt(const QString &layer, double x, double y)
    {
        return tileQueries().tileAt(layer, x, y);
    }
    Q_INVOKABLE QVariantList tilesIn(const QString &layer, const QJSValue &x, const QJSValue &y = {},
                                     const QJSValue &width = {}, const QJSValue &height = {})
    {
        return tileQueries().tilesIn(layer, x, y, width, height);
    }
    Q_INVOKABLE QVariant object(const QString &name) { return queries().object(name); }
    Q_INVOKABLE QVariantList objects(const QString &type = {}) { return queries().objects(type); }

    void componentComplete() override;

Q_SIGNALS:
    void sourceChanged();
    void layersChanged();
    void statusChanged();
    void tilesChanged();

private:
    const TileMap *loaded() const { return &m_map; }
    ScriptMap queries();
    ScriptMap tileQueries();
    void announceTiles() override;
    /// The map from `source`, with the tiles that have been set in it.
    TileMap edited() const;
    void show(const TileMap &map);
    QStringList unknownLayers() const;
    void warnOfUnknownLayers() const;

    QUrl m_source;
    QStringList m_layers;
    TileMap m_map;
    QString m_error;
    DeferredCheck m_check{*this, [this] { warnOfUnknownLayers(); }};
    Status m_status = Null;
    int m_tileChanges = 0;
    bool m_sourceGiven = false;
};

} // namespace waggle::qml
