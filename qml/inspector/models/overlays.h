#pragma once

#include "models/overlay_item.h"
#include "models/pane.h"

namespace waggle::inspector {

/// What is drawn over the engine's views, and picking in them. A view has an OverlayItem only while it needs
/// one.
class Overlays : public Pane
{
    Q_OBJECT
    QML_ANONYMOUS
    Q_PROPERTY(waggle::inspector::Rows *rows READ rows CONSTANT)
    Q_PROPERTY(bool picking READ isPicking WRITE setPicking NOTIFY changed)
    Q_PROPERTY(int viewCount MEMBER m_viewCount NOTIFY changed)

public:
    Overlays(Scope &scope, QObject *parent);
    ~Overlays() override;

    Rows *rows() { return &m_rows; }
    Q_INVOKABLE void toggle(int row);
    bool isPicking() const { return m_picking; }
    void setPicking(bool picking);
    /// Outlines a node. Anything else, or null, outlines nothing.
    void setSelection(QObject *object) { m_selection = qobject_cast<Node2D *>(object); }

Q_SIGNALS:
    void picked(waggle::Node2D *node);

private:
    struct Choice {
        Mark::Layer layer;
        QString name, hint;
        Rows::Id id() const { return layer; }
    };

    void look() override;
    void cover(qml::WorldView &view);
    void redraw(OverlayItem &item) const;

    RowsOf<Choice> m_rows;
    QList<QPointer<OverlayItem>> m_items;
    QPointer<Node2D> m_selection;
    int m_layers = 0;
    int m_viewCount = 0;
    bool m_picking = false;
};

} // namespace waggle::inspector
