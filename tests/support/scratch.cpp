#include "support/scratch.hpp"

#include "base/os.hpp"

#include <cstdlib>
#include <fstream>
#include <sstream>

namespace romp::test {

Scratch::Scratch() {
    std::string name = (std::filesystem::temp_directory_path() / "romp-test-XXXXXX").string();
    if (mkdtemp(name.data()) == nullptr) {
        throw std::runtime_error("cannot create " + name);
    }
    path_ = name;
}

Scratch::~Scratch() {
    std::error_code ignored;
    std::filesystem::remove_all(path_, ignored);
}

std::filesystem::path Scratch::write(std::string_view name, std::string_view contents) const {
    auto file = path_ / name;
    std::filesystem::create_directories(file.parent_path());
    std::ofstream(file, std::ios::binary) << contents;
    return file;
}

std::string Scratch::read(std::string_view name) const {
    std::ostringstream contents;
    contents << std::ifstream(path_ / name, std::ios::binary).rdbuf();
    return contents.str();
}

EnvironmentVariable::EnvironmentVariable(std::string name, const std::string& value)
    : name_(std::move(name)) {
    if (const char* before = std::getenv(name_.c_str())) {
        before_ = before;
    }
    setenv(name_.c_str(), value.c_str(), 1);
}

EnvironmentVariable::~EnvironmentVariable() {
    before_ ? setenv(name_.c_str(), before_->c_str(), 1) : unsetenv(name_.c_str());
}

std::optional<std::filesystem::path> test_data(std::string_view relative) {
    const auto folder = os::environment("ROMP_TEST_DATA");
    if (!folder || !std::filesystem::exists(std::filesystem::path(*folder) / relative)) {
        return std::nullopt;
    }
    return std::filesystem::path(*folder) / relative;
}

} // namespace romp::test
