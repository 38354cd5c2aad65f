// Lua's patterns, as its manual describes them. Lua's own matcher can backtrack for years inside
// one instruction; this one counts each step against the script.
#pragma once

#include <lua.hpp>

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

namespace romp {

/// Raises Lua errors, and so has no destructor.
class Matcher {
public:
    Matcher(lua_State* lua, std::string_view subject, std::string_view pattern)
        : lua_(lua), subject_(subject), pattern_(pattern) {}

    /// Where a match that begins exactly at `start` ends.
    std::optional<std::size_t> match_at(std::size_t start);

    int capture_count() const { return capture_count_; }
    /// With no captures, the whole match is the first.
    void push_capture(int index) const;
    /// Gives how many.
    int push_captures() const;

private:
    struct Capture {
        enum class State : std::uint8_t { open, closed, position };

        std::size_t start = 0;
        std::size_t end = 0;
        State state = State::open;
    };
    using End = std::optional<std::size_t>;

    /// Matches the pattern from `item` on, against the subject from `at` on.
    End match(std::size_t at, std::size_t item, int depth);
    End open_capture(std::size_t at, std::size_t item, int depth);
    End close_capture(std::size_t at, std::size_t item, int depth);
    End repeat(std::size_t at, std::size_t item, std::size_t mark, int depth);
    /// For %b, %f and %1 to %9, which never backtrack. It moves `item` past itself.
    End match_special(std::size_t at, std::size_t& item);

    /// The end of the single character, class or set at `item`.
    std::size_t end_of(std::size_t item) const;
    bool accepts(std::size_t at, std::size_t item, std::size_t end);
    bool is_in_set(unsigned char letter, std::size_t item, std::size_t end) const;
    void count(std::size_t steps);
    [[noreturn]] void refuse(const char* why) const;

    lua_State* lua_;
    std::string_view subject_;
    std::string_view pattern_;
    std::array<Capture, 32> captures_{};
    int capture_count_ = 0;
    Capture whole_;
};

} // namespace romp
