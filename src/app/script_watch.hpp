// Watches Lua files: those given with --script, the modules that they require, and a folder of
// blocks. It compares their contents, so it doesn't matter how an editor saves them.
#pragma once

#include "app/tripwire.hpp"
#include "base/log.hpp"
#include "world/commands.hpp"

#include <filesystem>
#include <map>

namespace romp {

class ScriptWatch {
public:
    static constexpr std::size_t most_files = 500;

    /// Fails if a script can't be read. None of them gets a name that `level` has taken.
    static Result<ScriptWatch> open(std::span<const std::filesystem::path> scripts,
                                    std::optional<std::filesystem::path> blocks_folder,
                                    const ScriptSet& level);

    /// Each file at its top is one of the level's scripts, and any of its files may be required.
    void add_games_scripts(std::filesystem::path folder) { scripts_folder_ = std::move(folder); }

    /// The files that are new or have changed. After the first look, a change counts once it has
    /// been seen twice, since an editor may be half-way through saving.
    std::vector<command::LoadFile> look(Log& log);

private:
    struct File {
        std::filesystem::path path;
        /// Where the modules that it requires are.
        std::filesystem::path folder;
        std::optional<std::string> seen;
        std::optional<std::string> loaded;
        bool has_complained = false;
        bool is_module = false;
    };

    void add(const ScriptKey& key, File file);
    void find_blocks();
    void find_scripts();
    void find_modules(const File& file);
    /// Whether a file in the blocks folder is there for a block to require.
    bool is_only_a_module(const ScriptKey& key) const;
    void read(File& file, Log& log);

    std::optional<std::filesystem::path> blocks_folder_;
    std::filesystem::path scripts_folder_;
    std::map<ScriptKey, File> files_;
    Tripwire tripwire_;
    bool has_looked_ = false;
    /// The first that there was no room for.
    std::optional<std::filesystem::path> left_out_;
    bool has_told_of_limit_ = false;
};

} // namespace romp
