#include "support/memory_cap.hpp"

#include <gtest/gtest.h>
#include <sys/resource.h>
#include <unistd.h>

#include <fstream>
#include <utility>

namespace romp::test {
namespace {

/// Gives the limit that there was.
rlim_t limit_address_space(rlim_t bytes) {
    rlimit limit{};
    EXPECT_EQ(getrlimit(RLIMIT_AS, &limit), 0);
    const rlim_t before = std::exchange(limit.rlim_cur, std::min(bytes, limit.rlim_max));
    EXPECT_EQ(setrlimit(RLIMIT_AS, &limit), 0);
    return before;
}

} // namespace

MemoryCap::MemoryCap(std::size_t megabytes) {
    std::size_t pages = 0;
    EXPECT_TRUE(std::ifstream("/proc/self/statm") >> pages);
    if (is_enforced) {
        before_ = limit_address_space(pages * sysconf(_SC_PAGESIZE) + (megabytes << 20));
    }
}

MemoryCap::~MemoryCap() {
    if (is_enforced) {
        limit_address_space(before_);
    }
}

} // namespace romp::test
