// For the tests of limits: what is refused must be refused before it has been paid for.
#pragma once

#include <cstddef>
#include <cstdint>

namespace romp::test {

/// While it lasts, this process may grow by only so much, and `new` throws beyond that. Under a
/// sanitizer, which maps memory of its own as it goes, it does nothing.
class MemoryCap {
public:
#if defined(__SANITIZE_ADDRESS__) || defined(__SANITIZE_THREAD__)
    static constexpr bool is_enforced = false;
#else
    static constexpr bool is_enforced = true;
#endif

    explicit MemoryCap(std::size_t megabytes = 256);
    ~MemoryCap();
    MemoryCap(const MemoryCap&) = delete;
    MemoryCap& operator=(const MemoryCap&) = delete;

private:
    std::uint64_t before_ = 0;
};

} // namespace romp::test
