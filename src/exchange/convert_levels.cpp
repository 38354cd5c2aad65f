#include "exchange/convert_levels.hpp"

#include "base/files.hpp"
#include "base/text.hpp"
#include "exchange/open_level.hpp"

#include <fmt/format.h>

#include <set>

namespace romp {
namespace {

namespace fs = std::filesystem;

/// garden.scene.yaml becomes garden.romp.json, or if it keeps its kind, garden.scene.romp.json.
fs::path converted_name(fs::path path, bool keeps_kind) {
    if (is_data_file(path)) {
        path.replace_extension();
    }
    const fs::path kind = path.extension();
    if (kind == ".romp" || (!keeps_kind && (kind == ".scene" || kind == ".layout"))) {
        path.replace_extension();
    }
    return path += ".romp.json";
}

Result<> convert(const fs::path& from, const fs::path& to, const Blocks& blocks, Log& log) {
    return open_level(from, blocks).and_then([&](const OpenedLevel& opened) {
        for (const Error& note : opened.notes) {
            log.note(note.describe());
        }
        return make_way_for(to).and_then([&] { return save_level(opened.level, to); });
    });
}

/// Of twins in JSON and YAML, only the newest.
Result<std::set<fs::path>> data_files_in(const fs::path& folder) {
    std::set<fs::path> files;
    std::error_code fault;
    for (fs::recursive_directory_iterator
             at(folder, fs::directory_options::skip_permission_denied, fault),
         end;
         !fault && at != end; at.increment(fault)) {
        if (std::error_code ignored; is_data_file(at->path()) && at->is_regular_file(ignored)) {
            files.insert(newest_twin(at->path()).value_or(at->path()));
        }
    }
    if (fault) {
        return fail(
            {"This folder can't be read: " + lower_case(fault.message()) + ".", folder.string()});
    }
    return files;
}

/// Each gets the shortest name that no other wants, so that none is written over another.
std::map<fs::path, fs::path> converted_names(const std::set<fs::path>& files) {
    std::map<fs::path, fs::path> names;
    for (const fs::path& file : files) {
        names[file] = converted_name(file, false);
    }
    for (const bool keeps_all : {false, true}) {
        std::map<fs::path, int> claims;
        for (const auto& [file, name] : names) {
            ++claims[name];
        }
        for (auto& [file, name] : names) {
            if (claims[name] > 1 && name != file) {
                name = keeps_all ? fs::path(file) += ".romp.json" : converted_name(file, true);
            }
        }
    }
    return names;
}

void convert_folder(const fs::path& from, const fs::path& to, const Blocks& blocks, Log& log) {
    const Result<std::set<fs::path>> files = data_files_in(from);
    if (!files) {
        return log.error(files.error());
    }
    int levels = 0;
    for (const auto& [file, name] : converted_names(*files)) {
        const Result<> done = convert(file, to / name.lexically_relative(from), blocks, log);
        if (done) {
            ++levels;
        } else if (is_not_a_level(done.error())) {
            log.note(file.string() + ": This isn't a level, so it is passed over.");
        } else {
            log.error(done.error());
        }
    }
    if (levels == 0) {
        log.error({"No level in this folder could be converted.", from.string()});
    } else {
        log.note(fmt::format("{} {} now in {}.", levels, levels == 1 ? "level is" : "levels are",
                             to.string()));
    }
}

} // namespace

void convert_levels(const fs::path& from, const fs::path& to, const Blocks& blocks, Log& log) {
    std::error_code ignored;
    if (fs::is_directory(from, ignored)) {
        return convert_folder(from, to, blocks, log);
    }
    const bool is_into_folder = fs::is_directory(to, ignored) || !to.has_filename();
    if (const Result<> done = convert(
            from, is_into_folder ? to / converted_name(from.filename(), false) : to, blocks, log);
        !done) {
        log.error(done.error());
    }
}

} // namespace romp
