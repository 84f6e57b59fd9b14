#include "bench/file_shapes.h"

#include "import/ase_writer.h"

namespace bench {
namespace {

using Writer = decltype(FileShape::write);

/// Copies of `item`, in which `#` becomes the copy's number, from 1.
QByteArray numbered(const QByteArray &item, int count, const char *separator = "")
{
    QByteArray all;
    for (int i = 1; i <= count; ++i)
        all += QByteArray(item).replace('#', QByteArray::number(i)) + (i < count ? separator : "");
    return all;
}

/// A text in which `@` stands for the items. Single quotes become double ones.
Writer listing(const QString &name, const QByteArray &text, const QByteArray &item,
               const char *separator = "")
{
    return [=](const Scratch &scratch, int count) {
        return scratch.write(
            name, QByteArray(text).replace('@', numbered(item, count, separator)).replace('\'', '"'));
    };
}

QByteArray tmxOf(const QByteArray &body)
{
    return "<map width='1024' height='1024' tilewidth='16' tileheight='16'><tileset firstgid='1' "
           "tilewidth='16' "
           "tileheight='16'><image source='tiles.png'/></tileset>"
           + body + "</map>";
}

QByteArray tmjOf(const QByteArray &members)
{
    return "{'width': 1024, 'height': 1024, 'tilewidth': 16, 'tileheight': 16, 'tilesets': [{'firstgid': 1, "
           "'tilewidth': 16, 'tileheight': 16, 'image': 'tiles.png'}], "
           + members + '}';
}

QByteArray packedCells(int count)
{
    return deflated(QByteArray(ase::Bytes().dwords(1, 2)).repeated(count / 2)).toBase64();
}

QByteArray rowOfCells()
{
    return numbered("1,2", 512, ",");
}

Writer asepriteOf(ase::FileOptions options, const std::function<QList<QByteArrayList>(int count)> &frames)
{
    return [=](const Scratch &scratch, int count) {
        return scratch.write("a.ase", ase::file(options, frames(count)));
    };
}

Writer linkedFrames(int canvasSide, int celSide)
{
    return asepriteOf({.size = {canvasSide, canvasSide}}, [celSide](int count) {
        QList<QByteArrayList> frames(count, {ase::linkedCel(0)});
        frames[0] = {ase::layer(),
                     ase::cel({celSide, celSide}, ase::rgbaOf("a").repeated(celSide * celSide))};
        return frames;
    });
}

/// Each of `count` frames has these chunks. The first has `layers` layers too.
Writer asepriteChunks(const std::function<QByteArrayList(int frame)> &chunks, int layers = 1)
{
    return asepriteOf({.size = {64, 64}}, [=](int count) {
        QList<QByteArrayList> frames;
        for (int frame = 0; frame < count; ++frame)
            frames.append(QByteArrayList(frame == 0 ? layers : 0, ase::layer()) + chunks(frame));
        return frames;
    });
}

std::vector<FileShape> asepriteShapes()
{
    const auto drawing = [](int frame) {
        return QByteArrayList{
            ase::cel({32, 32}, QByteArray(ase::Bytes().words(frame, 0xff00)).repeated(32 * 32))};
    };
    const auto labels = [](int frame) {
        const QByteArray name = QByteArray::number(frame);
        return QByteArrayList{
            ase::tags({ase::tag(name, frame, frame)}), ase::userData(name),
            ase::chunk(0x2022, ase::Bytes().dwords(1, 0, 0).string(name).dwords(frame, 0, 0, 8, 8))};
    };
    const auto cels = [](int) {
        QByteArrayList all;
        for (int layer = 0; layer < 64; ++layer)
            all += ase::celOfType(0, {.layer = layer}, ase::Bytes().words(4, 4).raw(QByteArray(64, 'x')));
        return all;
    };
    const auto longTag = [](int) { return QByteArrayList{ase::tags({ase::tag("long", 0, 0, 0, 1024)})}; };
    return {{"Aseprite, frames", asepriteChunks(drawing), 1000},
            {"Aseprite, tags and slices", asepriteChunks(labels), 5000},
            {"Aseprite, cels", asepriteChunks(cels, 64), 500, 16'384, "chunks, tags and slice keys"},
            {"Aseprite, steps of tags", asepriteChunks(longTag), 0, 4097, "steps in all animations"},
            {"Aseprite, pixels", linkedFrames(2048, 2048), 0, 65, "pixels in all images"},
            {"Aseprite, pixels to blend", linkedFrames(64, 2048), 0, 513, "pixels to blend"}};
}

std::vector<FileShape> atlasShapes()
{
    const QByteArray frame =
        "{'frame': {'x': 0, 'y': 0, 'w': 16, 'h': 16}, 'rotated': false, 'trimmed': true, "
        "'spriteSourceSize': {'x': 1, 'y': 1, 'w': 16, 'h': 16}, 'sourceSize': {'w': 18, 'h': 18}, "
        "'pivot': {'x': 0.5, 'y': 0.5}}";
    const QByteArray oneFrame = "{'frames': {'a': " + frame + "}, ";
    const QByteArray subTexture = "<SubTexture name='walk #' x='0' y='0' width='16' height='16' frameX='-1' "
                                  "frameY='-1' frameWidth='18' frameHeight='18'/>\n";
    const auto pages = [](const Scratch &scratch, int count) {
        QImage page(4096, 4096, QImage::Format_Mono);
        page.fill(0);
        for (int i = 1; i <= count; ++i)
            page.save(scratch.path(QString("%1.png").arg(i)));
        return listing("a.json", "{'textures': [@]}", "{'image': '#.png', 'frames': []}", ",")(scratch,
                                                                                               count);
    };
    return {
        {"JSON atlas, frames",
         listing("a.json", "{'frames': {@}, 'meta': {'image': 'tiles.png'}}", "'walk #': " + frame, ",\n"),
         5000, 65'537, "too many frames"},
        {"JSON atlas, animations",
         listing("a.json", oneFrame + "'animations': {@}, 'meta': {'image': 'tiles.png'}}", "'#': ['a', 'a']",
                 ","),
         10'000},
        {"JSON atlas, tags",
         listing("a.json", oneFrame + "'meta': {'image': 'tiles.png', 'frameTags': [@]}}",
                 "{'name': '#', 'from': 0, 'to': 0}", ","),
         10'000},
        {"JSON atlas, pages of 4096×4096", pages, 0, 17, "pixels in all images"},
        {"Starling, frames",
         listing("a.xml", "<TextureAtlas imagePath='tiles.png'>@</TextureAtlas>", subTexture), 5000, 65'537,
         "too many frames"}};
}

std::vector<FileShape> mapShapes()
{
    const auto packedLayer = [](int cells) {
        return "<layer width='256' height='256'><data encoding='base64' compression='zlib'>"
               + packedCells(cells) + "</data></layer>";
    };
    const QByteArray csvRow =
        "<layer width='1024' height='1'><data encoding='csv'>" + rowOfCells() + "</data></layer>";
    const QByteArray chunk =
        "{'x': #00, 'y': 0, 'width': 16, 'height': 16, 'data': '" + packedCells(256) + "'}";
    const auto tilesetFiles = [](const Scratch &scratch, int count) {
        for (int i = 1; i <= count; ++i)
            QFile::copy(i == 1 ? scratch.write("0.tsx", "<tileset name='a'/>") : scratch.path("0.tsx"),
                        scratch.path(QString("%1.tsx").arg(i)));
        return listing("a.tmx", "<map width='1' height='1' tilewidth='1' tileheight='1'>@</map>",
                       "<tileset firstgid='#' source='#.tsx'/>")(scratch, count);
    };
    const auto differentTiles = [](const Scratch &scratch, int count) {
        pictureOf("a").scaled(1024, 1024).save(scratch.path("many.png"));
        const QByteArray body =
            "<tileset firstgid='1' tilewidth='1' tileheight='1'><image source='many.png'/></tileset>"
            "<layer height='1' width='"
            + QByteArray::number(count) + "'><data encoding='csv'>@</data></layer>";
        return listing("a.tmx", tmxOf(body), "#", ",")(scratch, count);
    };
    const auto instances = [](const Scratch &scratch, int count) {
        listing("a.tx", "<template><object><properties>@</properties></object></template>",
                "<property name='p#' value='x'/>")(scratch, 15);
        return listing(
            "a.tmx", tmxOf("<objectgroup>@</objectgroup>"),
            "<object template='a.tx'><properties><property name='own' value='#'/></properties></object>")(
            scratch, count);
    };
    return {
        {"TMX, cells in CSV", listing("a.tmx", tmxOf("@"), csvRow), 100, 1025, "cells in all layers"},
        {"TMX, compressed cells", listing("a.tmx", tmxOf("@"), packedLayer(256 * 256)), 10, 257,
         "cells in all layers"},
        {"TMX, a last layer that unpacks too long",
         listing("a.tmx", tmxOf('@' + packedLayer(512 * 512)), packedLayer(256 * 256)), 0, 255,
         "it is longer"},
        {"TMX, layers",
         listing("a.tmx", tmxOf("@"),
                 "<layer name='#' width='2' height='1'><data encoding='csv'>1,2</data></layer>"),
         5000, 65'537, "too many layers"},
        {"TMX, tileset files", tilesetFiles, 400, 4096, "too many files"},
        {"TMX, tilesets",
         listing(
             "a.tmx", tmxOf("@"),
             "<tileset firstgid='#' tilewidth='16' tileheight='16'><image source='tiles.png'/></tileset>"),
         400, 4096, "too many tilesets"},
        {"TMX, different tiles", differentTiles, 25'000, 262'145, "different tiles"},
        {"TMX, objects",
         listing("a.tmx", tmxOf("<objectgroup>@</objectgroup>"), "<object id='#' gid='1' x='#' y='#'/>\n"),
         10'000, 131'073, "too many objects"},
        {"TMX, uses of a template", instances, 3000, 32'769, "points and properties"},
        {"TMX, points",
         listing("a.tmx", tmxOf("<objectgroup><object><polygon points='@'/></object></objectgroup>"), "#,0.5",
                 " "),
         50'000, 524'289, "points and properties"},
        {"TMX, properties",
         listing("a.tmx", tmxOf("<properties>@</properties>"), "<property name='p#' type='int' value='#'/>"),
         10'000, 187'500, "XML tags and attributes"},
        {"TMX, attributes of a tag", listing("a.tmx", tmxOf("<group @/>"), "a#='#'", " "), 0, 257,
         "attributes in one XML tag"},
        {"Tiled JSON, cells",
         listing("a.tmj", tmjOf("'layers': [@]"),
                 "{'width': 1024, 'height': 1, 'data': [" + rowOfCells() + "]}", ","),
         100, 2930, "JSON keys and values"},
        {"Tiled JSON, chunks",
         listing("a.tmj", tmjOf("'infinite': true, 'layers': [{'compression': 'zlib', 'chunks': [@]}]"),
                 chunk, ","),
         1000, 65'537, "cells in all layers"},
        {"Tiled JSON, objects",
         listing("a.tmj", tmjOf("'layers': [{'type': 'objectgroup', 'objects': [@]}]"),
                 "{'id': #, 'name': '', 'type': 'coin', 'x': #, 'y': 0, 'width': 16, 'height': 16, "
                 "'rotation': 0, 'visible': true}",
                 ","),
         10'000, 131'073, "too many objects"}};
}

std::vector<FileShape> clipShapes()
{
    const QByteArray oneTrack =
        "{'waggle': 1, 'clips': {'a': {'duration': 1, 'tracks': [{'prop': 'x', 'keys': [@]}]}}}";
    return {{"Clip file, clips",
             listing("a.clips", "{'waggle': 1, 'clips': {@}}",
                     "'#': {'duration': 1, 'events': [{'name': 'step'}]}", ","),
             10'000},
            {"Clip file, keys", listing("a.clips", oneTrack, "{'t': 0.#, 'v': #, 'ease': 'backOut'}", ","),
             10'000},
            {"Clip file, misspelt keys",
             listing("a.clips", oneTrack, "{'t': 0.#, 'v': #, 'eaze': 'backOut'}", ","), 10'000}};
}

/// The fault is the last thing in the largest text that is parsed.
std::vector<FileShape> lateFaultShapes()
{
    const QByteArray deepJson = QByteArray(129, '[') + QByteArray(129, ']');
    const QByteArray deepXml = numbered("<a>", 129) + numbered("</a>", 129);
    const QByteArray kilobyte(1024, 'x');
    const QString nesting = "levels of nesting";
    const auto bytes = [](const Scratch &scratch, int count) {
        QFile::resize(scratch.write("a.ase", ase::file({}, {{}})), count);
        return scratch.path("a.ase");
    };
    return {{"Bytes of a file", bytes, 0, (1 << 27) + 1, "bytes in one file"},
            {"Bytes of text", listing("a.json", "['@']", kilobyte), 0, 32'768, "bytes of JSON and XML"},
            {"Nesting, after 32 MiB of JSON", listing("a.json", "['@', " + deepJson + ']', kilobyte), 0,
             32'767, nesting},
            {"Nesting, after 3 million JSON strings",
             listing("a.json", "[@, " + deepJson + ']', "'abcde'", ","), 0, 2'999'000, nesting},
            {"Nesting, after 1.5 million JSON members",
             listing("a.json", "{@, 'z': " + deepJson + '}', "'#':'abc'", ","), 0, 1'499'000, nesting},
            {"Nesting, after 32 MiB of XML", listing("a.xml", "<a>@" + deepXml + "</a>", kilobyte), 0, 32'767,
             nesting},
            {"Nesting, after 750,000 XML tags",
             listing("a.xml", "<a>@" + deepXml + "</a>", "<tag#/>                   \n"), 0, 749'000,
             nesting}};
}

} // namespace

std::vector<FileShape> fileShapes()
{
    std::vector<FileShape> all;
    for (const auto shapes : {asepriteShapes, atlasShapes, mapShapes, clipShapes, lateFaultShapes})
        std::ranges::move(shapes(), std::back_inserter(all));
    return all;
}

} // namespace bench
