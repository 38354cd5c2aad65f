#include "app/modules/saved_values.hpp"

#include "game/round/saved_games.hpp"
#include "ship/folders.hpp"

#include <fmt/format.h>

namespace romp {
namespace {

namespace fs = std::filesystem;

constexpr std::chrono::seconds between_saves{2};

/// False if there is no room for it.
bool take_automatic_save(Store& store, const Store& from) {
    const std::string key = key_of_slot(automatic_slot);
    const Datum* save = from.all().find(key);
    return store.set(key, save != nullptr ? *save : Datum());
}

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

Result<Store> SavedValues::read() const {
    if (std::error_code ignored; !fs::exists(file_, ignored)) {
        return Store();
    }
    return read_text_file(file_, Store::longest_text).and_then([this](const std::string& text) {
        return text.empty() ? Result<Store>() : Store::from_text(text, file_.string());
    });
}

void SavedValues::load() {
    const bool is_first = saved_.empty();
    // The file falls behind while it can't be written.
    if (is_first || (!file_.empty() && complaint_.empty())) {
        Store store = or_throw(read());
        if (is_trying_out_ && !is_first) {
            take_automatic_save(store, Store::from_text(saved_, "store").value_or(Store()));
        }
        saved_ = store.as_text();
    }
    simulation_->send(command::Remember{saved_});
}

// The game may be being played in another window, so the player's save is read afresh.
Result<std::string> SavedValues::for_the_file() const {
    if (!is_trying_out_) {
        return saved_;
    }
    return read().and_then([&](const Store& players) -> Result<std::string> {
        Store store = or_throw(Store::from_text(saved_, "store"));
        if (!take_automatic_save(store, players)) {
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
    const auto write = [this](const fs::path& file) {
        return for_the_file().and_then(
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
