#pragma once

#include "import/file_version.h"
#include "import/load_warnings.h"
#include "import/reader_limits.h"
#include "import/xml_element.h"

#include <QFile>
#include <QSet>

#include <memory>
#include <vector>

namespace waggle::detail {

/// The files of one load. It holds them to the limits together. Reading throws a Refusal.
class Sources
{
public:
    /// What the result of a load was made from.
    struct Dependencies {
        std::vector<FileVersion> files;                  ///< Those that were only looked for, too.
        std::vector<std::shared_ptr<const void>> images; ///< Holding these keeps them in the cache.
    };

    bool exists(const QString &path);
    /// The file that `holder` names. Tools record paths that only held on their own machine, so if it is
    /// missing and there is a file of that name beside `holder`, it is that one.
    QString find(const QString &holder, const QString &reference);
    std::unique_ptr<QFile> open(const QString &path);
    Spec json(const QString &path);
    XmlElement xml(const QString &path);

    void useCachedImage(std::shared_ptr<const void> image)
    {
        m_dependencies.images.push_back(std::move(image));
    }
    const Dependencies &dependencies() const { return m_dependencies; }
    LoadWarnings &warnings() { return m_warnings; }

private:
    void dependOn(const QString &path);
    QByteArray text(const QString &path);

    Dependencies m_dependencies;
    LoadWarnings m_warnings;
    QSet<QString> m_dependedOn;
    QSet<QString> m_opened;
    Budget m_textBytes{limits::textBytes};
    Budget m_jsonValues{limits::jsonValues};
    Budget m_xmlParts{limits::xmlParts};
};

} // namespace waggle::detail
