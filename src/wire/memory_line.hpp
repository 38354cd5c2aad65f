// Links with no sockets, on a clock that the caller moves. The same seed loses the same messages.
#pragma once

#include "wire/link.hpp"

#include <memory>

namespace romp::wire {

class MemoryLine {
public:
    explicit MemoryLine(const BadLine& line = {}, std::uint64_t seed = 0);

    /// Two ends that are open at once, and may outlast the line. With no lag, what one sends
    /// can be received without an `advance`.
    std::pair<std::unique_ptr<Link>, std::unique_ptr<Link>> open();
    void advance(double seconds);
    /// Loses every link so far, and whatever is on its way.
    void cut();

private:
    class End;
    struct Side;
    struct State;

    std::shared_ptr<State> state_;
};

} // namespace romp::wire
