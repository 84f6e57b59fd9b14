#include "cli/request.h"

#include <QCommandLineParser>

#include <cmath>

namespace waggle::app {
namespace {

using Command = Request::Command;

Request invalid(const QString &mistake)
{
    return {.command = Command::Invalid, .mistake = mistake};
}

QStringList optionsOf(Command command)
{
    if (command == Command::Render)
        return {"o", "output", "frame", "size", "time", "no-objects"};
    return command == Command::Info ? QStringList{"json"} : QStringList();
}

Request withRenderOptions(Request request, const QCommandLineParser &parser)
{
    request.output = parser.value("output");
    if (request.output.isEmpty())
        return invalid("render needs -o OUT.png");
    request.render.objects = !parser.isSet("no-objects");

    bool ok = false;
    if (parser.isSet("frame")) {
        const double frame = parser.value("frame").toDouble(&ok);
        if (!ok || !std::isfinite(frame))
            return invalid(QString("--frame needs a frame's number, not \"%1\"").arg(parser.value("frame")));
        request.render.frame = frame;
    }
    if (parser.isSet("size")) {
        const QStringList sides = parser.value("size").split('x', Qt::KeepEmptyParts, Qt::CaseInsensitive);
        request.render.size = QSize(sides.value(0).toInt(), sides.value(1).toInt());
        if (sides.size() != 2 || request.render.size->isEmpty())
            return invalid(
                QString("--size needs pixels, such as 400x300, not \"%1\"").arg(parser.value("size")));
    }
    if (parser.isSet("time")) {
        const double time = parser.value("time").toDouble(&ok);
        if (!ok || !std::isfinite(time) || time < 0)
            return invalid(QString("--time needs seconds from 0 up, not \"%1\"").arg(parser.value("time")));
        request.render.time = time;
    }
    return request;
}

} // namespace

Request parseCommandLine(const QStringList &arguments)
{
    QCommandLineParser parser;
    parser.addOptions({QCommandLineOption(QStringList{"h", "help"}), QCommandLineOption("version"),
                       QCommandLineOption("json"), QCommandLineOption("no-objects"),
                       QCommandLineOption(QStringList{"o", "output"}, {}, "file"),
                       QCommandLineOption("frame", {}, "number"), QCommandLineOption("size", {}, "pixels"),
                       QCommandLineOption("time", {}, "seconds")});
    if (!parser.parse(arguments))
        return invalid(parser.errorText());
    if (parser.isSet("help"))
        return {Command::Help};
    if (parser.isSet("version"))
        return {Command::Version};

    QStringList words = parser.positionalArguments();
    Request request{.json = parser.isSet("json")};
    const QHash<QString, Command> commands{
        {"info", Command::Info}, {"render", Command::Render}, {"edit", Command::Edit}};
    if (commands.contains(words.value(0))) {
        const QString name = words.takeFirst();
        request.command = commands[name];
        if (words.size() != 1)
            return invalid(name + " takes one file");
    } else if (words.size() > 1) {
        return invalid(QString("unknown command \"%1\"").arg(words.first()));
    }
    request.file = words.value(0);

    for (const QString &option : parser.optionNames()) {
        if (!optionsOf(request.command).contains(option))
            return invalid(
                QString("%1%2 belongs to another command").arg(option.size() == 1 ? "-" : "--", option));
    }
    return request.command == Command::Render ? withRenderOptions(request, parser) : request;
}

QString usage()
{
    return R"(usage: waggle [FILE]
       waggle edit SCENE.qml
       waggle info FILE [--json]
       waggle render FILE -o OUT.png [--frame N] [--size WxH] [--time SECONDS] [--no-objects]

With no arguments, shows the demo. With a file, shows that QML scene, sheet, map, clip file or
Lottie file, and reloads it when it is saved.

  edit            Open the clip file of the scene's Mixer or ClipPlayer in the editor, or start one
  info            Print the file's frames and animations, layers or clips
    --json          as JSON
  render          Draw a frame of a sheet or a Lottie file, a whole map, or a scene
    -o, --output    the PNG file to write
    --frame         the frame of a sheet, counted from 0, or a Lottie file's own frame number
    --size          the size of a Lottie file's picture
    --time          the moment of a scene, or of a map's tile animations
    --no-objects    leave out a map's object layers

  -h, --help      Print this text
  --version       Print the version
)";
}

} // namespace waggle::app
