#pragma once

#include "import_suite.h"

/// Writes maps in few words. Tiles are one pixel unless a test says otherwise, so a map reads as its picture.
class MapSuite : public ImportSuite
{
protected:
    /// An embedded tileset cut from a picture.
    QString tileset(const QString &letters, QSize tile = {1, 1}, const QString &attributes = {},
                    const QString &inside = {}) const
    {
        files->draw("tiles.png", letters);
        return QString(R"(<tileset firstgid="1" name="set" tilewidth="%1" tileheight="%2" %3>)"
                       R"(<image source="tiles.png"/>%4</tileset>)")
            .arg(tile.width())
            .arg(tile.height())
            .arg(attributes, inside);
    }

    /// A layer from rows of ids: "1,2/3,0".
    static QString layer(QString rows, const QString &attributes = R"(name="ground")")
    {
        const qsizetype width = rows.section('/', 0, 0).count(',') + 1;
        const qsizetype height = rows.count('/') + 1;
        return QString(R"(<layer width="%1" height="%2" %3><data encoding="csv">%4</data></layer>)")
            .arg(width)
            .arg(height)
            .arg(attributes, rows.replace('/', ",\n"));
    }

    waggle::Result<waggle::TileMap> tryTmx(QSize size, const QString &body, const QString &attributes = {},
                                           QSize tile = {1, 1}) const
    {
        const QString text =
            QString("<map width=\"%1\" height=\"%2\" tilewidth=\"%3\" tileheight=\"%4\" %5>\n%6\n</map>")
                .arg(size.width())
                .arg(size.height())
                .arg(tile.width())
                .arg(tile.height())
                .arg(attributes, body);
        return waggle::loadMap(files->write("map.tmx", text.toUtf8()));
    }

    waggle::TileMap tmx(QSize size, const QString &body, const QString &attributes = {},
                        QSize tile = {1, 1}) const
    {
        return loaded(tryTmx(size, body, attributes, tile));
    }
};
