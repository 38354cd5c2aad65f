// The memory that scripts keep. Blocks come in sizes that double, so finding one and giving it
// back each take a few steps, however full it is.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

namespace romp::console {

class ScriptMemory {
public:
    /// The blocks of one owner. It must stay where it is while it has any.
    struct Account {
        std::uint16_t first = 0;
    };

    static constexpr std::size_t size = std::size_t{48} * 1024;

    /// Zeroed. Null if there is no room.
    void* claim(Account& account, std::size_t bytes);
    void release(void* claimed);
    void release_all(Account& account);

private:
    static constexpr int size_count = 10;

    /// Each block starts with one, and is counted in them. Place 0 is never used.
    struct alignas(8) Header {
        std::uint16_t next = 0;
        std::uint16_t size_class = 0;
        /// Where the place of this block is kept, in bytes from this object.
        std::int32_t holder = 0;
    };

    void link(std::uint16_t block, std::uint16_t& holder);
    void unlink(std::uint16_t block);

    std::array<Header, size / sizeof(Header)> units_{};
    std::array<std::uint16_t, size_count> free_{};
    std::uint16_t top_ = 1;
};

} // namespace romp::console
