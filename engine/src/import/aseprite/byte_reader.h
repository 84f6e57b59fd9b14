#pragma once

#include "core/spec.h"

#include <QtEndian>

namespace waggle::detail::ase {

/// Reads the little-endian fields of a part of a file, under the names that Aseprite's specification gives
/// their types. Reading past the part's end throws a Refusal.
class ByteReader
{
public:
    ByteReader() = default;
    explicit ByteReader(QByteArrayView bytes, qsizetype offset = 0) : m_rest(bytes), m_offset(offset) {}

    quint8 byte() { return field<quint8>(); }
    quint16 word() { return field<quint16>(); }
    qint16 signedWord() { return field<qint16>(); }
    quint32 dword() { return field<quint32>(); }
    qint32 signedDword() { return field<qint32>(); }
    QString string() { return QString::fromUtf8(take(word()).rest()); }

    /// The next bytes, as a part of their own.
    ByteReader take(qint64 count)
    {
        if (count < 0 || count > m_rest.size())
            refuse(QString("the data ends early: expected %1 more bytes, found %2")
                       .arg(count)
                       .arg(m_rest.size()));
        const ByteReader part(m_rest.first(count), m_offset);
        m_rest = m_rest.sliced(count);
        m_offset += count;
        return part;
    }

    void skip(qint64 count) { take(count); }
    QByteArrayView rest() const { return m_rest; }

    QString place() const { return QString("byte %1").arg(m_offset); }
    [[noreturn]] void refuse(const QString &cause) const
    {
        throw Refusal{{.place = place(), .cause = cause}};
    }

private:
    template <class T>
    T field()
    {
        return qFromLittleEndian<T>(take(sizeof(T)).rest().data());
    }

    QByteArrayView m_rest;
    qsizetype m_offset = 0; ///< In the file.
};

} // namespace waggle::detail::ase
