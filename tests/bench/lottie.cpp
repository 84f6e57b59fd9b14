// Lottie files against rlottie, and many equal icons against one. WAGGLE_LOTTIE_FILES may name a folder of
// more files to compare on.

#include "bench/until_sync.h"
#include "bench/workload.h"
#include "lottie/lottie_data.h"

#include <waggle/import/load_lottie.h>
#include <waggle/lottie/lottie_player.h>
#include <waggle/qml.h>

#include <QDirIterator>
#include <QLoggingCategory>
#include <QPainter>

#include <rlottie.h>
#include <sys/wait.h>
#include <unistd.h>

namespace bench {
namespace {

constexpr int lottieSide = 400;
constexpr int framesOfAFile = 40;

/// Both players on one file. Each makes the picture that an item would upload or a widget would draw.
class LottiePair
{
public:
    LottiePair(const QString &path, const waggle::LottieFile &file)
        : m_ours(file), m_theirs(rlottie::Animation::loadFromFile(path.toStdString(), false)),
          m_count(int(file.lastFrame() - file.firstFrame()))
    {
        m_ours.setSpeed(0);
    }

    bool isLoaded() const { return m_theirs && m_count > 1; }
    /// Consecutive frames, from a third of the way in.
    int frameAt(int step) const { return (m_count / 3 + step) % m_count; }

    void drawOurs(int step)
    {
        m_ours.setProgress(double(frameAt(step)) / m_count);
        m_ourImage = {}; // Or painting the next would first copy it.
        m_ourImage = waggle::detail::LottieData::of(m_ours).pictureIn(m_theirImage.rect(), {}).image;
    }
    void drawTheirs(int step)
    {
        m_theirs->renderSync(frameAt(step),
                             rlottie::Surface(reinterpret_cast<uint32_t *>(m_theirImage.bits()), lottieSide,
                                              lottieSide, m_theirImage.bytesPerLine()));
    }

    /// Whether most of the frames differ from the one before. A still frame costs Waggle nothing.
    bool moves()
    {
        int changes = 0;
        for (int step = 0; step < framesOfAFile; ++step) {
            const QImage before = m_ourImage.copy();
            drawOurs(step);
            changes += m_ourImage != before;
        }
        return 2 * changes > framesOfAFile;
    }

    /// Whether all but a fiftieth of the pixels are alike, in every tenth frame.
    bool agree()
    {
        bool agrees = true;
        for (int step = 0; step < framesOfAFile; ++step) {
            drawTheirs(step);
            if (step % 10 != 0)
                continue;
            drawOurs(step);
            QImage whole = m_theirImage.copy();
            whole.fill(Qt::transparent);
            QPainter painter(&whole);
            m_ours.draw(painter, whole.rect());
            const auto isOff = [](uchar a, uchar b) { return int(std::abs(a - b) > 40); };
            const uchar *ours = whole.constBits();
            const int off = std::transform_reduce(ours, ours + whole.sizeInBytes(), m_theirImage.constBits(),
                                                  0, std::plus(), isOff);
            agrees = agrees && off < whole.sizeInBytes() / 100;
        }
        return agrees;
    }

private:
    waggle::LottiePlayer m_ours;
    std::unique_ptr<rlottie::Animation> m_theirs;
    int m_count;
    QImage m_ourImage;
    QImage m_theirImage{lottieSide, lottieSide, QImage::Format_ARGB32_Premultiplied};
};

/// It is tried in another process, because rlottie crashes or hangs on some files.
bool movesAlikeInBoth(const QString &path, const waggle::LottieFile &file)
{
    const pid_t child = fork();
    if (child == 0) {
        alarm(10);
        close(STDERR_FILENO);
        LottiePair pair(path, file);
        _exit(pair.isLoaded() && pair.moves() && pair.agree() ? 0 : 1);
    }
    int status = 1;
    waitpid(child, &status, 0);
    return status == 0;
}

/// rlottie works on threads of its own, so this counts the time of the whole process.
template <class Draw>
Contender lottieFrames(Draw draw)
{
    return [draw] {
        const std::clock_t start = std::clock();
        for (int step = 0; step < framesOfAFile; ++step)
            draw(step);
        return double(std::clock() - start) / CLOCKS_PER_SEC / framesOfAFile;
    };
}

double medianOf(std::vector<double> costs)
{
    std::ranges::sort(costs);
    return costs[costs.size() / 2];
}

void raceRlottie()
{
    QStringList paths{WAGGLE_ART_DIR "/loader.json", WAGGLE_ART_DIR "/switch.json"};
    const QString folder = qEnvironmentVariable("WAGGLE_LOTTIE_FILES");
    for (QDirIterator more(folder, {"*.json"}, QDir::Files, QDirIterator::Subdirectories);
         !folder.isEmpty() && more.hasNext();)
        paths << more.next();
    // rlottie's threads would not survive a fork, so all the files are tried before it first runs here.
    QLoggingCategory::setFilterRules("waggle.*.warning=false");
    paths.removeIf([](const QString &path) {
        const waggle::Result<waggle::LottieFile> file = waggle::loadLottie(path);
        return !file || !movesAlikeInBoth(path, *file);
    });
    verify(!paths.isEmpty(), "both players draw some file alike");

    std::vector<double> ours, theirs;
    for (const QString &path : std::as_const(paths)) {
        LottiePair pair(path, *waggle::loadLottie(path));
        const auto cost = race(3, {lottieFrames([&](int step) { pair.drawOurs(step); }),
                                   lottieFrames([&](int step) { pair.drawTheirs(step); })});
        ours.push_back(cost[0]);
        theirs.push_back(cost[1]);
    }
    report({QString("A Lottie frame at 400 px: the median of %1 moving files").arg(paths.size()),
            medianOf(ours), "rlottie", medianOf(theirs), within(1)});
}

void raceIcons()
{
    const QString text = R"(Grid {
        width: 480; height: 480; columns: 10
        property Engine engine: Engine { driver: Engine.Manual }
        Repeater { model: %1; LottieItem { width: 48; height: 48; source: "loader.json"; engine: parent.engine } }
    })";
    Scene hundred(text.arg(100), WAGGLE_ART_DIR),
        one(QString(text).replace("48;", "47;").arg(1), WAGGLE_ART_DIR);
    const auto frames = [](Scene &scene) {
        scene.show();
        waggle::Engine *engine = waggle::engineOf(scene.root().childItems().first());
        return framesUntilSynchronised(scene, 72, [engine] { engine->step(waggle::Seconds(1.0 / 60)); });
    };
    const auto cost = race(5, {frames(hundred), frames(one)});
    const QImage picture = hundred.grab();
    verify(picture.copy(0, 0, 48, 48) == picture.copy(432, 432, 48, 48)
               && picture.pixel(39, 24) != picture.pixel(0, 0),
           "all the icons show");
    report({"A list of 100 equal looping icons", cost[0], "one", cost[1], within(5)});
}

void measureLottie()
{
    raceRlottie();
    raceIcons();
}

WAGGLE_BENCH(measureLottie, OpenGL)

} // namespace
} // namespace bench
