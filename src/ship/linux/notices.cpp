#include "ship/linux/notices.hpp"

#include "base/files.hpp"
#include "base/text.hpp"
#include "world/json_file.hpp"

namespace romp {
namespace embedded {
extern const std::span<const unsigned char> own_licence;
}

namespace {

namespace fs = std::filesystem;

/// What is inside the program itself: libraries of headers, and fonts. FreeType's library has its
/// licence in a package apart.
constexpr auto compiled_in = std::to_array<std::string_view>(
    {"asio", "cli11", "freetype", "glm", "libvulkan-headers", "nlohmann_json",
     "vulkan-memory-allocator", "font-ttf-dejavu-sans-mono", "font-ttf-noto-emoji",
     "font-ttf-source-code-pro", "font-ttf-ubuntu"});

struct Package {
    std::string name;
    std::string version;
    std::string licence;
    /// Those of its files that are being shipped, as "lib/NAME".
    std::vector<std::string> files;
    std::string unpacked_in;
    /// Those that it installs itself.
    std::vector<fs::path> notices;
};

/// Conda's record of a package, or the part of one that an installed Romp keeps.
Package read_package(const fs::path& record, const std::set<std::string>& libraries) {
    const Json json = Json::parse(or_throw(read_file(record, 64 * megabyte)), nullptr, false);
    const auto text = [&](const char* key) {
        const Json* value = member(json, key);
        return value != nullptr && value->is_string() ? value->get<std::string>() : "";
    };
    Package package{
        text("name"), text("version"), text("license"), {}, text("extracted_package_dir")};
    if (const Json* files = member(json, "files")) {
        for (const Json& file : *files) {
            const std::string name = file.is_string() ? file.get<std::string>() : "";
            if (name.starts_with("lib/") && libraries.contains(name.substr(sizeof "lib"))) {
                package.files.push_back(name);
            } else if (name.starts_with("share/licenses/")) {
                package.notices.emplace_back(name);
            }
        }
    }
    return package;
}

std::vector<fs::path> package_records(const Installation& romp, const fs::path& kept) {
    std::vector<fs::path> records;
    if (romp.environment) {
        for (const std::string& name : files_in(*romp.environment / "conda-meta", Depth::top)) {
            if (name.ends_with(".json")) {
                records.push_back(*romp.environment / "conda-meta" / name);
            }
        }
    } else {
        for (const fs::path& folder : folders_in(kept)) {
            records.push_back(folder / "package.json");
        }
    }
    if (records.empty()) {
        throw Failure({"Romp's licence notices are missing, so nothing can be shipped. Install it "
                       "again.",
                       kept.string()});
    }
    return records;
}

} // namespace

FileSet licence_notices(const Installation& romp, const std::set<std::string>& libraries) {
    // ./run copies them into the environment, since the installer's own cache may be cleaned.
    const fs::path prefix = romp.environment.value_or(romp.program.parent_path().parent_path());
    const fs::path kept = prefix / installed_notices;
    const auto texts_of = [&](const Package& package) {
        return is_folder(kept / package.name) ? kept / package.name
                                              : fs::path(package.unpacked_in) / "info/licenses";
    };
    FileSet files{{"Romp.txt", std::string(std::from_range, embedded::own_licence)}};
    std::string list =
        "This program is made with Romp, whose licence is in Romp.txt, and with the\n"
        "packages below. Each has a folder here with its own notices. They are\n"
        "conda-forge's builds, whose recipes name their sources. Their libraries\n"
        "are separate files, which may be replaced.\n\n";
    for (const fs::path& record : package_records(romp, kept)) {
        const Package package = read_package(record, libraries);
        // GCC's libraries have only their exception to the GPL, and the GPL is in this one.
        if (const fs::path gpl = texts_of(package) / "COPYING3";
            package.name.starts_with("binutils_impl") && is_there(gpl)) {
            files.emplace("libgcc/COPYING3", gpl);
        }
        if (package.files.empty() && !std::ranges::contains(compiled_in, package.name)) {
            continue;
        }
        const fs::path texts = texts_of(package);
        for (const std::string& name : files_in(texts)) {
            files.emplace(package.name + '/' + name, texts / name);
        }
        for (const fs::path& notice : package.notices) {
            files.emplace(package.name + '/' + notice.filename().string(), prefix / notice);
        }
        files[package.name + "/package.json"] = Json{{"name", package.name},
                                                     {"version", package.version},
                                                     {"license", package.licence},
                                                     {"files", package.files}}
                                                    .dump(2) +
                                                '\n';
        list += fmt::format("{} {}: {}\n", package.name, package.version, package.licence);
    }
    files["README.txt"] = list;
    return files;
}

} // namespace romp
