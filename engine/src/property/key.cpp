#include "property/key.h"

#include <QMutex>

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

} // namespace detail

using detail::KeyData;

Key::Key(const char *path)
    : d(KeyData::intern(QByteArray::fromRawData(path, qstrlen(path)), [](KeyData &) {}))
{}

Key::Key(const QString &path) : d(KeyData::intern(path.toUtf8(), [](KeyData &) {})) {}

Key::Key(const QByteArray &identity, const QMetaObject &type, std::function<Quantity(QObject *)> read,
         std::function<void(QObject *, const Quantity &)> write)
    : d(KeyData::intern(type.className() + ('\0' + identity), [&](KeyData &key) {
          key.name = QString("%1::#%2").arg(type.className()).arg(qChecksum(identity), 4, 16, QChar('0'));
          key.type = &type;
          key.read = std::move(read);
          key.write = std::move(write);
      }))
{}

QString Key::name() const
{
    return d->name;
}

} // namespace waggle
