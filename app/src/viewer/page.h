#pragma once

#include "document.h"

#include <QWidget>

namespace waggle::app {

/// What fills the main window. Its actions() become the View menu and the tool bar.
class Page : public QWidget
{
    Q_OBJECT

public:
    /// Shows a document in place of the present one, and keeps the view and what is selected. False if it is
    /// not of this page's kind.
    virtual bool present(const Document &document) = 0;
    /// What the inspector is to watch, if anything.
    virtual const Scene *scene() const { return nullptr; }

    /// Plain text for the status bar.
    QString status() const { return m_status; }

Q_SIGNALS:
    void statusChanged(const QString &text);

protected:
    /// Leaves out the facts that are empty.
    void setStatus(QStringList facts);

private:
    QString m_status;
};

/// The page of the document's kind, showing it.
Page *createPage(const Document &document);

} // namespace waggle::app
