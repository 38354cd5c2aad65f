#include "ship/archive.hpp"

#include "assets/packs/pack_files.hpp"
#include "assets/packs/zip_count.hpp"
#include "base/files.hpp"
#include "base/snapshot.hpp"
#include "base/text.hpp"
#include "exchange/open_level.hpp"
#include "game/scripts/block_file.hpp"
#include "ship/used_files.hpp"

#include <zip.h>

#include <deque>
#include <fstream>
#include <set>

namespace romp {
namespace {

namespace fs = std::filesystem;

using OpenZip = std::unique_ptr<zip_t, decltype(&zip_discard)>;

/// By its name, or with `bytes`, by how it begins.
bool is_native_code(const fs::path& name, std::string_view bytes = {}) {
    constexpr auto endings =
        std::to_array<std::string_view>({".so", ".dll", ".dylib", ".exe", ".o", ".a", ".c", ".cc",
                                         ".cpp", ".cxx", ".cmake", ".sh"});
    const std::string file = lower_case(name.filename().string());
    return std::ranges::contains(endings, fs::path(file).extension().string()) ||
           file == "cmakelists.txt" || bytes.starts_with("\177ELF");
}

Error too_big(const fs::path& file, const ArchiveLimits& limits) {
    return {
        fmt::format("This game is too big to share: the limit is {:g} MB and {} files, unpacked.",
                    static_cast<double>(limits.bytes) / megabyte, limits.files),
        file.string()};
}

/// An id may be any text, and two that differ must never share a folder.
std::string folder_name_for(const std::string& id) {
    constexpr std::string_view plain = "abcdefghijklmnopqrstuvwxyz0123456789._-";
    return id.find_first_not_of(plain) == std::string::npos && !id.starts_with('.')
               ? id
               : fmt::format("{}+{:016x}", file_name_for(id),
                             hash_of(std::as_bytes(std::span(id))));
}

/// Everything here throws `Failure`.
class Unpacker {
public:
    Unpacker(const fs::path& file, const ArchiveLimits& limits) : file_(file), limits_(limits) {
        std::error_code error;
        if (fs::file_size(file, error) > 2 * limits.bytes && !error) {
            throw Failure(too_big(file, limits));
        }
        if (error) {
            throw Failure({fmt::format("This file can't be read: {}.", lower_case(error.message())),
                           file.string()});
        }
        if (std::ifstream zip(file, std::ios::binary); lists_more_files_than(limits.files, zip)) {
            throw Failure(too_big(file, limits));
        }
        archive_.reset(zip_open(file.c_str(), ZIP_RDONLY, nullptr));
        if (!archive_) {
            refuse("This isn't a Romp game, or it was cut short on its way here.");
        }
        list();
    }

    Manifest manifest() {
        for (const char* name : {"game.json", "game.yml", "game.yaml"}) {
            if (const auto found = entries_.find(name); found != entries_.end()) {
                std::uint64_t room = megabyte;
                return or_throw(
                    manifest_from_text(clean_text(read(name, found->second, room)), file_ / name));
            }
        }
        refuse("This isn't a Romp game: it has no game.json.");
    }

    void unpack_into(const NewFolder& unfinished) {
        std::uint64_t room = limits_.bytes;
        for (const auto& [name, index] : entries_) {
            const std::string bytes = read(name, index, room);
            check_is_not_code(name, bytes);
            unfinished.write(name, bytes);
        }
    }

private:
    [[noreturn]] void refuse(std::string sentence) const {
        throw Failure({std::move(sentence), file_.string()});
    }

    void check_is_not_code(const std::string& name, std::string_view bytes = {}) const {
        if (is_native_code(name, bytes)) {
            refuse(in_quotes(name) + " is native code, and a shared game may have only scripts.");
        }
    }

    /// Empty for a folder, and for what systems and editors leave lying about.
    std::string checked_name(const zip_stat_t& entry) const {
        constexpr std::size_t longest = 500;
        std::string name = entry.name;
        std::ranges::replace(name, '\\', '/');
        if (!stays_inside(name) || name.find(':') == 1 || name.size() > longest) {
            refuse(in_quotes(name) + " leads out of the game's folder, so nothing was unpacked.");
        }
        constexpr std::uint32_t type_bits = 0170000;
        constexpr std::uint32_t link = 0120000;
        std::uint32_t attributes = 0;
        zip_file_get_external_attributes(archive_.get(), entry.index, 0, nullptr, &attributes);
        if ((attributes >> 16 & type_bits) == link) {
            refuse(in_quotes(name) + " is a link, and a shared game may have only plain files.");
        }
        const fs::path path = fs::path(name).lexically_normal();
        const auto is_litter = [](const fs::path& part) {
            return part.string().starts_with('.') || part == "__MACOSX";
        };
        if (path.has_filename()) {
            check_is_not_code(name);
        }
        return path.has_filename() && std::ranges::none_of(path, is_litter) ? path.generic_string()
                                                                            : "";
    }

    void list() {
        const auto count = static_cast<std::uint64_t>(zip_get_num_entries(archive_.get(), 0));
        std::uint64_t claimed = 0;
        std::set<fs::path> tops;
        for (std::uint64_t index = 0; index < count; ++index) {
            zip_stat_t entry;
            if (zip_stat_index(archive_.get(), index, 0, &entry) != 0) {
                refuse("This game's file is damaged.");
            }
            claimed += std::min(entry.size, limits_.bytes + 1);
            if (claimed > limits_.bytes) {
                throw Failure(too_big(file_, limits_));
            }
            if (const std::string name = checked_name(entry); !name.empty()) {
                tops.insert(name.contains('/') ? *fs::path(name).begin() : "");
                if (!entries_.emplace(name, index).second) {
                    refuse(in_quotes(name) + " is in this file twice.");
                }
            }
        }
        // People zip the folder itself.
        if (tops.size() == 1 && !tops.begin()->empty()) {
            for (const auto& [name, index] : std::exchange(entries_, {})) {
                entries_.emplace(name.substr(name.find('/') + 1), index);
            }
        }
    }

    std::string read(const std::string& name, std::uint64_t index, std::uint64_t& room) const {
        const std::unique_ptr<zip_file_t, decltype(&zip_fclose)> entry(
            zip_fopen_index(archive_.get(), index, 0), zip_fclose);
        std::string bytes;
        std::array<char, 1 << 16> chunk{};
        while (true) {
            const zip_int64_t got = entry ? zip_fread(entry.get(), chunk.data(), chunk.size()) : -1;
            if (got < 0) {
                refuse(in_quotes(name) + " is damaged, or locked with a password.");
            }
            if (got == 0) {
                return bytes;
            }
            if (std::cmp_greater(got, room)) {
                throw Failure(too_big(file_, limits_));
            }
            room -= got;
            bytes.append(chunk.data(), got);
        }
    }

    fs::path file_;
    ArchiveLimits limits_;
    OpenZip archive_{nullptr, zip_discard};
    std::map<std::string, std::uint64_t> entries_;
};

/// A broken update mustn't take the place of a game that works.
void check_unpacked(const fs::path& folder, const fs::path& archive, const std::string& id) {
    Result<> checked = attempt([&] {
        const Game game = or_throw(open_game(folder));
        if (game.manifest.id != id) {
            throw Failure({"This game has two manifests that disagree.", folder.string()});
        }
        const Blocks blocks = game.with_own_blocks(built_in_blocks());
        for (const Game::LevelFile& level : game.levels) {
            or_throw(open_level(level.file, blocks));
        }
    });
    if (!checked) {
        std::string& source = checked.error().source;
        source = archive.string() + source.substr(std::min(folder.string().size(), source.size()));
        throw Failure(checked.error());
    }
}

/// With one date for all, so that the same game always gives the same bytes.
std::string zipped(const std::deque<std::pair<std::string, std::string>>& files) {
    const std::unique_ptr<zip_source_t, decltype(&zip_source_free)> memory(
        zip_source_buffer_create(nullptr, 0, 0, nullptr), zip_source_free);
    OpenZip archive(zip_open_from_source(memory.get(), ZIP_TRUNCATE, nullptr), zip_discard);
    if (!archive) {
        throw std::bad_alloc();
    }
    zip_source_keep(memory.get());
    for (const auto& [name, bytes] : files) {
        constexpr std::uint16_t first_of_january_1980 = 0x21;
        const zip_int64_t index =
            zip_file_add(archive.get(), name.c_str(),
                         zip_source_buffer(archive.get(), bytes.data(), bytes.size(), 0), 0);
        if (index < 0) {
            throw Failure({"This file can't be zipped.", name, {}, zip_strerror(archive.get())});
        }
        zip_file_set_dostime(archive.get(), index, 0, first_of_january_1980, 0);
    }
    zip_stat_t whole;
    if (zip_close(archive.release()) != 0 || zip_source_stat(memory.get(), &whole) != 0) {
        throw std::bad_alloc();
    }
    std::string bytes(whole.size, '\0');
    zip_source_open(memory.get());
    zip_source_read(memory.get(), bytes.data(), bytes.size());
    zip_source_close(memory.get());
    return bytes;
}

} // namespace

bool names_an_archive(const fs::path& path) {
    return lower_case(path.extension().string()) == ".romp" && !is_folder(path);
}

Result<> write_archive(const Game& game, const fs::path& file, std::span<const fs::path> packs) {
    if (game.has_code()) {
        return fail({"A game with C++ can't be shared as a .romp file, which never runs native "
                     "code. Export it for Linux instead.",
                     game.folder.string()});
    }
    return attempt([&] {
        const ArchiveLimits limits;
        std::deque<std::pair<std::string, std::string>> files;
        std::uint64_t total = 0;
        PackFiles disk;
        for (const auto& [name, source] : files_used_by(game, packs)) {
            const auto& path = std::get<fs::path>(source);
            files.emplace_back(name, or_throw(disk.read(path, limits.bytes)));
            total += files.back().second.size();
            if (total > limits.bytes || files.size() > limits.files) {
                throw Failure(too_big(game.folder, limits));
            }
            if (is_native_code(name, files.back().second)) {
                throw Failure({"This is native code, which can't be shared.", path.string()});
            }
        }
        const std::string bytes = zipped(files);
        or_throw(make_way_for(file));
        or_throw(write_file(file, bytes));
    });
}

Result<Game> import_archive(const fs::path& file, const fs::path& shelf,
                            const ArchiveLimits& limits) {
    return attempt([&] {
        Unpacker unpacker(file, limits);
        const Manifest manifest = unpacker.manifest();
        if (manifest.obstacle) {
            throw Failure(*manifest.obstacle);
        }
        const fs::path folder = shelf / folder_name_for(manifest.id);
        NewFolder unfinished(folder);
        unpacker.unpack_into(unfinished);
        check_unpacked(unfinished.folder(), file, manifest.id);
        unfinished.finish_over();
        return or_throw(open_game(folder));
    });
}

} // namespace romp
