// The props that have been sculpted and cut lately. Each is a pure function of what is asked for,
// so it makes no difference to a world whether it was here already, or which thread made it.
#pragma once

#include "matter/fracture.hpp"
#include "matter/original.hpp"

namespace romp {

class Fractures {
public:
    struct Whole {
        ModelRef model;
        Vec3 colour{};
    };

    Fractures();
    ~Fractures();
    Fractures(const Fractures&) = delete;
    Fractures& operator=(const Fractures&) = delete;

    // Any thread may call these. They take a few milliseconds the first time.
    Whole whole(const Original& original);
    std::shared_ptr<const Fracture> cut(const Original& original, const Cut& cut);

    static std::uint64_t key_of(const Original& original, const Cut& cut);

private:
    struct State;
    std::unique_ptr<State> state_;
};

} // namespace romp
