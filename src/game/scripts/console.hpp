// What scripts have printed, and the lines that were tried with their answers. It is only for
// show, and is outside the snapshot.
#pragma once

#include "base/ids.hpp"

#include <deque>
#include <string>

namespace romp {

struct ConsoleLine {
    Tick tick = 0;
    std::string text;
    bool is_error = false;

    void fields(this auto& self, auto&& field) {
        field("tick", self.tick);
        field("text", self.text);
        field("is_error", self.is_error);
    }
};

class Console {
public:
    static constexpr std::size_t most_lines = 200;
    static constexpr std::size_t longest_line = 1000;

    const std::deque<ConsoleLine>& lines() const { return lines_; }

    /// How many there have ever been.
    std::uint64_t count() const { return count_; }
    void add(ConsoleLine line) {
        ++count_;
        if (lines_.size() == most_lines) {
            lines_.pop_front();
        }
        lines_.push_back(std::move(line));
    }

    void forget_from(Tick tick) {
        std::erase_if(lines_, [tick](const ConsoleLine& line) { return line.tick >= tick; });
    }

private:
    std::deque<ConsoleLine> lines_;
    std::uint64_t count_ = 0;
};

} // namespace romp
