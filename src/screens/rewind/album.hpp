// The folder where photos and clips go, and a new name for each.
#pragma once

#include "base/error.hpp"

#include <filesystem>
#include <string_view>
#include <utility>

namespace romp {

class Album {
public:
    /// "Romp", among the user's pictures.
    static Album of_user();

    explicit Album(std::filesystem::path folder = ".") : folder_(std::move(folder)) {}

    /// Makes the folder if need be, and gives a path such as "photo-3.png" in it. No file has that
    /// name, and it is never given twice.
    Result<std::filesystem::path> new_page(std::string_view stem, std::string_view extension);

private:
    std::filesystem::path folder_;
    int last_number_ = 0;
};

} // namespace romp
