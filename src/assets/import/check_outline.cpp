#include "assets/import/check_outline.hpp"

#include "assets/import/draft.hpp"
#include "assets/little_endian.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <sstream>

namespace romp {
namespace {

using Json = nlohmann::json;

std::unexpected<Error> too_deep() {
    return fail({.sentence = fmt::format("This model's parts go more than {} deep.",
                                         deepest_model_nesting)});
}

std::unexpected<Error> too_many_triangles(std::size_t most) {
    return fail({fmt::format("This model has too many triangles: the limit is {}.", most)});
}

/// For JSON, and for FBX written as text, which has comments and no escapes.
Result<> check_brackets(std::string_view text, ModelFormat format) {
    std::size_t depth = 0;
    bool quoted = false;
    for (std::size_t at = 0; at < text.size(); ++at) {
        const char letter = text[at];
        if (quoted || letter == '"') {
            at += letter == '\\' && format != ModelFormat::fbx ? 1 : 0;
            quoted = quoted != (letter == '"');
        } else if (letter == ';' && format == ModelFormat::fbx) {
            at = std::min(text.find('\n', at), text.size());
        } else if ((letter == '{' || letter == '[') && ++depth > deepest_model_nesting) {
            return too_deep();
        } else if ((letter == '}' || letter == ']') && depth > 0) {
            --depth;
        }
    }
    return {};
}

/// Each face is at least one triangle.
std::size_t faces_in_obj(std::string_view text) {
    std::size_t faces = 0;
    for (std::size_t at = text.find("\nf "); at != std::string_view::npos;
         at = text.find("\nf ", at + 1)) {
        ++faces;
    }
    return faces;
}

/// An OBJ has no length or ending to go by, but a cut seldom falls between two lines.
Result<> check_last_obj_line(std::string_view text) {
    constexpr std::size_t longest_line = 1 << 16;
    const std::string_view line = text.substr(text.find_last_of("\r\n") + 1, longest_line);
    std::istringstream stream{std::string(line)};
    const std::vector<std::string> words{std::istream_iterator<std::string>(stream), {}};
    const auto slashes = [](const std::string& corner) { return std::ranges::count(corner, '/'); };
    if (!words.empty() && (words[0] == "v" || words[0] == "vt" || words[0] == "vn" ||
                           (words[0] == "f" && (words.size() < 4 || words.back().ends_with('/') ||
                                                slashes(words.back()) != slashes(words[1]))))) {
        return fail(damaged_model("It stops in the middle of a line."));
    }
    return {};
}

/// Each record starts with where it ends, two numbers about its properties, and its name.
Result<> check_fbx_records(std::string_view bytes) {
    constexpr std::size_t version_at = 23;
    const std::size_t word = number_at<std::uint32_t>(bytes, version_at) >= 7500 ? 8 : 4;
    const auto word_at = [&](std::size_t at) -> std::uint64_t {
        return word == 8 ? number_at<std::uint64_t>(bytes, at)
                         : number_at<std::uint32_t>(bytes, at);
    };
    std::vector<std::uint64_t> open_until;
    for (std::uint64_t at = version_at + 4; at < bytes.size();) {
        std::erase_if(open_until, [at](std::uint64_t end) { return end <= at; });
        const std::uint64_t end = word_at(at);
        if (end == 0 && open_until.empty()) {
            break;
        }
        open_until.push_back(end);
        if (open_until.size() > deepest_model_nesting) {
            return too_deep();
        }
        const std::uint64_t properties =
            std::min<std::uint64_t>(word_at(at + 2 * word), bytes.size());
        at += 3 * word + 1 + number_at<std::uint8_t>(bytes, at + 3 * word) + properties;
    }
    return {};
}

std::span<const Json> list_in(const Json& object, const char* key) {
    const auto found = object.find(key);
    const bool is_list = found != object.end() && found->is_array();
    return is_list ? found->get_ref<const Json::array_t&>() : std::span<const Json>();
}

Result<> check_gltf_nodes(std::span<const Json> nodes) {
    const std::size_t none = nodes.size();
    std::vector<std::size_t> parents(nodes.size(), none);
    for (std::size_t node = 0; node < nodes.size(); ++node) {
        for (const Json& child : list_in(nodes[node], "children")) {
            if (child.is_number_unsigned() && child < none &&
                std::exchange(parents[child.get<std::size_t>()], node) != none) {
                return fail({.sentence = "This model is damaged.",
                             .detail = fmt::format("Node {} has two parents.", child.dump())});
            }
        }
    }
    for (std::size_t above : parents) {
        for (std::size_t depth = 1; above != none; above = parents[above]) {
            if (++depth > deepest_model_nesting) {
                return too_deep();
            }
        }
    }
    return {};
}

Result<> check_gltf(std::string_view text, std::size_t most_triangles) {
    if (Result<> nested = check_brackets(text, ModelFormat::gltf); !nested) {
        return nested;
    }
    const Json root = Json::parse(text, nullptr, false);
    // Assimp would fail on the first of these, and make nonsense of the others.
    for (const char* packing :
         {"KHR_draco_mesh_compression", "EXT_meshopt_compression", "KHR_mesh_quantization"}) {
        if (std::ranges::contains(list_in(root, "extensionsRequired"), Json(packing))) {
            return fail({.sentence = fmt::format(
                             "This model is compressed with {}, which Romp can't read. Export it "
                             "again without compression.",
                             packing)});
        }
    }
    for (const Json& accessor : list_in(root, "accessors")) {
        const auto count = accessor.find("count");
        if (count != accessor.end() && count->is_number() && *count > 3 * most_triangles) {
            return too_many_triangles(most_triangles);
        }
    }
    return check_gltf_nodes(list_in(root, "nodes"));
}

} // namespace

Result<> check_outline(std::string_view bytes, ModelFormat format, std::size_t most_triangles) {
    constexpr std::size_t glb_header = 20;
    if (bytes.starts_with("version https://git-lfs")) {
        return fail({"This file only stands for a model kept in Git LFS. `git lfs pull` gets it."});
    }
    if (format == ModelFormat::obj) {
        return faces_in_obj(bytes) > most_triangles ? too_many_triangles(most_triangles)
                                                    : check_last_obj_line(bytes);
    }
    if (format == ModelFormat::fbx) {
        return bytes.starts_with("Kaydara FBX Binary") ? check_fbx_records(bytes)
                                                       : check_brackets(bytes, format);
    }
    const bool is_binary = bytes.starts_with("glTF") && bytes.size() > glb_header;
    return check_gltf(is_binary ? bytes.substr(glb_header, number_at<std::uint32_t>(bytes, 12))
                                : bytes,
                      most_triangles);
}

} // namespace romp
