// A list with a most that it can hold, which is how the console does without a heap.
#pragma once

#include <array>
#include <cstddef>

namespace romp::console {

template <class T, int Most>
class ShortList {
public:
    static constexpr int most = Most;

    int size() const { return size_; }
    bool empty() const { return size_ == 0; }
    bool is_full() const { return size_ == Most; }

    T* begin() { return items_.data(); }
    T* end() { return items_.data() + size_; }
    const T* begin() const { return items_.data(); }
    const T* end() const { return items_.data() + size_; }
    T& operator[](int index) { return items_[index]; }
    const T& operator[](int index) const { return items_[index]; }

    /// Null if there is no room.
    T* add(const T& item) { return is_full() ? nullptr : &(items_[size_++] = item); }
    void clear() { size_ = 0; }
    void drop_last() { --size_; }

    /// The first that passes, or null.
    T* find(const auto& test) {
        for (T& item : *this) {
            if (test(item)) {
                return &item;
            }
        }
        return nullptr;
    }

    /// The rest keep their order. True if there were any.
    bool remove_if(const auto& test) {
        int kept = 0;
        for (int index = 0; index < size_; ++index) {
            if (!test(items_[index]) && kept++ != index) {
                items_[kept - 1] = items_[index];
            }
        }
        const bool has_changed = kept != size_;
        size_ = kept;
        return has_changed;
    }

private:
    std::array<T, Most> items_{};
    int size_ = 0;
};

} // namespace romp::console
