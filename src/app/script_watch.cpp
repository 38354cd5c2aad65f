#include "app/script_watch.hpp"

#include "base/text.hpp"
#include "script/syntax/outline.hpp"
#include "ship/folders.hpp"

#include <fmt/format.h>

#include <set>

namespace romp {
namespace {

namespace fs = std::filesystem;

bool is_lua(const fs::path& path) {
    return lower_case(path.extension().string()) == ".lua";
}

std::string name_of(const fs::path& path) {
    return (is_lua(path) ? path.parent_path() / path.stem() : path).generic_string();
}

ScriptKey block_key(const fs::path& path) {
    return ScriptKey::of_block(lower_case(name_of(path.filename())));
}

/// A link can't lead out of the folder either.
bool is_inside(const fs::path& file, const fs::path& folder) {
    std::error_code failed;
    const fs::path within =
        fs::weakly_canonical(file, failed).lexically_relative(fs::weakly_canonical(folder, failed));
    return !within.empty() && *within.begin() != "..";
}

} // namespace

Result<ScriptWatch> ScriptWatch::open(std::span<const fs::path> scripts,
                                      std::optional<fs::path> blocks_folder,
                                      const ScriptSet& level) {
    ScriptWatch watch;
    watch.blocks_folder_ = std::move(blocks_folder);
    for (const fs::path& path : scripts) {
        Result<std::string> text = read_text_file(path, Script::longest);
        if (!text) {
            return fail(std::move(text).error());
        }
        const auto outline = syntax::outline(*text);
        ScriptKey key = outline && outline->definition
                            ? block_key(path)
                            : ScriptKey{.name = name_of(path.filename())};
        const auto is_taken = [&] {
            return key.owner == ScriptKey::Owner::level &&
                   (level.contains(key) || watch.files_.contains(key) ||
                    key == ScriptKey::of_level());
        };
        if (is_taken()) {
            key.name = name_of(path);
        }
        while (is_taken()) {
            key.name.insert(0, "./");
        }
        std::error_code ignored;
        watch.files_[key] = {path, fs::absolute(path, ignored).parent_path(), *std::move(text)};
    }
    return watch;
}

std::vector<command::LoadFile> ScriptWatch::look(Log& log) {
    const auto is_loaded = [](const File& file) { return file.seen == file.loaded; };
    if (!tripwire_.is_tripped() && std::ranges::all_of(std::views::values(files_), is_loaded)) {
        return {};
    }
    tripwire_.watch(blocks_folder_.value_or(fs::path()));
    tripwire_.watch(scripts_folder_);
    find_blocks();
    find_scripts();
    std::vector<command::LoadFile> changes;
    std::set<ScriptKey> done;
    // Reading one may add its modules, which must arrive with it.
    while (done.size() < files_.size()) {
        for (auto& [key, file] : files_) {
            if (!done.insert(key).second) {
                continue;
            }
            const std::optional<std::string> before = file.seen;
            tripwire_.watch(file.path);
            read(file, log);
            const bool is_new_module =
                key.owner == ScriptKey::Owner::module && !file.loaded && !changes.empty();
            if (file.seen && file.seen != file.loaded &&
                (!has_looked_ || file.seen == before || is_new_module)) {
                file.loaded = file.seen;
                changes.push_back({key, *file.seen});
                find_modules(file);
            }
        }
    }
    has_looked_ = true;
    if (left_out_ && !std::exchange(has_told_of_limit_, true)) {
        log.error(
            {fmt::format("This is left out: a game can have up to {} files of Lua.", most_files),
             left_out_->string()});
    }
    std::erase_if(changes,
                  [this](const command::LoadFile& change) { return is_only_a_module(change.key); });
    return changes;
}

bool ScriptWatch::is_only_a_module(const ScriptKey& key) const {
    const File& file = files_.at(key);
    const auto is_it = [&](const File& other) {
        return other.is_module && other.path == file.path;
    };
    return key.owner == ScriptKey::Owner::block &&
           std::ranges::any_of(std::views::values(files_), is_it) &&
           !syntax::outline(*file.loaded).value_or(syntax::Outline{}).definition;
}

void ScriptWatch::read(File& file, Log& log) {
    // One that has gone may only be being replaced. A pipe can be read just once.
    std::error_code ignored;
    if (!fs::is_regular_file(file.path, ignored) ||
        (file.is_module && !is_inside(file.path, file.folder))) {
        return;
    }
    Result<std::string> text = read_text_file(file.path, Script::longest);
    if (text) {
        file.seen = *std::move(text);
        file.has_complained = false;
    } else if (fs::exists(file.path, ignored) && !std::exchange(file.has_complained, true)) {
        log.error(std::move(text).error());
    }
}

void ScriptWatch::add(const ScriptKey& key, File file) {
    if (files_.size() < most_files) {
        files_.try_emplace(key, std::move(file));
    } else if (!files_.contains(key) && !left_out_) {
        left_out_ = std::move(file.path);
    }
}

void ScriptWatch::find_blocks() {
    std::error_code failed;
    for (fs::directory_iterator each(blocks_folder_.value_or(fs::path()), failed);
         !failed && each != fs::directory_iterator() && !left_out_; each.increment(failed)) {
        // Editors and other systems leave hidden files beside the real ones.
        if (is_lua(each->path()) && !each->path().filename().string().starts_with('.')) {
            add(block_key(each->path()), {each->path(), *blocks_folder_});
        }
    }
}

void ScriptWatch::find_scripts() {
    for (const fs::path name : files_in(scripts_folder_)) {
        if (is_lua(name)) {
            const bool is_module = name.has_parent_path();
            add(is_module ? ScriptKey{ScriptKey::Owner::module, name_of(name)}
                          : ScriptKey{.name = "scripts/" + name_of(name)},
                File{.path = scripts_folder_ / name,
                     .folder = scripts_folder_,
                     .is_module = is_module});
        }
    }
}

void ScriptWatch::find_modules(const File& file) {
    for (const std::string& required :
         syntax::outline(*file.loaded).value_or(syntax::Outline{}).required) {
        if (const auto name = module_name(required)) {
            add({ScriptKey::Owner::module, *name}, File{.path = file.folder / (*name + ".lua"),
                                                        .folder = file.folder,
                                                        .is_module = true});
        }
    }
}

} // namespace romp
