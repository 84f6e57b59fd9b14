#include "program_suite.h"

#include "editor/clip_document.h"
#include "editor/key_edits.h"
#include "import/clip_file.h"

#include <QRandomGenerator>

using namespace waggle;
using namespace waggle::app;

class ClipDocumentTest : public ProgramSuite
{
    Q_OBJECT

    /// Typed by hand, with a byte-order mark, CRLF, and members that Waggle does not know.
    QString writeOddFile() const
    {
        expectWarning("unknown key \"note\"");
        expectWarning("unknown key \"tag\"");
        return writeJson(
            "odd clips.json",
            "\uFEFF{'author': {'name': 'Zoë', 'tools': [1, null]}, 'waggle': 2, 'clips': {\r\n"
            "'zig': {'note': 'keep', 'duration': '0.6s', 'events': [{'name': 'a', 'at': 0.5}], 'tracks': "
            "[\r\n"
            "  {'anim': true},\r\n"
            "  {'prop': 'x', 'keys': [{'t': 1, 'v': 9, 'tag': 7}, {'t': 0, 'v': 1, 'ease': 'quadIn'}]},\r\n"
            "  {'target': 'arm', 'prop': 'y', 'keys': [{'time': 100, 'v': 2}, {'time': '0.3s', 'v': "
            "3}]}]},\r\n"
            "'abc': {'duration': 100, 'loop': true}}}");
    }

    static void editAtRandom(ClipDocument &document, QRandomGenerator &random)
    {
        document.setCurrent(random.bounded(int(document.file().clips.size())));
        document.select([&](EditedClip &clip) {
            selectWhere(clip, [&](int, const Mark &) { return random.bounded(3) == 0; });
        });
        const double time = std::round(random.bounded(document.clip()->duration()));
        const double amount = random.bounded(2.0);
        const int choice = random.bounded(8);
        document.edit("random", [&](EditedClips &file) {
            EditedClip &clip = file.clips[file.current];
            switch (choice) {
            case 0:
                return setKey(file, addTrack(file, amount < 1 ? "leg" : "", "angle", false), time, {amount});
            case 1:
                return retimeSelection(clip,
                                       [&](double old) { return time + (old - time) * (amount - 0.5); });
            case 2:
                return removeSelection(clip);
            case 3:
                return easeSelection(clip, amount < 1 ? "backOut" : "cubic-bezier(0.1, 1, 0.5, 1)");
            case 4:
                return addEvent(clip, time, "step \"left\"");
            case 5:
                return paste(file, copySelection(file.clips.first()), time);
            case 6:
                return setDuration(clip, std::round(50 + 700 * amount));
            default:
                EditedClip twin = clip;
                twin.name = file.unusedName(twin.name);
                file.clips.append(twin);
            }
        });
    }

    /// The times of all marks, as the file would give them to a tenth of a millisecond.
    static QList<qint64> timesIn(const EditedClips &file)
    {
        QList<qint64> times;
        for (const EditedClip &clip : file.clips) {
            for (int row = EditedClip::eventRow; row < clip.rowEnd(); ++row) {
                for (const Mark &mark : clip.marksOf(row))
                    times << qRound64(mark.time * 10 + 0.123);
            }
        }
        return times;
    }

private Q_SLOTS:
    void savingKeepsWhatTheEditorDoesNotUnderstand()
    {
        ClipDocument document;
        QVERIFY(!document.open(writeOddFile()));
        document.edit("key", [](EditedClips &file) { setKey(file, 1, 600, {8.0}); });
        const QByteArray before = document.text();
        QVERIFY(before.startsWith("{\r\n    \"author\": {\r\n        \"name\": \"Zoë\","));
        for (const char *kept : {R"("note": "keep")", R"("duration": "0.6s")", R"({ "anim": true })",
                                 R"({ "t": 1, "v": 8, "tag": 7 })", R"({ "time": "0.3s", "v": 3 })"})
            QVERIFY2(before.contains(kept), kept);

        // One more key is one more line.
        document.edit("key", [](EditedClips &file) { setKey(file, 2, 200, {5.0}); });
        QCOMPARE(document.text().replace(QByteArray(24, ' ') + "{ \"time\": 200, \"v\": 5 },\r\n", ""),
                 before);
    }

    void savedEditsLoadEqualAndUndoingThemAllGivesTheFirstFile()
    {
        for (int seed = 0; seed < seedCount(20); ++seed) {
            QRandomGenerator random(seed);
            ClipDocument document;
            QVERIFY(!document.open(writeOddFile()));
            const QByteArray first = document.text();
            for (int step = 0; step < 30; ++step)
                editAtRandom(document, random);
            QVERIFY(document.undoStack().count() > 10);
            QVERIFY(!document.save(document.path()));

            const Spec saved = detail::parseClipText(document.text());
            QVERIFY2(saved == document.file().toSpec(), qPrintable(QString::number(seed)));
            QCOMPARE(timesIn(EditedClips::of(saved)), timesIn(document.file()));

            document.undoStack().setIndex(0);
            QVERIFY(!document.save(document.path()));
            QFile file(document.path());
            QVERIFY(file.open(QIODevice::ReadOnly));
            QCOMPARE(file.readAll(), first);
        }
    }

    void aSaveThatFailsLeavesTheWorkUnsaved()
    {
        ClipDocument document;
        QVERIFY(!document.open(files->path("no folder/new.json")));
        document.editClip("event", [](EditedClip &clip) { addEvent(clip, 0, "go"); });
        const std::optional<Error> error = document.save(document.path());
        QVERIFY(error && error->cause.startsWith("cannot be written"));
        QVERIFY(document.isModified());
    }
};

WAGGLE_SUITE(ClipDocumentTest)
#include "tst_clip_document.moc"
