#include "property/key.h"

#include <QMutex>
#include <QRegularExpression>

namespace waggle {
namespace detail {
namespace {

QBasicMutex keyTableMutex;

/// Never freed, because a key in a static object may outlive any table.
QHash<QByteArray, KeyData *> &keyTable()
{
    static auto *keys = new QHash<QByteArray, KeyData *>;
    return *keys;
}

} // namespace

template <class Fill>
Ref<KeyData, SharedByThreads> KeyData::intern(const QByteArray &identity, Fill fill)
{
    const QMutexLocker lock(&keyTableMutex);
    if (KeyData *known = keyTable().value(identity)) {
        // A count of zero means that another thread is about to delete it.
        for (int count = known->m_refs; count > 0;) {
            if (known->m_refs.compare_exchange_weak(count, count + 1)) {
                Ref<KeyData, SharedByThreads> shared = known;
                --known->m_refs;
                return shared;
            }
        }
    }
    auto *key = new KeyData;
    key->identity = QByteArray(identity.constData(), identity.size());
    key->name = QString::fromUtf8(identity);
    fill(*key);
    keyTable().insert(key->identity, key);
    return key;
}

KeyData::~KeyData()
{
    const QMutexLocker lock(&keyTableMutex);
    if (const auto entry = keyTable().constFind(identity); entry != keyTable().cend() && *entry == this)
        keyTable().erase(entry);
}

QString KeyData::className() const
{
    // GCC and Clang end a signature with "Object = Gauge]", and MSVC with "<class Gauge>(void)".
    static const QRegularExpression name(
        R"((?:Object = |<class |<struct )(?:.*anonymous.*?::)?(.*)(?:\]|>\(void\))$)");
    return name.match(QString::fromUtf8(accessors.classSignature)).captured(1);
}

} // namespace detail

using detail::KeyData;

Key::Key(const char *path)
    : d(KeyData::intern(QByteArray::fromRawData(path, qstrlen(path)), [](KeyData &) {}))
{}

Key::Key(const QString &path) : d(KeyData::intern(path.toUtf8(), [](KeyData &) {})) {}

void Key::setAccessors(detail::Accessors accessors, const QString &name)
{
    static std::atomic<quint64> made = 0;
    const QByteArray own =
        accessors.identity.isEmpty() ? '#' + QByteArray::number(++made) : accessors.identity;
    d = KeyData::intern(accessors.classSignature + ('\0' + own) + '\0', [&](KeyData &key) {
        key.accessors = std::move(accessors);
        key.name = !name.isEmpty()
                       ? name
                       : QString("%1::#%2").arg(key.className()).arg(qChecksum(own), 4, 16, QChar('0'));
    });
}

QString Key::name() const
{
    return d->name;
}

} // namespace waggle
