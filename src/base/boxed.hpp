// A member that is kept on the heap, so that its owner's header needs only its name.
#pragma once

#include <memory>

namespace romp {

template <class T>
class Boxed {
public:
    template <class... Arguments>
    explicit Boxed(Arguments&&... arguments)
        : held_(std::make_unique<T>(std::forward<Arguments>(arguments)...)) {}

    T& operator*() { return *held_; }
    const T& operator*() const { return *held_; }
    T* operator->() { return held_.get(); }
    const T* operator->() const { return held_.get(); }

private:
    std::unique_ptr<T> held_;
};

} // namespace romp
