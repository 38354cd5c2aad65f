// The rules of docs/architecture.md that the compiler can't check.
#include <fmt/format.h>
#include <gtest/gtest.h>

#include <filesystem>
#include <fstream>
#include <map>
#include <ranges>

namespace romp {
namespace {

namespace fs = std::filesystem;

struct SourceLine {
    fs::path file; ///< From src/.
    std::string layer;
    std::string text;
};

std::vector<SourceLine> source_lines() {
    const fs::path root = fs::path(ROMP_SOURCE_DIR) / "src";
    std::vector<SourceLine> lines;
    for (const auto& entry : fs::recursive_directory_iterator(root)) {
        if (entry.path().extension() == ".cpp" || entry.path().extension() == ".hpp") {
            const fs::path file = entry.path().lexically_relative(root);
            std::ifstream stream(entry.path());
            // What is inside a raw string may be code for the console.
            bool is_quoted = false;
            for (std::string text; std::getline(stream, text);) {
                if (!is_quoted) {
                    lines.push_back({file, file.begin()->string(), text});
                }
                for (const std::string tag : {"", "cpp"}) {
                    is_quoted = (is_quoted || text.contains("R\"" + tag + "(")) &&
                                !text.contains(")" + tag + '"');
                }
            }
        }
    }
    return lines;
}

std::size_t rank_of(const std::string& layer) {
    return (" " + std::string(ROMP_LAYERS) + " ").find(" " + layer + " ");
}

} // namespace

TEST(Layers, EachIncludesOnlyThoseBeforeIt) {
    constexpr std::string_view include = "#include \"";
    int checked = 0;
    for (const SourceLine& line : source_lines()) {
        if (line.text.starts_with(include)) {
            const std::string used =
                line.text.substr(include.size(), line.text.find('/') - include.size());
            ASSERT_NE(rank_of(line.layer), std::string::npos) << line.file;
            EXPECT_LE(rank_of(used), rank_of(line.layer)) << line.file << ": " << line.text;
            ++checked;
        }
    }
    EXPECT_GT(checked, 100);
}

TEST(Layers, EachBigLibraryHasOneHome) {
    const std::map<std::string, std::string> homes{
        {"<Jolt/", "physics/jolt/"},    {"<vulkan/", "render/"},
        {"<vma/", "render/"},           {"<AL/", "audio/"},
        {"<assimp/", "assets/import/"}, {"<unistd.h", "base/os_"},
        {"<sys/", "base/os_"},          {"<asio", "wire/sockets/"},
        {"<sodium", "wire/cipher.cpp"}};
    for (const SourceLine& line : source_lines()) {
        for (const auto& [library, home] : homes) {
            if (line.text.starts_with("#include " + library)) {
                EXPECT_TRUE(line.file.generic_string().starts_with(home))
                    << line.file << ": " << line.text;
            }
        }
    }
}

TEST(Layers, TheTickUsesNoClockAndNoTrigonometryFromTheCLibrary) {
    for (const SourceLine& line : source_lines()) {
        // Graphs are only for the editor.
        if (line.file.generic_string().starts_with("script/graph/") ||
            rank_of(line.layer) < rank_of("physics") || rank_of(line.layer) > rank_of("game")) {
            continue;
        }
        for (const char* banned :
             {"std::sin", "std::cos", "std::tan", "std::asin", "std::acos", "std::atan",
              "std::exp(", "std::pow", "glm::slerp", "glm::angle", "glm::rotate", "chrono"}) {
            EXPECT_FALSE(line.text.contains(banned)) << line.file << ": " << line.text;
        }
    }
}

// Two that shared a name would link without complaint, and one would get the other's methods.
TEST(Layers, NoTwoHeadersDefineATypeOfTheSameName) {
    std::map<std::string, fs::path> defined;
    std::string scope;
    for (const SourceLine& line : source_lines()) {
        std::istringstream words(line.text);
        std::string keyword;
        std::string name;
        words >> keyword >> name;
        if (line.text.starts_with("namespace ")) {
            scope = name;
        } else if (line.text.starts_with("} // namespace ")) {
            scope = "romp";
        } else if ((line.text.starts_with("class ") || line.text.starts_with("struct ")) &&
                   !name.ends_with(';') && line.file.extension() == ".hpp") {
            const auto [first, is_new] =
                defined.emplace(fmt::format("{}::{}", scope, name), line.file);
            EXPECT_TRUE(is_new) << name << " is in " << first->second << " and " << line.file;
        }
    }
}

} // namespace romp
