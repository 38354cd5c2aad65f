// Keeps what has been cooked or compiled, by the hash of all that went into it, so that only what
// has changed is made again.
#pragma once

#include "base/snapshot.hpp"

#include <filesystem>
#include <functional>

namespace romp::cook {

class Larder {
public:
    /// In the user's cache folder.
    static Larder of_user();
    explicit Larder(std::filesystem::path folder) : folder_(std::move(folder)) {}

    const std::filesystem::path& folder() const { return folder_; }

    /// `ingredients` is the hash of all that `make` reads. What another build of Romp made is never
    /// used, and nor is what is damaged. A larder that can't be written to only makes it slower.
    Bytes get(std::string_view kind, std::uint64_t ingredients, const std::function<Bytes()>& make);

    int made() const { return made_; }
    int reused() const { return reused_; }

private:
    std::filesystem::path folder_;
    int made_ = 0;
    int reused_ = 0;
};

} // namespace romp::cook
