#include "cli/commands.h"

#include "cli/info.h"
#include "cli/render.h"

#include <QImageWriter>
#include <QJsonDocument>

namespace waggle::app {
namespace {

ExitCode fail(ExitCode code, const QString &message, QTextStream &err)
{
    err << "waggle: " << message << '\n';
    if (code == ExitCode::BadCommandLine)
        err << "Try \"waggle --help\".\n";
    return code;
}

ExitCode writePicture(const Document &document, const Request &request, QTextStream &err)
{
    if (const QString mistake = mistakeIn(request.render, document); !mistake.isEmpty())
        return fail(ExitCode::BadCommandLine, request.file + ": " + mistake, err);
    const Result<QImage> picture = render(document, request.render);
    if (!picture)
        return fail(ExitCode::BadFile, request.file + ": " + picture.error().message(), err);
    QImageWriter writer(request.output, "png");
    if (!writer.write(*picture))
        return fail(ExitCode::BadFile, request.output + ": " + writer.errorString(), err);
    return ExitCode::Success;
}

ExitCode runOnFile(const Request &request, QTextStream &out, QTextStream &err)
{
    const Result<Document> document = openDocument(request.file, Scene::Clocks::Held).document;
    if (!document)
        return fail(ExitCode::BadFile, document.error().message(), err);
    if (request.command == Request::Command::Render)
        return writePicture(*document, request, err);
    if (request.json)
        out << QJsonDocument(factsOf(*document)).toJson();
    else
        out << describe(*document);
    return ExitCode::Success;
}

} // namespace

ExitCode runCommand(const Request &request, QTextStream &out, QTextStream &err)
{
    switch (request.command) {
    case Request::Command::Invalid:
        return fail(ExitCode::BadCommandLine, request.mistake, err);
    case Request::Command::Help:
        out << usage();
        return ExitCode::Success;
    case Request::Command::Version:
        out << "waggle " WAGGLE_VERSION "\n";
        return ExitCode::Success;
    default:
        return runOnFile(request, out, err);
    }
}

} // namespace waggle::app
