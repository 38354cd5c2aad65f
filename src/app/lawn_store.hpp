// Decides which file the lawn comes from and which it is saved to, so that no file is ever
// overwritten unless this run read it whole.
#pragma once

#include "base/log.hpp"
#include "base/os.hpp"
#include "world/level_file.hpp"

#include <functional>

namespace romp {

class LawnStore {
public:
    /// The edits to a level that were never saved to its own file.
    struct Draft {
        std::filesystem::path file;
        std::filesystem::path origin; ///< Empty for a level that has never had a file.
        bool crashed = false;         ///< The Romp that was making it didn't quit properly.
    };

    explicit LawnStore(std::filesystem::path folder);
    ~LawnStore() { leave(); }
    LawnStore(const LawnStore&) = delete;
    LawnStore& operator=(const LawnStore&) = delete;

    /// The lawn as it was left. A damaged one is reported and set aside, and an empty lawn given.
    Level resume(const Blocks& blocks, Log& log);
    /// For a level opened by name: its edits go to a copy, and neither it nor the lawn is touched.
    void keep_copy_of(const std::filesystem::path& level);

    /// Those that no Romp has open, newest first.
    std::vector<Draft> drafts() const;
    /// Goes on with a draft. False if another Romp has just done so.
    bool take_over(const Draft& draft);
    /// Call once its level has been saved to a file of its own.
    void drop_draft();

    const std::filesystem::path& folder() const { return folder_; }
    const std::filesystem::path& target() const { return target_; }
    bool saves_a_copy() const { return target_ != lawn_; }

private:
    /// Keeps the unreadable lawn out of harm's way, and adds what was done with it to `fault`.
    Error start_afresh(Error fault, bool damaged);
    /// Lets go of the target, and notes that it was left on purpose.
    void leave();
    void note_origin(const std::filesystem::path& origin);
    /// A hidden file that goes with `file`.
    std::filesystem::path companion(const std::filesystem::path& file, const char* ending) const;
    /// Makes `file` the target, unless another Romp has.
    bool claim(const std::filesystem::path& file);
    void claim_new(const std::string& stem);
    /// The first "STEM-N.romp.json" that doesn't exist and will do.
    std::filesystem::path
    numbered(const std::string& stem,
             const std::function<bool(const std::filesystem::path&)>& will_do) const;

    std::filesystem::path folder_;
    std::filesystem::path lawn_;
    std::filesystem::path target_;
    std::optional<os::FileLock> lock_;
};

} // namespace romp
