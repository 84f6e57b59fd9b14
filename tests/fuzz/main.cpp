// The libFuzzer target of every reader: waggle-fuzz --reader=NAME [libFuzzer's arguments]

#include "fuzz/exercise.h"
#include "fuzz/interposers.h"
#include "support/scratch.h"

#include <waggle/import/load.h>

#include <QGuiApplication>
#include <QImageReader>
#include <QLoggingCategory>
#include <QRegularExpression>

#include <random>

namespace {

struct Reader {
    QString name;
    void (*exercise)(const QString &path);
    QStringList files; ///< An input is these, with a line of `=====` between them. The first is loaded.
};

const Reader readers[] = {{"aseprite", fuzz::exerciseSheet, {"a.aseprite"}},
                          {"json-atlas", fuzz::exerciseSheet, {"a.json", "b.json"}},
                          {"starling", fuzz::exerciseSheet, {"a.xml"}},
                          {"tmx", fuzz::exerciseMap, {"a.tmx", "b.tsx", "c.tx"}},
                          {"tiled-json", fuzz::exerciseMap, {"a.tmj", "b.tsj", "c.tj"}},
                          {"clips", fuzz::exerciseClips, {"a.json"}},
                          {"lottie", fuzz::exerciseLottie, {"a.json"}}};

const Reader *chosen = nullptr;

const Scratch &folder()
{
    static const Scratch scratch;
    return scratch;
}

void prepareFolder()
{
    folder().draw("tiles.png", "abcdefgh/ijklmnop/qrstuvwx/yz.abcde/fghijklm/nopqrstu/vwxyz.ab/cdefghij");
    folder().draw("a.png", "abc/d.f");

    const Scratch elsewhere;
    const QString outside = elsewhere.draw("a.png", "a");
    fuzz::confineTo(QDir::cleanPath(folder().path(".")));
    if (waggle::loadSheet(outside) || !waggle::loadSheet(folder().path("a.png")))
        qFatal("the readers cannot be kept to one folder");
}

/// Changes a number or moves a line, either of which tends to leave JSON and XML well formed.
void mutateText(QByteArray &text, std::minstd_rand &random)
{
    static const QByteArrayList extremes =
        QByteArray("0 1 -1 2 3 0.5 16 255 4096 32768 65535 16777216 -16777216 268435457 2147483647 "
                   "-2147483647 2684354561 4294967295 1e-9 1e-300 5e-324 1e15 1e38 1e308 -1e308")
            .split(' ');
    if (random() % 3 > 0) {
        static const QRegularExpression number(R"(-?\d[\d.e-]*)");
        if (const auto match = number.match(QString::fromLatin1(text), random() % text.size());
            match.hasMatch())
            text.replace(match.capturedStart(), match.capturedLength(), extremes[random() % extremes.size()]);
        return;
    }
    QByteArrayList lines = text.split('\n');
    const qsizetype from = random() % lines.size();
    const QByteArray line = random() % 2 ? lines[from] : lines.takeAt(from);
    if (random() % 2)
        lines.insert(random() % (lines.size() + 1), line);
    text = lines.join('\n');
}

} // namespace

extern "C" {

size_t LLVMFuzzerMutate(uint8_t *data, size_t size, size_t maxSize);

Q_DECL_EXPORT int LLVMFuzzerInitialize(int *argc, char ***argv)
{
    qputenv("QT_QPA_PLATFORM", "offscreen");
    static const QGuiApplication application(*argc, *argv);
    for (const Reader &reader : readers) {
        if (QCoreApplication::arguments().contains("--reader=" + reader.name))
            chosen = &reader;
    }
    if (!chosen)
        qFatal("expected --reader=NAME");
    QLoggingCategory::setFilterRules("*.warning=false\n*.info=false");
    QImageReader::setAllocationLimit(1); // Decoding large images would only test Qt.
    prepareFolder();
    return 0;
}

Q_DECL_EXPORT size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t maxSize, unsigned seed)
{
    std::minstd_rand random(seed);
    if (chosen->name == "aseprite" || size == 0 || random() % 2)
        return LLVMFuzzerMutate(data, size, maxSize);
    QByteArray text(reinterpret_cast<const char *>(data), qsizetype(size));
    mutateText(text, random);
    text.truncate(qsizetype(maxSize));
    return std::copy(text.cbegin(), text.cend(), data) - data;
}

Q_DECL_EXPORT int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    const QByteArrayView divider = "\n=====\n";
    QByteArray rest(reinterpret_cast<const char *>(data), qsizetype(size));
    for (const QString &name : chosen->files) {
        const qsizetype end = rest.indexOf(divider);
        const QByteArray part = rest.left(end < 0 ? rest.size() : end);
        rest.remove(0, part.size() + divider.size());
        QFile file(folder().path(name));
        file.remove(); // Overwriting it would wait for the disk.
        if (!file.open(QIODevice::WriteOnly) || file.write(part) != part.size())
            qFatal("cannot write %s", qPrintable(name));
    }
    chosen->exercise(folder().path(chosen->files.first()));
    return 0;
}

} // extern "C"
