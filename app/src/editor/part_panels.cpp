#include "editor/panels.h"

#include <QCheckBox>
#include <QFormLayout>
#include <QMetaProperty>
#include <QTreeWidget>

namespace waggle::app {
namespace {

class PartTree : public QTreeWidget
{
public:
    explicit PartTree(EditSession &session) : m_session(session)
    {
        setObjectName("parts");
        setHeaderHidden(true);
        setIndentation(14);
        connect(&session, &EditSession::rigChanged, this, &PartTree::fill);
        connect(&session, &EditSession::changed, this,
                [this] { setCurrentItem(m_items.value(m_session.part())); });
        connect(this, &QTreeWidget::currentItemChanged, this,
                [this](QTreeWidgetItem *item) { m_session.selectPart(int(m_items.indexOf(item))); });
    }

private:
    void fill()
    {
        m_items.clear();
        clear();
        for (const Part &part : m_session.parts())
            m_items << new QTreeWidgetItem(m_items.value(part.parent, invisibleRootItem()), {part.name});
        expandAll();
    }

    EditSession &m_session;
    QList<QTreeWidgetItem *> m_items; ///< In the order of the parts.
};

/// The properties that a track could hold. It goes by their types, because reading some of an item's creates
/// objects.
QStringList keyableProperties(const QObject &part)
{
    QStringList names;
    const QMetaObject &type = *part.metaObject();
    for (int i = QObject::staticMetaObject.propertyCount(); i < type.propertyCount(); ++i) {
        const QMetaProperty property = type.property(i);
        const QList<int> kinds{QMetaType::Double, QMetaType::Int,     QMetaType::Bool,  QMetaType::QString,
                               QMetaType::QColor, QMetaType::QPointF, QMetaType::QSizeF};
        if (property.isWritable() && kinds.contains(property.metaType().id()))
            names << property.name();
    }
    names.sort(Qt::CaseInsensitive);
    names.removeDuplicates();
    return names;
}

class PosePanel : public QWidget
{
public:
    explicit PosePanel(EditSession &session) : m_session(session)
    {
        auto *form = new QFormLayout(this);
        addPair(*form, tr("Position"), addField("x", 1, 2), addField("y", 1, 2));
        addPair(*form, tr("Scale"), addField("scaleX", 0.05, 2), addField("scaleY", 0.05, 2));
        form->addRow(tr("Angle"), addField("angle", 5, 1));
        addPair(*form, tr("Opacity"), addField("alpha", 0.1, 2), m_visible);
        form->addRow(tr("Key"), m_other);
        m_fields["angle"]->setSuffix("°");
        m_fields["alpha"]->setRange(0, 1);
        m_visible->setObjectName("visible");
        m_other->setPlaceholderText(tr("another property"));

        connect(m_visible, &QCheckBox::clicked, this, [this](bool visible) {
            m_session.pose(tr("Show or Hide"), {{"visible", visible}});
        });
        connect(m_other, &QComboBox::textActivated, this, [this](const QString &property) {
            m_other->setCurrentIndex(-1);
            m_session.key({property});
        });
        connect(&session, &EditSession::poseChanged, this, &PosePanel::refresh);
    }

private:
    static void addPair(QFormLayout &form, const QString &label, QWidget *first, QWidget *second)
    {
        auto *row = new QHBoxLayout;
        row->addWidget(first, 1);
        row->addWidget(second, 1);
        form.addRow(label, row);
    }

    /// A field has the name of a node's property. Returns the selected part's, and what one of its units
    /// shows as.
    std::pair<QString, double> propertyOf(const QString &field) const
    {
        const PoseNames names = PoseNames::of(*m_session.partObject());
        const QHash<QString, QString> own{{"angle", names.angle},
                                          {"scaleX", names.scaleX},
                                          {"scaleY", names.scaleY},
                                          {"alpha", names.alpha}};
        return {own.value(field, field), field == u"angle" ? names.degreesPerUnit : 1};
    }

    QDoubleSpinBox *addField(const QString &name, double step, int decimals)
    {
        QDoubleSpinBox *field = m_fields[name] = createNumberField(name, -1e6, 1e6, decimals);
        field->setSingleStep(step);
        connect(field, &QDoubleSpinBox::valueChanged, this, [this, name](double shown) {
            if (!m_session.canPose())
                return;
            const auto [property, unit] = propertyOf(name);
            m_session.pose(tr("Set %1").arg(property), {{property, shown / unit}});
        });
        return field;
    }

    void refresh()
    {
        setEnabled(m_session.canPose());
        const QObject *part = m_session.partObject();
        if (!part)
            return;
        for (auto field = m_fields.cbegin(); field != m_fields.cend(); ++field) {
            const auto [property, unit] = propertyOf(field.key());
            showNumber(*field, part->property(property.toUtf8()).toDouble() * unit);
        }
        m_visible->setChecked(part->property("visible").toBool());
        if (std::exchange(m_listed, part) != part) {
            m_other->clear();
            m_other->addItems(keyableProperties(*part));
            m_other->setCurrentIndex(-1);
        }
    }

    EditSession &m_session;
    QHash<QString, QDoubleSpinBox *> m_fields;
    QCheckBox *m_visible = new QCheckBox(tr("Visible"));
    QComboBox *m_other = createChoice("otherProperty");
    QPointer<const QObject> m_listed; ///< The part whose properties m_other has.
};

} // namespace

QWidget *createPartTree(EditSession &session)
{
    return new PartTree(session);
}

QWidget *createPosePanel(EditSession &session)
{
    return new PosePanel(session);
}

} // namespace waggle::app
