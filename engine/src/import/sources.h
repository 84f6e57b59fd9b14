#pragma once

#include "import/reader_limits.h"
#include "import/xml_element.h"

#include <QFile>
#include <QSet>

namespace waggle::detail {

/// The files of one load. It holds them to the limits together. Reading throws a Refusal.
class Sources
{
public:
    std::unique_ptr<QFile> open(const QString &path);
    Spec json(const QString &path);
    XmlElement xml(const QString &path);

private:
    QByteArray text(const QString &path);

    QSet<QString> m_paths;
    Budget m_textBytes{limits::textBytes};
    Budget m_jsonValues{limits::jsonValues};
    Budget m_xmlParts{limits::xmlParts};
};

} // namespace waggle::detail
