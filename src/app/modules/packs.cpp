#include "app/modules/packs.hpp"

#include "base/os.hpp"

namespace romp {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t most_remembered = 200;

} // namespace

Packs::Packs(ToyShelf& shelf, const Options& options)
    : shelf_(shelf), waits_(options.waits),
      added_(options.user_folder.transform(
                 [](const fs::path& folder) { return folder / "packs.txt"; }),
             most_remembered) {
    if (options.user_folder) {
        // So that it is there to put a pack in.
        std::error_code ignored;
        fs::create_directories(*options.user_folder / "packs", ignored);
        shelf_.add_source(*options.user_folder / "packs");
    }
    for (const fs::path& path : added_.paths() | std::views::reverse) {
        shelf_.add_source(path);
    }
}

void Packs::react(float /*seconds*/) {
    want_what_scripts_name();
    waits_ ? shelf_.finish() : shelf_.poll();
    for (Blocks::Shared& block : shelf_.take_arrivals()) {
        if (simulation_->real_world().blocks().share(block->id, block->asset) != block) {
            simulation_->send(command::Supply{std::move(block)});
        }
    }
}

// Asking during a search would wait for its end.
void Packs::want_what_scripts_name() {
    const std::pair now(simulation_->revision(), shelf_.looked_in().size());
    if (std::ranges::contains(shelf_.looked_in(), true, &ToyShelf::Source::searching) ||
        std::exchange(last_searched_, now) == now) {
        return;
    }
    for (const auto& [key, script] : simulation_->real_world().level().scripts) {
        shelf_.want_named_in(script.text);
    }
}

Result<> Packs::add(const fs::path& path) {
    if (std::error_code ignored; !fs::exists(path, ignored)) {
        return fail({"There is no such file or folder.", path.string()});
    }
    added_.put_first(path);
    shelf_.add_source(added_.paths().front());
    return {};
}

fs::path Packs::usual_folder() const {
    if (!added_.paths().empty()) {
        return added_.paths().front().parent_path();
    }
    return waits_ ? "." : os::home_folder().value_or(".");
}

} // namespace romp
