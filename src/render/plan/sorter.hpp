// Sorts instances into bins, each of those that look the same and are in the same views. An
// instance is read once and written once, however many views need it.
#pragma once

#include "base/pool.hpp"
#include "render/plan/batch.hpp"
#include "render/plan/details.hpp"
#include "render/plan/numbering.hpp"
#include "render/plan/sieve.hpp"

namespace romp {

/// Each thread has its own, on cache lines of its own.
class alignas(64) Sorter {
public:
    /// A model with one texture variant and one range of marks, and what is known of it.
    struct Look {
        const Model* model = nullptr;
        ImageRef variant;
        DecalRange decals;
        std::span<const DetailLevel> levels;
        Vec3 centre{};
        Vec3 half_size{};
        bool blends = false;
        bool is_drawn = false;
        bool is_small = false;

        /// The coarsest that strays by no more than this, in the model's own metres.
        std::uint8_t coarseness_for(float error) const;
    };

    struct Bin {
        /// Orders the bins of one look, so that those that can share a draw are together.
        std::uint64_t rank = 0;
        BatchKind kind;
        std::uint32_t look = 0;
        Sieve::Verdict views;
        float nearest = 0;
        float largest_scale = 0;
        PooledList<PlacedInstance> instances;
    };

    struct SeeThrough {
        BatchKind kind;
        PlacedInstance placed;
        Whereabout where;
    };

    /// What every sorter of a frame is given.
    struct Job {
        const DrawList& list;
        const Sieve& sieve;
        const Details& details;
        /// How much a pixel and the picture's shorter side take in, a metre away. At 0, all is in
        /// full detail.
        float pixel;
        float side;
    };

    /// Forgets what it had, but keeps the memory.
    void sift(std::span<const Instance> instances, const Job& job);
    std::span<Bin> bins() { return std::span(bins_).first(bin_numbers_.count()); }

    std::vector<Look> looks;
    std::vector<SeeThrough> see_through;
    int seen_count = 0;
    int simplified_count = 0;

private:
    void add(const Instance& instance, const Job& job);
    std::uint32_t look_of(const Instance& instance, const Job& job);
    Bin& bin_for(std::uint32_t look, const BatchKind& kind, Sieve::Verdict views);

    Numbering look_numbers_;
    /// Stand-ins for the addresses of models that have a variant or marks.
    PooledMap<std::tuple<const Model*, const Image*, DecalRange>, std::uint64_t> dressed_;
    Numbering bin_numbers_;
    /// Those past the count of `bin_numbers_` are kept only for their memory.
    std::vector<Bin> bins_;
};

} // namespace romp
