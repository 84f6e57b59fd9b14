#pragma once

#include <QtGlobal>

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
    template <class>
    friend class Ref;
    int m_refs = 0;
};

/// A counted pointer to a Shared. Copying and destroying it do not need T's definition.
template <class T>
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
    Q_NEVER_INLINE static void destroy(Shared *object) { delete object; }

    Shared *m_object = nullptr;
};

/// Opens public classes to Waggle's own code.
struct Access;

} // namespace waggle::detail
