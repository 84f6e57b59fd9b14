#include "import/lottie/container.h"

#include "import/compression.h"
#include "import/json.h"
#include "import/paths.h"

#include <QScopeGuard>
#include <QtEndian>

#include <zip.h>

namespace waggle::detail::lottie {

Container::Container(const QString &path, Sources &sources)
    : m_bytes(sources.open(path)->readAll()), m_archive(nullptr, zip_discard)
{
    if (m_bytes.startsWith("PK"))
        openArchive();
}

Spec Container::readAnimation()
{
    if (m_archive)
        return readFirstOfManifest();
    if (!m_bytes.startsWith("\x1f\x8b") || m_bytes.size() < 4) {
        m_textBytes.spend(m_bytes.size());
        return parseJson(m_bytes, m_jsonValues);
    }
    // A gzip stream ends with the size of what it holds.
    const auto size = qFromLittleEndian<quint32>(m_bytes.constEnd() - 4);
    m_textBytes.spend(size);
    return parseJson(inflateExactly(m_bytes, size), m_jsonValues);
}

std::optional<QByteArray> Container::readImage(const QString &name)
{
    if (!m_archive)
        return std::nullopt;
    const std::optional<QByteArray> bytes = unpack("i/" + fileNameIn(name), m_imageBytes);
    return bytes ? bytes : unpack("images/" + fileNameIn(name), m_imageBytes);
}

void Container::openArchive()
{
    zip_error_t error;
    zip_error_init(&error);
    const auto cleanUp = qScopeGuard([&] { zip_error_fini(&error); });
    if (zip_source_t *source = zip_source_buffer_create(m_bytes.constData(), m_bytes.size(), 0, &error)) {
        m_archive.reset(zip_open_from_source(source, ZIP_RDONLY, &error));
        if (!m_archive)
            zip_source_free(source);
    }
    if (!m_archive)
        refuse(QString("not a zip archive that can be read: %1").arg(zip_error_strerror(&error)));
}

std::optional<QByteArray> Container::unpack(const QString &name, Budget &bytes)
{
    zip_stat_t entry;
    if (zip_stat(m_archive.get(), name.toUtf8().constData(), 0, &entry) != 0)
        return std::nullopt;
    bytes.spend(qint64(std::min<zip_uint64_t>(entry.size, 1ULL << 60)));
    const std::unique_ptr<zip_file_t, int (*)(zip_file_t *)> file(
        zip_fopen_index(m_archive.get(), entry.index, 0), zip_fclose);
    if (!file)
        refuse(QString("%1 cannot be unpacked: %2").arg(name, zip_strerror(m_archive.get())));
    // The checksum is compared only by a read that reaches the end.
    QByteArray contents(qsizetype(entry.size), Qt::Uninitialized);
    char beyond = 0;
    if (zip_fread(file.get(), contents.data(), entry.size) != contents.size()
        || zip_fread(file.get(), &beyond, 1) != 0)
        refuse(QString("%1 is damaged in the archive").arg(name));
    return contents;
}

Spec Container::readFirstOfManifest()
{
    const auto inEntry = [](const QString &name, auto read) {
        try {
            return read();
        } catch (Refusal &refusal) {
            refusal.error.place = refusal.error.place.isEmpty() ? name : name + ", " + refusal.error.place;
            throw;
        }
    };
    const std::optional<QByteArray> manifest = unpack("manifest.json", m_textBytes);
    if (!manifest)
        refuse("the archive has no manifest.json");
    const QString id = inEntry("manifest.json", [&] {
        const Spec json = parseJson(*manifest, m_jsonValues);
        const SpecView animations = SpecView(json)["animations"];
        if (animations.items().empty())
            animations.expected("a list with an animation");
        return animations.items().front()["id"].text();
    });
    for (const char *folder : {"a/", "animations/"}) {
        const QString name = folder + id + ".json";
        if (const std::optional<QByteArray> text = unpack(name, m_textBytes))
            return inEntry(name, [&] { return parseJson(*text, m_jsonValues); });
    }
    refuse(QString("the archive lacks the animation \"%1\" of its manifest").arg(id));
}

} // namespace waggle::detail::lottie
