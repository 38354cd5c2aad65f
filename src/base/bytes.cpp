#include "base/bytes.hpp"

namespace romp {

Bytes& Bytes::operator=(const Bytes& other) {
    if (this != &other) {
        assign_range(other);
    }
    return *this;
}

void Bytes::resize(std::size_t count) {
    if (count > capacity() && !empty()) {
        Bytes roomier;
        roomier.reserve(std::max(count, 2 * size()));
        roomier.vector::resize(size());
        std::ranges::copy(*this, roomier.begin());
        swap(roomier);
    }
    vector::resize(count);
}

void Bytes::append_range(View more) {
    resize(size() + more.size());
    std::ranges::copy(more, end() - std::ssize(more));
}

void Bytes::assign_range(View others) {
    clear();
    append_range(others);
}

} // namespace romp
