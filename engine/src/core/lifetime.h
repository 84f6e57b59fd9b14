#pragma once

#include <waggle/core/ref.h>

namespace waggle::detail {

/// Something that can be asked whether the object behind it still exists.
class Mortal : public Shared
{
public:
    virtual bool alive() const = 0;
};

/// Lets the engine keep a garbage-collected object alive for as long as it has a use for it.
class Retainer
{
public:
    virtual void retain() = 0;
    virtual void release() = 0;

protected:
    ~Retainer() = default;
};

/// Private state whose public object may belong to a script.
class Retainable
{
public:
    void retain() const
    {
        if (retainer)
            retainer->retain();
    }
    void release() const
    {
        if (retainer)
            retainer->release();
    }

    Retainer *retainer = nullptr;
};

/// A Ref that also keeps the public object from a script's collector.
template <class T>
class Held
{
public:
    Held() = default;
    ~Held() { reset(); }
    Q_DISABLE_COPY_MOVE(Held)

    void reset(T *object = nullptr)
    {
        if (object)
            object->retain();
        loosen();
        m_object = object;
        m_retained = object != nullptr;
    }

    /// Keeps the private state, but lets the collector free the public object.
    void loosen()
    {
        if (std::exchange(m_retained, false))
            m_object->release();
    }

    T *get() const { return m_object.get(); }
    T *operator->() const { return get(); }
    explicit operator bool() const { return bool(m_object); }

private:
    Ref<T> m_object;
    bool m_retained = false;
};

} // namespace waggle::detail
