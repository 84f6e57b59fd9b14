#pragma once

#include <QCoreApplication>
#include <QQmlEngine>
#include <QTest>

#if defined(__SANITIZE_ADDRESS__)
extern "C" size_t __sanitizer_get_current_allocated_bytes();
#elif defined(__GLIBC__)
#include <malloc.h>
#endif

/// Bytes that malloc has given out, or nothing where it does not tell.
inline std::optional<qint64> heapInUse()
{
#if defined(__SANITIZE_ADDRESS__)
    return qint64(__sanitizer_get_current_allocated_bytes());
#elif defined(__GLIBC__)
    const struct mallinfo2 heap = mallinfo2();
    return qint64(heap.uordblks + heap.hblkhd);
#else
    return std::nullopt;
#endif
}

/// Frees what no script can reach. An object that goes may let go of others, so it takes a few rounds.
inline void collectGarbage(QQmlEngine &qml)
{
    for (int round = 0; round < 3; ++round) {
        qml.collectGarbage();
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    }
}

/// Fails if the heap is more than `slack` bytes above `before`.
#define VERIFY_HEAP_IS_FLAT(before, slack)                                                                   \
    do {                                                                                                     \
        if (!(before))                                                                                       \
            QSKIP("the heap cannot be measured here");                                                       \
        const qint64 growth_ = *heapInUse() - *(before);                                                     \
        qInfo("the heap grew by %lld bytes", growth_);                                                       \
        QVERIFY(growth_ <= (slack));                                                                         \
    } while (false)
