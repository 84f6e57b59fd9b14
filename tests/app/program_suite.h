#pragma once

#include "support/scratch.h"
#include "support/suite.h"

/// Gives each test an empty folder, and writes one small file of each kind into it.
class ProgramSuite : public Suite
{
protected:
    void setUp() override { files = std::make_unique<Scratch>(); }

    /// JSON with single quotes, which need no escapes.
    QString writeJson(const QString &name, const QString &text) const
    {
        return files->write(name, text.toUtf8().replace('\'', '"'));
    }

    /// Three frames of one pixel: "a" for 100 ms, "b" for 290 and "c" for 100.
    QString writeSheet(const QString &tags =
                           "{'name': 'idle', 'from': 0, 'to': 0}, {'name': 'run', 'from': 1, 'to': 2}") const
    {
        if (!QFile::exists(files->path("hero.png")))
            files->draw("hero.png", "abc");
        const QString frame =
            "{'filename': 'f%1', 'frame': {'x': %1, 'y': 0, 'w': 1, 'h': 1}, 'duration': %2}";
        return writeJson("hero.json",
                         QString("{'frames': [%1, %2, %3], 'meta': {'frameTags': [%4]}}")
                             .arg(frame.arg(0).arg(100), frame.arg(1).arg(290), frame.arg(2).arg(100), tags));
    }

    /// Three cells: a tile that turns from "a" to "b" at 0.5 s, an object that shows "c", and nothing.
    QString writeMap(const QString &moreLayers = {}) const
    {
        files->draw("tiles.png", "abc");
        const QString text = "<map width='3' height='1' tilewidth='1' tileheight='1'>"
                             "<tileset firstgid='1' name='set' tilewidth='1' tileheight='1'><image "
                             "source='tiles.png'/><tile id='0'><animation>"
                             "<frame tileid='0' duration='500'/><frame tileid='1' "
                             "duration='500'/></animation></tile></tileset>"
                             "<group name='level'><layer name='ground' width='3' height='1'><data "
                             "encoding='csv'>1,0,0</data></layer></group>"
                             "<objectgroup name='things'><object gid='3' x='1' y='1'/></objectgroup>%1</map>";
        return files->write("level.tmx", text.arg(moreLayers).toUtf8());
    }

    QString writeClips() const
    {
        return writeJson("moves.json",
                         "{'waggle': 1, 'clips': {"
                         "'slide': {'duration': 400, 'tracks': [{'prop': 'x', 'keys': [{'t': 0, 'v': 0}, "
                         "{'t': 1, 'v': 100}]}]},"
                         "'blink': {'duration': 200, 'loop': 'loop', 'events': [{'at': 0.5, 'name': 'shut'}],"
                         " 'tracks': [{'prop': 'alpha', 'keys': [{'t': 0, 'v': 1}, {'t': 1, 'v': 0}]}]}}}");
    }

    std::unique_ptr<Scratch> files;
};
