#include "fluid/solver.hpp"

#include "base/crew.hpp"
#include "base/ids.hpp"
#include "fluid/passes.hpp"

#include <atomic>

namespace romp::fluid {
namespace {

/// Threads take this many drops at a time, and each needs several lots to be worth waking.
constexpr std::size_t drops_in_a_lot = 128;
constexpr std::size_t drops_for_a_thread = 750;

} // namespace

struct Solver::State {
    /// Calls `pass` with the first place of each batch.
    template <class F>
    void run(std::size_t drops, const auto& pass) {
        std::atomic<std::size_t> next = 0;
        const auto take_lots = [&](std::size_t /*share*/) {
            for (std::size_t lot = 0; (lot = next.fetch_add(drops_in_a_lot)) < drops;) {
                const std::size_t end = std::min(lot + drops_in_a_lot, drops);
                for (std::size_t first = lot; first < end; first += lanes_in<F>) {
                    pass(first);
                }
            }
        };
        const auto threads = static_cast<std::size_t>(std::max(options.threads, 1));
        crew.share_out(std::clamp<std::size_t>(drops / drops_for_a_thread, 1, threads),
                       std::cref(take_lots));
    }

    template <class F>
    void solve(const Work& work) {
        const std::size_t drops = work.before.size();
        run<F>(drops, [&](std::size_t first) { Passes<F>::begin(work, first); });
        for (int step = 0; step < substeps; ++step) {
            run<F>(drops, [&](std::size_t first) { Passes<F>::weigh(work, first, step); });
            run<F>(drops, [&](std::size_t first) { Passes<F>::spread(work, first, step); });
        }
        run<F>(drops, [&](std::size_t first) { Passes<F>::finish(work, first); });
    }

    void list_contacts(std::span<const Drop> drops) {
        for (std::uint32_t place = 0; place < drops.size(); ++place) {
            const Vec3 at = drops[place].position;
            for (std::size_t slot = 0;
                 slot < most_walls && batches.bodies[place][slot] != BodyId::none; ++slot) {
                const auto& [side, motion] = batches.planes[slot][place];
                const Vec3 normal(side.xyz.x, side.xyz.y, side.xyz.z);
                if (motion.w > 0 || glm::dot(normal, at) - side.w < spacing / 4) {
                    contacts.push_back({batches.bodies[place][slot], place, normal * motion.w});
                }
            }
        }
    }

    SolverOptions options;
    Crew crew;
    Grid grid;
    Banks banks;
    Batches batches;
    std::vector<Drop> sorted;
    std::vector<Contact> contacts;
};

Solver::Solver(const SolverOptions& options) : state_(std::make_unique<State>(options)) {}

Solver::~Solver() = default;

void Solver::step(std::vector<Drop>& drops, std::span<const Liquid> liquids,
                  const Physics& physics) {
    State& state = *state_;
    state.contacts.clear();
    if (drops.empty()) {
        return;
    }
    state.banks.survey(physics, drops, reach - spacing / 2);
    state.grid.sort(drops, tick_seconds / 2);
    state.batches.resize(drops.size());
    state.sorted.resize(drops.size());

    const Work work{drops, state.sorted, liquids, state.grid, state.banks, state.batches};
    if (state.options.is_vectorised) {
        state.solve<Eight>(work);
    } else {
        state.solve<float>(work);
    }
    drops.swap(state.sorted);
    state.list_contacts(drops);
}

std::span<const Contact> Solver::contacts() const {
    return state_->contacts;
}

} // namespace romp::fluid
