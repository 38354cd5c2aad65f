#include "fluid/solver.hpp"

#include "base/crew.hpp"
#include "base/ids.hpp"
#include "fluid/passes.hpp"
#include "fluid/relay.hpp"

namespace romp::fluid {
namespace {

/// Threads take this many drops at a time, and each needs several lots to be worth waking.
constexpr std::size_t drops_in_a_lot = 256;
constexpr std::size_t drops_for_a_thread = 750;

} // namespace

struct Solver::State {
    /// One thread's share of a tick.
    template <class F>
    void solve(const Work& work, const Physics& physics, Relay& relay) {
        Relay::Runner runner(relay);
        runner.run(2, [&](std::size_t lot) {
            lot == 0 ? banks.survey(physics, work.before, reach - spacing / 2)
                     : grid.sort(work.before, tick_seconds / 2);
        });

        const std::size_t drops = work.before.size();
        const auto for_each_batch = [&](const auto& pass) {
            runner.run((drops + drops_in_a_lot - 1) / drops_in_a_lot, [&](std::size_t lot) {
                const std::size_t end = std::min((lot + 1) * drops_in_a_lot, drops);
                for (std::size_t first = lot * drops_in_a_lot; first < end; first += lanes_in<F>) {
                    pass(first);
                }
            });
        };
        for_each_batch([&](std::size_t first) { Passes<F>::begin(work, first); });
        for (int step = 0; step < substeps; ++step) {
            for_each_batch([&](std::size_t first) { Passes<F>::weigh(work, first, step); });
            for_each_batch([&](std::size_t first) { Passes<F>::spread(work, first, step); });
        }
        for_each_batch([&](std::size_t first) { Passes<F>::finish(work, first); });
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
    state.batches.resize(drops.size());
    state.sorted.resize(drops.size());

    const Work work{drops, state.sorted, liquids, state.grid, state.banks, state.batches};
    Relay relay;
    const auto solve = [&](std::size_t /*share*/) {
        state.options.is_vectorised ? state.solve<Eight>(work, physics, relay)
                                    : state.solve<float>(work, physics, relay);
    };
    const auto threads = static_cast<std::size_t>(std::max(state.options.threads, 1));
    state.crew.share_out(std::clamp<std::size_t>(drops.size() / drops_for_a_thread, 1, threads),
                         std::cref(solve));
    drops.swap(state.sorted);
    state.list_contacts(drops);
}

std::span<const Contact> Solver::contacts() const {
    return state_->contacts;
}

} // namespace romp::fluid
