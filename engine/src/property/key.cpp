#include "property/key.h"

namespace waggle {
namespace detail {
namespace {

/// Never freed, because a key in a static object may outlive any table.
QHash<QByteArray, KeyData *> &internedKeys()
{
    thread_local auto *keys = new QHash<QByteArray, KeyData *>;
    return *keys;
}

KeyData *intern(const QByteArray &identity)
{
    if (KeyData *known = internedKeys().value(identity))
        return known;
    auto *key = new KeyData;
    key->identity = QByteArray(identity.constData(), identity.size());
    key->name = QString::fromUtf8(identity);
    internedKeys().insert(key->identity, key);
    return key;
}

} // namespace

KeyData::~KeyData()
{
    internedKeys().remove(identity);
}

} // namespace detail

Key::Key(const char *path) : d(detail::intern(QByteArray::fromRawData(path, qstrlen(path)))) {}

Key::Key(const QString &path) : d(detail::intern(path.toUtf8())) {}

Key::Key(const QByteArray &identity, const QMetaObject &type, std::function<Quantity(QObject *)> read,
         std::function<void(QObject *, const Quantity &)> write)
    : d(detail::intern(type.className() + ('\0' + identity)))
{
    if (d->type)
        return;
    d->name = QString("%1::#%2").arg(type.className()).arg(qChecksum(identity), 4, 16, QChar('0'));
    d->type = &type;
    d->read = std::move(read);
    d->write = std::move(write);
}

QString Key::name() const
{
    return d->name;
}

} // namespace waggle
