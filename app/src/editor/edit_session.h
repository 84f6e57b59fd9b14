#pragma once

#include "editor/clip_document.h"
#include "editor/preview.h"

#include <QElapsedTimer>

namespace waggle::app {

/// What the editor's views share: the document, the rig that shows it, the playhead and the selected part.
/// Times are in milliseconds.
class EditSession : public QObject
{
    Q_OBJECT

public:
    using Values = QList<std::pair<QString, QVariant>>;
    struct Settings {
        bool autoKey = true;
        bool loops = true;
        bool onionSkin = false;
        double snap = 50; ///< Times are multiples of this, unless it is 0.
        TrialBlend blend{};
    };

    EditSession();
    ~EditSession() override;

    ClipDocument &document() { return m_document; }
    const EditedClip *clip() const { return m_document.clip(); }
    /// It must have been called before anything but the document is used.
    void setRig(const Scene &scene, QObject &target);
    const Settings &settings() const { return m_settings; }
    void changeSettings(const std::function<void(Settings &)> &change);

    const QList<Part> &parts() const { return m_preview->parts(); }
    /// The index of the selected part.
    int part() const { return m_part; }
    /// Null if that has been destroyed.
    QObject *partObject() const { return parts()[m_part].object; }
    void selectPart(int index);
    /// The part that a row of the current clip moves, or -1.
    int partOfRow(int row) const;
    /// The row that keys a property of the selected part, or -1.
    int rowOf(const QString &property) const { return rowIn(*clip(), property); }
    QQuickItem *root() const { return m_preview->root(); }
    QImage draw(const PictureView &view);

    double duration() const { return clip() ? clip()->duration() : 1; }
    double time() const { return m_time; }
    /// It stops playing, and drops the values that have no key.
    void setTime(double time);
    /// The nearest time in the clip that snapping allows.
    double snapped(double time) const;
    /// By one step of snapping.
    void stepTime(int steps);
    /// To the next key or event, in this direction.
    void goToMark(int direction);
    bool isPlaying() const { return m_ticker.isActive(); }
    void setPlaying(bool plays);
    void play(Seconds dt);

    /// False while there is no clip, or a blend is being tried.
    bool canPose() const { return clip() && partObject() && !m_settings.blend.isOn(); }
    /// Gives properties of the selected part new values, and with auto-key also keys.
    void pose(const QString &title, const Values &values);
    /// Keys properties of the selected part as they are now.
    void key(const QStringList &properties);
    /// Keys the values that have no key. If there are none, it keys the selected part as it is.
    void keyPose();
    void addEvent();
    bool hasUnkeyed() const { return !m_unkeyed.isEmpty(); }
    void dropUnkeyed();

Q_SIGNALS:
    /// There are other parts.
    void rigChanged();
    /// Anything that shows may have changed.
    void changed();
    /// Is sent with changed(), and alone for each frame of playing.
    void poseChanged();
    /// The new event is selected, and wants its name.
    void eventAdded();

private:
    struct PartValue {
        int part;
        QString property;
        QVariant value;
    };

    int rowIn(const EditedClip &clip, const QString &property) const { return rowIn(clip, m_part, property); }
    int rowIn(const EditedClip &clip, int part, const QString &property) const;
    void noteRest(const QString &property);
    void setKeys(const QString &title, const QList<PartValue> &values);
    Clip unkeyedClip() const;
    void refresh();
    void showTime(double time);

    ClipDocument m_document;
    std::unique_ptr<Preview> m_preview;
    Settings m_settings;
    QList<PartValue> m_unkeyed;
    QMap<std::pair<int, QString>, QVariant>
        m_rests; ///< What properties were before the editor first set them.
    QString m_shownClip;
    int m_part = 0;
    double m_time = 0;
    double m_played = 0; ///< In durations, over all cycles.
    QTimer m_ticker;
    QElapsedTimer m_sinceTick;
};

} // namespace waggle::app
