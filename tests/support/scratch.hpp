// Files for tests: a folder that cleans up after itself, and the optional third-party samples.
#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>

namespace romp::test {

class Scratch {
public:
    Scratch();
    ~Scratch();
    Scratch(const Scratch&) = delete;
    Scratch& operator=(const Scratch&) = delete;

    const std::filesystem::path& path() const { return path_; }
    std::filesystem::path operator/(std::string_view name) const { return path_ / name; }

    /// Creates the file, and any folders above it.
    std::filesystem::path write(std::string_view name, std::string_view contents) const;
    /// Empty when there is no such file.
    std::string read(std::string_view name) const;

private:
    std::filesystem::path path_;
};

/// Sets a variable of this process's environment, for as long as it lasts.
class EnvironmentVariable {
public:
    EnvironmentVariable(std::string name, const std::string& value);
    ~EnvironmentVariable();
    EnvironmentVariable(const EnvironmentVariable&) = delete;
    EnvironmentVariable& operator=(const EnvironmentVariable&) = delete;

private:
    std::string name_;
    std::optional<std::string> before_;
};

/// A path inside the folder named by ROMP_TEST_DATA. Tests skip themselves when it isn't there.
std::optional<std::filesystem::path> test_data(std::string_view relative);

} // namespace romp::test
