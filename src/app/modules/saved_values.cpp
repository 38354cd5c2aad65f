#include "app/modules/saved_values.hpp"

#include "game/round/saved_games.hpp"
#include "ship/folders.hpp"

#include <fmt/format.h>

namespace romp {
namespace {

namespace fs = std::filesystem;

constexpr std::chrono::seconds between_saves{2};

} // namespace

fs::path SavedValues::file_in(const fs::path& user_folder, const std::optional<fs::path>& level) {
    if (!level) {
        return user_folder / "saved" / "lawn.lua";
    }
    // Levels in different folders may have the same name.
    std::error_code ignored;
    const std::string whole = fs::weakly_canonical(fs::absolute(*level, ignored), ignored).string();
    const std::uint64_t hash = hash_of(std::as_bytes(std::span(whole)));
    return user_folder / "saved" /
           fmt::format("{}-{:08x}.lua", level->stem().stem().string(), hash >> 32);
}

fs::path SavedValues::file_of_game(const fs::path& user_folder, const std::string& id) {
    return user_folder / "saved" /
           fmt::format("{}-{:08x}.lua", file_name_for(id),
                       hash_of(std::as_bytes(std::span(id))) >> 32);
}

void SavedValues::start(Modules& modules) {
    simulation_ = &modules.get<Simulation>();
    log_ = &modules.log();
    load();
}

void SavedValues::move_to(const std::optional<fs::path>& level) {
    save();
    if (user_folder_ && file_ != file_in(*user_folder_, level)) {
        file_ = file_in(*user_folder_, level);
        has_read_ = false;
        spare_.let_go();
        complaint_.clear();
        saved_ = Store().as_text();
    }
}

void SavedValues::stop_pretending() {
    if (std::exchange(is_pretending_, false)) {
        simulation_->obey_now(command::Remember{saved_});
        put_back_at_ = simulation_->real_world().now();
    }
}

Store SavedValues::values() const {
    const World& world = simulation_->real_world();
    const bool is_behind = is_pretending_ || put_back_at_ == world.now() || world.now() == 0;
    return Store::from_text(is_behind ? saved_ : world.scripts().stored(), "store")
        .value_or(Store());
}

void SavedValues::load() {
    if (!has_read_) {
        std::error_code ignored;
        const std::string text =
            fs::exists(file_, ignored) ? or_throw(read_text_file(file_, Store::longest_text)) : "";
        const Store store =
            text.empty() ? Store() : or_throw(Store::from_text(text, file_.string()));
        const Datum* automatic = store.all().find(key_of_slot(automatic_slot));
        players_save_ = automatic != nullptr ? *automatic : Datum();
        saved_ = store.as_text();
        has_read_ = true;
    }
    simulation_->send(command::Remember{saved_});
}

Result<std::string> SavedValues::for_the_file(std::string text) const {
    if (!is_trying_out_) {
        return text;
    }
    return Store::from_text(text, "store").and_then([&](Store store) -> Result<std::string> {
        if (!store.set(key_of_slot(automatic_slot), players_save_)) {
            return fail({"The store has no room left for the saved game.", file_.string()});
        }
        return store.as_text();
    });
}

void SavedValues::advance(float /*seconds*/) {
    if (std::chrono::steady_clock::now() >= next_save_) {
        save();
        next_save_ = std::chrono::steady_clock::now() + between_saves;
    }
}

void SavedValues::save() {
    const World& world = simulation_->real_world();
    if (is_pretending_ || put_back_at_ == world.now()) {
        return;
    }
    put_back_at_.reset();
    std::string text = world.scripts().stored();
    if (world.now() == 0 || (text == saved_ && complaint_.empty())) {
        return;
    }
    saved_ = std::move(text);
    has_read_ = true;
    const auto write = [this](const fs::path& file) {
        return for_the_file(saved_).and_then(
            [&](const std::string& all) { return write_file(file, all); });
    };
    const auto write_own = [&] { return file_.empty() ? Result<>() : write(file_); };
    if (Result<> written = make_way_for(file_).and_then(write_own); !written) {
        written.error().sentence += spare_.keep(file_, write);
        if (std::exchange(complaint_, written.error().sentence) != written.error().sentence) {
            log_->error(std::move(written).error());
        }
        return;
    }
    spare_.discard();
    complaint_.clear();
}

} // namespace romp
