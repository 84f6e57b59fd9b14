#include "script/pages.h"

#include <QQmlEngine>

namespace waggle::qml {

void Pages::note(const QObject *object)
{
    QQmlContext *context = qmlContext(object);
    if (!context || !context->isValid())
        return;
    QUrl file = context->baseUrl();
    if (std::none_of(m_pages.begin(), m_pages.end(), [&](const Page &page) { return page.file == file; }))
        m_pages.append({context, std::move(file)});
}

bool Pages::explain(const QJSValue &error) const
{
    if (error.errorType() != QJSValue::ReferenceError && error.errorType() != QJSValue::TypeError)
        return false;
    const QUrl file(error.property("fileName").toString());
    return std::any_of(m_pages.begin(), m_pages.end(), [&](const Page &page) {
        return page.file == file && !(page.context && page.context->isValid());
    });
}

} // namespace waggle::qml
