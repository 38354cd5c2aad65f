// Somewhere else to keep work while its own file can't be written, as on a full or read-only disk.
#pragma once

#include "base/error.hpp"

#include <filesystem>
#include <functional>
#include <optional>

namespace romp {

class SpareCopy {
public:
    using Write = std::function<Result<>(const std::filesystem::path&)>;

    /// Has `write` make a file with the name of `original`, in a new folder for temporary files.
    /// Gives the sentences that tell the player what has become of their work.
    std::string keep(const std::filesystem::path& original, const Write& write);
    /// Call once the original has been written after all.
    void discard();
    /// Leaves the file for the player. The next copy gets a folder of its own.
    void let_go() { file_.reset(); }

private:
    bool move_to_a_new_place(const std::filesystem::path& original, const Write& write);

    std::optional<std::filesystem::path> file_;
};

} // namespace romp
