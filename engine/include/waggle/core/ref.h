#pragma once

#include <QtGlobal>

#include <atomic>
#include <utility>

namespace waggle::detail {

/// Base of the engine's private state. User code may delete anything from a callback, so whatever calls out
/// first takes a Ref on its own state. The count is not atomic: an engine belongs to one thread.
class Shared
{
public:
    Shared() = default;
    virtual ~Shared() = default;
    Q_DISABLE_COPY_MOVE(Shared)

private:
    template <class, class>
    friend class Ref;
    int m_refs = 0;
};

/// The same with an atomic count, for the parts of a clip, which any thread may load and use.
class SharedByThreads
{
public:
    SharedByThreads() = default;
    virtual ~SharedByThreads() = default;
    Q_DISABLE_COPY_MOVE(SharedByThreads)

protected:
    template <class, class>
    friend class Ref;
    std::atomic<int> m_refs = 0;
};

/// A counted pointer to a T that derives from `Base`. Copying and destroying it do not need T's definition.
template <class T, class Base = Shared>
class Ref
{
public:
    Ref() = default;
    Ref(T *object) : m_object(object) { acquire(); }
    Ref(const Ref &other) : m_object(other.m_object) { acquire(); }
    Ref(Ref &&other) noexcept : m_object(std::exchange(other.m_object, nullptr)) {}
    Ref &operator=(Ref other) noexcept
    {
        std::swap(m_object, other.m_object);
        return *this;
    }
    ~Ref()
    {
        if (m_object && --m_object->m_refs == 0)
            destroy(m_object);
    }

    T *get() const { return static_cast<T *>(m_object); }
    T *operator->() const { return get(); }
    T &operator*() const { return *get(); }
    explicit operator bool() const { return m_object != nullptr; }
    bool operator==(const Ref &) const = default;

private:
    void acquire()
    {
        if (m_object)
            ++m_object->m_refs;
    }
    Q_NEVER_INLINE static void destroy(Base *object) { delete object; }

    Base *m_object = nullptr;
};

/// Opens public classes to Waggle's own code.
struct Access;

} // namespace waggle::detail
