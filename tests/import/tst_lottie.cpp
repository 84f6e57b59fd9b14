#include "lottie_suite.h"

#include <QDataStream>

using namespace waggle;

class LottieTest : public LottieSuite
{
    Q_OBJECT

    static quint32 crcOf(const QByteArray &bytes)
    {
        quint32 crc = ~0U;
        for (const char byte : bytes) {
            crc ^= quint8(byte);
            for (int bit = 0; bit < 8; ++bit)
                crc = crc >> 1 ^ (crc & 1 ? 0xedb88320 : 0);
        }
        return ~crc;
    }

    template <class... Numbers>
    static QByteArray littleEndian(Numbers... numbers)
    {
        QByteArray bytes;
        QDataStream out(&bytes, QIODevice::WriteOnly);
        out.setByteOrder(QDataStream::LittleEndian);
        (out << ... << numbers);
        return bytes;
    }

    static QByteArray gzipOf(const QByteArray &bytes)
    {
        return QByteArray::fromHex("1f8b0800000000000003") + qCompress(bytes).mid(6).chopped(4)
               + littleEndian(crcOf(bytes), quint32(bytes.size()));
    }

    /// Its entries are stored as they are.
    static QByteArray zipOf(const QList<std::pair<QByteArray, QByteArray>> &entries)
    {
        QByteArray body, directory;
        for (const auto &[name, bytes] : entries) {
            const auto size = quint32(bytes.size());
            const QByteArray facts = littleEndian(quint16(10), quint64(0), crcOf(bytes), size, size,
                                                  quint16(name.size()), quint16(0));
            directory += "PK\1\2" + littleEndian(quint16(10)) + facts + QByteArray(10, 0)
                         + littleEndian(quint32(body.size())) + name;
            body += "PK\3\4" + facts + name + bytes;
        }
        const auto count = quint16(entries.size());
        return body + directory + "PK\5\6"
               + littleEndian(quint32(0), count, count, quint32(directory.size()), quint32(body.size()),
                              quint16(0));
    }

private Q_SLOTS:
    void theFirstLayerIsOnTopAndShowsBetweenItsInAndOutPoints()
    {
        const LottieFile file = lottie({3, 1}, {shapes({box(1, 0, 1, 1), fill('a')}, "'ip': 2, 'op': 4"),
                                                shapes({box(0, 0, 2, 1), fill('b')})});
        QCOMPARE(lettersAt(file, 1.9), "bb.");
        QCOMPARE(lettersAt(file, 2), "ba.");
        QCOMPARE(lettersAt(file, 4), "bb.");
    }

    void itIsFittedCentredAndSharpBetweenFrames()
    {
        const LottieFile file = lottie({3, 1}, {runner()});
        QCOMPARE(lettersAt(file, 0.5, {6, 4}), "....../.aa.../.aa.../......");
    }

    void keysHoldEaseAndComeInTheOldForm()
    {
        const auto at = [this](const QString &keys, double frame) {
            return lettersAt(
                lottie({6, 1}, {shapes({box(0, 0, 1, 1), fill('a')}, "'ks': {'p': {'k': [" + keys + "]}}")}),
                frame);
        };
        QCOMPARE(at("{'t': 0, 's': [1, 0], 'h': 1}, {'t': 8, 's': [4, 0]}", 7.9), ".a....");
        QCOMPARE(at("{'t': 0, 's': [0, 0], 'e': [4, 0]}, {'t': 8}", 6), "...a..");
        QCOMPARE(at("{'t': 0, 's': [0, 0], 'o': {'x': 0.33333333, 'y': 0}, 'i': {'x': 0.66666667, 'y': "
                    "0.33333333}},"
                    "{'t': 8, 's': [4, 0]}",
                    4),
                 ".a....");
    }

    void loopExpressionsAreRecognisedAndOthersListed()
    {
        const QString looping =
            shapes({box(0, 0, 1, 1), fill('a')},
                   "'ks': {'p': {'k': [{'t': 0, 's': [0, 0]}, {'t': 4, 's': [4, 0]}], 'x': '%1'}}");
        QCOMPARE(lettersAt(lottie({6, 1}, {looping.arg("$bm_rt = loopOut();")}), 5), ".a....");
        QCOMPARE(lettersAt(lottie({6, 1}, {looping.arg("loopOut(`pingpong`, 0)")}), 5), "...a..");
        expectWarning("not drawn: expressions other than");
        const LottieFile wiggling = lottie({6, 1}, {looping.arg("wiggle(5, 20)")});
        QCOMPARE(wiggling.unsupported().size(), 1);
        QCOMPARE(lettersAt(wiggling, 5), "....a.");
    }

    void aPrecompositionHasItsOwnTimeAndAParentPassesOnItsPlace()
    {
        const LottieFile file =
            lottie({8, 1},
                   {"{'ty': 0, 'refId': 'inner', 'w': 4, 'h': 1, 'st': 2, 'sr': 2, 'parent': 7}",
                    "{'ty': 3, 'ind': 7, 'ks': {'p': {'k': [3, 0]}, 'o': {'k': 0}}}"},
                   "'assets': [{'id': 'inner', 'layers': [" + runner() + "]}]");
        QCOMPARE(lettersAt(file, 6), ".....a..");
    }

    void strokesAreTrimmedDashedAndRepeated()
    {
        const QString line = "{'ty': 'sh', 'ks': {'k': {'v': [[0, 0.5], [8, 0.5]], 'i': [[0, 0], [0, 0]], "
                             "'o': [[0, 0], [0, 0]]}}}";
        const QString pen = "{'ty': 'st', 'lc': 1, 'w': {'k': 1}, 'c': {'k': " + colorOfLetter('c') + "}%1}";
        const auto drawn = [this](const QStringList &items) {
            return lettersAt(lottie({8, 1}, {shapes(items)}), 0);
        };
        QCOMPARE(drawn({line, "{'ty': 'tm', 's': {'k': 25}, 'e': {'k': 75}, 'o': {'k': 0}}", pen.arg("")}),
                 "..cccc..");
        QCOMPARE(drawn({line, pen.arg(", 'd': [{'n': 'd', 'v': {'k': 2}}, {'n': 'g', 'v': {'k': 1}}]")}),
                 "cc.cc.cc");
        QCOMPARE(
            drawn({box(0, 0, 1, 1), fill('a'), "{'ty': 'rp', 'c': {'k': 3}, 'tr': {'p': {'k': [3, 0]}}}"}),
            "a..a..a.");
    }

    void masksAndMattesCutALayer()
    {
        const QString all = shapes({box(0, 0, 4, 1), fill('a')}, "%1");
        const QString square =
            "{'c': true, 'v': [[1, 0], [2, 0], [2, 1], [1, 1]], 'i': [[0, 0], [0, 0], [0, 0], [0, 0]],"
            " 'o': [[0, 0], [0, 0], [0, 0], [0, 0]]}";
        const QString mask = "'masksProperties': [{'mode': '%1', 'pt': {'k': " + square + "}}]";
        QCOMPARE(lettersAt(lottie({4, 1}, {all.arg(mask.arg('a'))}), 0), ".a..");
        QCOMPARE(lettersAt(lottie({4, 1}, {all.arg(mask.arg('s'))}), 0), "a.aa");
        const QString matte = shapes({box(2, 0, 1, 1), fill('z')}, "'td': 1");
        QCOMPARE(lettersAt(lottie({4, 1}, {matte, all.arg("'tt': 1")}), 0), "..a.");
        QCOMPARE(lettersAt(lottie({4, 1}, {matte, all.arg("'tt': 2")}), 0), "aa.a");
    }

    void aGradientBlendsItsStops()
    {
        const QString gradient = "{'ty': 'gf', 't': 1, 's': {'k': [0, 0]}, 'e': {'k': [2, 0]},"
                                 " 'g': {'p': 2, 'k': {'k': [0, 0, 0, 0, 1, 1, 0, 0]}}}";
        const QImage picture =
            loaded(lottie({2, 1}, {shapes({box(0, 0, 2, 1), gradient})}).render(0, {2, 1}));
        COMPARE_NEAR(qRed(picture.pixel(0, 0)), 64, 1);
        COMPARE_NEAR(qRed(picture.pixel(1, 0)), 191, 1);
    }

    void markersAreAnimationsOrEvents()
    {
        const LottieFile file =
            lottie({1, 1}, {},
                   "'markers': [{'cm': 'on', 'tm': 1, 'dr': 3}, {'cm': 'offStart', 'tm': 5},"
                   " {'cm': 'click', 'tm': 6}, {'cm': 'offEnd', 'tm': 9}]");
        QVERIFY(file.animations() == (QList<LottieAnimation>{{"on", 1, 4}, {"off", 5, 9}}));
        QCOMPARE(file.markers().size(), 1);
    }

    void everyContainerAndSpellingGivesTheSamePicture()
    {
        const QByteArray text =
            lottieText({2, 1}, {"{'ty': 2, 'refId': 'i'}"},
                       "'assets': [{'id': 'i', 'w': 2, 'h': 1, 'u': 'images/', 'p': 'é x.png'}]");
        QFile image(files->draw("images/é x.png", "ab"));
        QVERIFY(image.open(QIODevice::ReadOnly));
        const QByteArray png = image.readAll();
        const QList<std::pair<QString, QByteArray>> forms{
            {"plain.json", text},
            {"with mark.JSON", "\xef\xbb\xbf" + QByteArray(text).replace(", ", ",\r\n")},
            {"embedded.json", QByteArray(text).replace("é x.png", "data:image/png;base64," + png.toBase64())},
            {"sticker.tgs", gzipOf(text)},
            {"elsewhere/packed.lottie", zipOf({{"manifest.json", R"({"animations": [{"id": "one"}]})"},
                                               {"a/one.json", text},
                                               {"i/é x.png", png}})}};
        for (const auto &[name, bytes] : forms)
            QCOMPARE(name + ' ' + lettersAt(loaded(loadLottie(files->write(name, bytes))), 0), name + " ab");
    }

    void anImageOnTheNetworkIsLeftOut()
    {
        expectWarning("not drawn: images on the network");
        const LottieFile file =
            lottie({1, 1}, {"{'ty': 2, 'refId': 'i'}"},
                   "'assets': [{'id': 'i', 'u': 'https://example.invalid/', 'p': 'a.png'}]");
        QCOMPARE(lettersAt(file, 0), ".");
    }

    void aBadFileIsRefusedWithItsPlaceAndCause()
    {
        QCOMPARE(files->errorOf(tryLottie({1, 1}, {"{'ty': 0, 'refId': 'gone'}"})),
                 "1.json: layers[0].refId: there is no asset \"gone\"");
        QVERIFY(files->errorOf(tryLottie({1, 1}, {"{'ty': 3, 'ind': 1, 'parent': 1}"}))
                    .contains("its own parent"));
        QVERIFY(files
                    ->errorOf(tryLottie({1, 1}, {"{'ty': 0, 'refId': 'a'}"},
                                        "'assets': [{'id': 'a', 'layers': [{'ty': 0, 'refId': 'a'}]}]"))
                    .contains("contains itself"));
        QVERIFY(files->errorOf(loadLottie(files->write("cut.lottie", "PK\3\4 and no more")))
                    .contains("not a zip archive"));
        QVERIFY(files->errorOf(loadLottie(files->write("atlas.json", R"({"frames": []})")))
                    .contains("not a Lottie file"));
    }

    void workPastALimitIsRefused()
    {
        const QString thousand = "{'ty': 'rp', 'c': {'k': 1000}, 'tr': {}}";
        const QString dashes =
            "{'ty': 'st', 'w': {'k': 1}, 'c': {'k': [0, 0, 0]}, 'd': [{'n': 'd', 'v': {'k': 0.5}}]}";
        const QList<QStringList> excesses{
            {box(0, 0, 1, 1), fill('a'), "{'ty': 'rp', 'c': {'k': 1e9}, 'tr': {}}"},
            {box(0, 0, 1, 1), fill('a'), thousand, thousand},
            {box(0, 0, 1e4, 1e4), dashes}};
        for (const QStringList &items : excesses) {
            const QString error = files->errorOf(tryLottie({8, 8}, {shapes(items)}));
            QVERIFY2(error.contains("limit"), qPrintable(error));
        }
    }
};

WAGGLE_SUITE(LottieTest)
#include "tst_lottie.moc"
