// Automatic levels of detail: fewer triangles over the same vertices, made by meshoptimizer on
// another thread once a model has been seen small for a few frames.
#pragma once

#include "assets/model.hpp"

#include <future>
#include <span>
#include <stop_token>
#include <unordered_map>

namespace romp {

struct DetailLevel {
    static constexpr std::size_t most = 6;

    float error = 0; ///< How far it strays from the model, in the model's own metres.
    /// For each of the model's `simplest_parts`.
    std::vector<std::vector<std::uint32_t>> indices;
};

std::span<const Model::Part> simplest_parts(const Model& model);
/// Finest first. None for terrain, whose pieces must meet, or for what is simple already.
std::vector<DetailLevel> simplify(const Model& model);

class Details {
public:
    Details() = default;
    /// It waits for no more than the model that is being simplified.
    ~Details() { stop_.request_stop(); }
    Details(Details&&) = default;
    Details& operator=(Details&&) = delete;

    /// Forgets the dead, since a new model may have a dead one's address.
    void begin_frame();
    /// None until they have been made.
    std::span<const DetailLevel> of(const Model& model) const;
    /// Says that a model is small in this frame.
    void want(const Model& model);
    /// Takes in what has been made, and starts on what is wanted. Nothing else changes what `of`
    /// gives, so pictures that are taken with no call between them agree.
    void advance();
    bool is_busy() const { return making_.valid(); }

private:
    struct Entry {
        std::weak_ptr<const Model> model;
        int frames_wanted = 0;
        std::uint64_t last_wanted = 0;
        bool is_begun = false;
        std::vector<DetailLevel> levels;
    };
    using Made = std::vector<std::pair<std::weak_ptr<const Model>, std::vector<DetailLevel>>>;

    std::unordered_map<const Model*, Entry> entries_;
    std::uint64_t frame_ = 0;
    std::stop_source stop_;
    std::future<Made> making_;
};

} // namespace romp
