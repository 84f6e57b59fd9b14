#include "cli/commands.h"

#include "cli/info.h"
#include "cli/render.h"
#include "core/printable.h"
#include "import/read_log.h"

#include <QFileInfo>
#include <QImageWriter>

namespace waggle::app {
namespace {

ExitCode fail(ExitCode code, const QString &message, QTextStream &err)
{
    err << "waggle: " << detail::printable(message) << '\n';
    if (code == ExitCode::BadCommandLine)
        err << "Try \"waggle --help\".\n";
    return code;
}

ExitCode writePicture(const Opening &opening, const Request &request, QTextStream &err)
{
    const Document &document = *opening.document;
    if (const QString mistake = mistakeIn(request.render, document); !mistake.isEmpty())
        return fail(ExitCode::BadCommandLine, request.file + ": " + mistake, err);
    detail::ReadLog whilePlaying;
    const Result<QImage> picture = render(document, request.render);
    if (!picture)
        return fail(ExitCode::BadFile, request.file + ": " + picture.error().message(), err);
    const QFileInfo output(request.output);
    for (const QString &input : opening.files + whilePlaying.paths().values()) {
        if (output.exists() && output == QFileInfo(input))
            return fail(ExitCode::BadCommandLine,
                        request.output + ": the picture is drawn from this file, and would replace it", err);
    }
    QImageWriter writer(request.output, "png");
    if (!writer.write(*picture))
        return fail(ExitCode::BadFile, request.output + ": " + writer.errorString(), err);
    return ExitCode::Success;
}

ExitCode runOnFile(const Request &request, QTextStream &out, QTextStream &err)
{
    const Opening opening = openDocument(request.file, Scene::Clocks::Held);
    const Result<Document> &document = opening.document;
    if (!document)
        return reportBadFile(document.error(), err);
    if (request.command == Request::Command::Render)
        return writePicture(opening, request, err);
    out << (request.json ? describeAsJson : describe)(*document, opening.warnings);
    return ExitCode::Success;
}

} // namespace

ExitCode reportBadFile(const Error &error, QTextStream &err)
{
    return fail(ExitCode::BadFile, error.message(), err);
}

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
