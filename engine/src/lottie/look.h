#pragma once

#include "core/access.h"
#include "lottie/shared_pictures.h"

#include <waggle/core/location.h>

#include <QSet>
#include <QVariantMap>

namespace waggle::detail::lottie {

struct PlacedPicture {
    QImage image{}; ///< Null if there is nothing to show.
    Affine toDevice{};
};

/// How one player shows its file: the user's colours and slots, and the pictures that it last asked for.
class WAGGLE_EXPORT Look
{
public:
    /// A longer side, in pixels, is drawn at this length and enlarged.
    static constexpr int longestSharpSide = 4096;

    /// A frame to draw.
    struct Request {
        double frame = 0;
        /// How many frames a loop moves in a tick. If others share its pictures, it may be shown less than
        /// this much earlier, so that they all ask for the same few.
        double loopStep = 0;
        double earliest = 0;
        bool isMoving = false;
    };

    const LottieFile &file() const { return m_file; }
    const Model &model() const { return *dataOf(m_file); }
    const QVariantMap &colors() const { return m_colors; }
    const QVariantMap &slotValues() const { return m_slotValues; }

    void setFile(const LottieFile &file);
    void setValues(const QVariantMap &colors, const QVariantMap &slotValues);
    /// By their indices in the file's own composition.
    void setHiddenLayers(const QList<int> &layers);
    bool hasFaults() const { return !m_faults.isEmpty(); }
    /// Warns once of each colour or slot value that cannot be used.
    void warnOfFaults(Location where);

    /// Fitted and centred in `box`, with a pixel for each of the device's.
    PlacedPicture pictureIn(const QRectF &box, const Affine &toDevice, const Request &request,
                            Location where);

private:
    struct View {
        std::shared_ptr<SharedPictures> pictures{};
        std::optional<double> key{};
        QImage image{};
    };

    void resolveValues();
    QImage pictureOf(QSize size, const Request &request, Location where);

    LottieFile m_file;
    QVariantMap m_colors, m_slotValues;
    Overrides m_overrides;
    QStringList m_faults;
    QSet<QString> m_warned;
    bool m_hasWarnedOfFrame = false;
    std::array<View, 2> m_views; ///< The latest first. A node may show in two views of its world.
};

} // namespace waggle::detail::lottie
