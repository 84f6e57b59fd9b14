#include "map_suite.h"

#include "import/file_cache.h"
#include "import/read_log.h"
#include "map/map_contents.h"

#include <waggle/import/load_clips.h>

#include <QScopeGuard>

#include <future>

using namespace waggle;

class CacheTest : public MapSuite
{
    Q_OBJECT

    static qint64 pixelsOf(const SpriteSheet &sheet) { return sheet.pages().value(0).cacheKey(); }
    static qint64 pixelsOf(const TileMap &map)
    {
        return detail::contentsOf(map).textures.value(0).cacheKey();
    }

    QString writeRoom(const QString &name, const QString &image) const
    {
        const QString text = "<map width='1' height='1' tilewidth='1' tileheight='1'><tileset firstgid='1' "
                             "tilewidth='1' tileheight='1'><image %1/></tileset>%2</map>";
        return files->write(name, text.arg(image, layer("1")).toUtf8());
    }

    QString writeClips(const QByteArray &body) const
    {
        return files->write("clips.json", R"({"waggle": 1, "clips": {"a": {)" + body + "}}}");
    }

private Q_SLOTS:
    void whatIsInUseStaysSharedWhenEverythingElseIsReleased()
    {
        const QString image = files->draw("tiles.png", "ab");
        const QString room = writeRoom("room.tmx", "source='tiles.png'");
        const QString clips = writeClips(R"("duration": 100)");
        const SpriteSheet sheet = loaded(loadSheet(image));
        const TileMap map = loaded(loadMap(room));
        const Clip clip = loaded(loadClips(clips)).value(0);
        detail::releaseUnusedFiles();
        QCOMPARE(&loaded(loadSheet(QUrl::fromLocalFile(image))).frames(), &sheet.frames());
        QCOMPARE(&detail::contentsOf(loaded(loadMap(room))), &detail::contentsOf(map));
        QVERIFY(!clip.isNull() && loaded(loadClips(clips)).value(0) == clip);
    }

    void whatIsNotInUseIsKeptOnlyUntilItIsReleased()
    {
        const QString path = files->draw("a.png", "ab");
        const QImage page = loaded(loadSheet(path)).pages().value(0);
        QCOMPARE(pixelsOf(loaded(loadSheet(path))), page.cacheKey());
        detail::releaseUnusedFiles();
        QVERIFY(page.isDetached());
    }

    void sheetsGridsAndMapsShareOneImage()
    {
        const QString image = files->draw("art/tiles@2x.png", "ab");
        const TileMap first = loaded(loadMap(writeRoom("a.tmx", "source='art/tiles@2x.png'")));
        detail::releaseUnusedFiles();
        QCOMPARE(pixelsOf(loaded(loadMap(writeRoom("b/b.tmx", "source='../art/tiles@2x.png'")))),
                 pixelsOf(first));
        QCOMPARE(pixelsOf(loaded(loadSheet(image))), pixelsOf(first));
        QCOMPARE(pixelsOf(loaded(loadGrid(image, {1, 1}))), pixelsOf(first));
        QCOMPARE(loaded(loadGrid(image, {2, 1})).frames().size(), 1);
    }

    void aTransparentColourDoesNotReachOtherUsersOfTheImage()
    {
        const SpriteSheet sheet = loaded(loadSheet(files->draw("tiles.png", "ab")));
        const QString keyed = "source='tiles.png' trans='" + QColor(colorOf('a')).name() + '\'';
        QCOMPARE(mapLetters(loaded(loadMap(writeRoom("a.tmx", keyed)))), ".");
        QCOMPARE(frameLetters(sheet, 0), "ab");
    }

    void aSaveIsNoticedEvenIfItComesAtOnceAndKeepsTheSize()
    {
        QFile file(writeClips({}));
        for (int milliseconds = 100; milliseconds < 200; ++milliseconds) {
            QVERIFY(file.open(QIODevice::WriteOnly));
            file.write(R"({"waggle": 1, "clips": {"a": {"duration": )" + QByteArray::number(milliseconds)
                       + "}}}");
            file.close();
            QCOMPARE(loaded(loadClips(file.fileName())).at(0).spec().duration.count(), milliseconds / 1000.0);
        }
    }

    void aSaveOfAFileThatAnotherUsesIsNoticed()
    {
        files->draw("tiles.png", "a");
        const QString room = writeRoom("a.tmx", "source='tiles.png'");
        const TileMap before = loaded(loadMap(room));
        files->draw("tiles.png", "b");
        QCOMPARE(mapLetters(loaded(loadMap(room))) + mapLetters(before), "ba");
        QVERIFY(QFile::remove(files->path("tiles.png")));
        QVERIFY(!loadMap(room));
    }

    void aRelativePathFollowsTheWorkingDirectory()
    {
        const auto restore = qScopeGuard([old = QDir::currentPath()] { QDir::setCurrent(old); });
        for (const QString letter : {"a", "b"}) {
            files->draw(letter + "/hero.png", letter);
            QVERIFY(QDir::setCurrent(files->path(letter)));
            QCOMPARE(frameLetters(loaded(loadSheet(QString("hero.png"))), 0), letter);
        }
    }

    void aFileWarnsOnceButALogStillLearnsOfIt()
    {
        const QString path = writeClips(R"("duration": 100, "colour": 1)");
        expectWarning("unknown key \"colour\"");
        const QList<Clip> inUse = loaded(loadClips(path));
        const detail::ReadLog log;
        QCOMPARE(loaded(loadClips(path)), inUse);
        QCOMPARE(log.paths(), QSet{path});
        QCOMPARE(log.warnings().size(), 1);
    }

    void threadsThatLoadTogetherGetOneCopy()
    {
        files->draw("tiles.png", "ab");
        QStringList rooms;
        for (int i = 0; i < 100; ++i)
            rooms.append(writeRoom(QString("%1.tmx").arg(i), "source='tiles.png'"));
        const auto loadAll = [&rooms] {
            QList<TileMap> maps;
            for (const QString &room : std::as_const(rooms)) {
                maps.append(loaded(loadMap(room)));
                detail::releaseUnusedFiles();
            }
            return maps;
        };
        std::vector<std::future<QList<TileMap>>> others(3);
        for (auto &other : others)
            other = std::async(std::launch::async, loadAll);
        const QList<TileMap> mine = loadAll();
        for (auto &other : others) {
            const QList<TileMap> theirs = other.get();
            for (int i = 0; i < rooms.size(); ++i) {
                QCOMPARE(&detail::contentsOf(theirs[i]), &detail::contentsOf(mine[i]));
                QCOMPARE(pixelsOf(theirs[i]), pixelsOf(mine[0]));
            }
        }
    }
};

WAGGLE_SUITE(CacheTest)
#include "tst_cache.moc"
