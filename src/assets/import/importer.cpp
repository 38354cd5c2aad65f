#include "assets/import/importer.hpp"

#include "assets/import/assemble.hpp"
#include "assets/import/find_texture.hpp"
#include "assets/import/read_scene.hpp"
#include "base/text.hpp"

#include <fmt/format.h>

namespace romp {
namespace {

constexpr std::size_t largest_texture_file = 256 * megabyte;
constexpr os::Sidecar::Allowance allowance;

struct Question {
    std::string path;
    ImportLimits limits;

    void fields(this auto& self, auto&& field) {
        field("path", self.path);
        field("bytes", self.limits.bytes);
        field("triangles", self.limits.triangles);
        field("polygon_corners", self.limits.polygon_corners);
    }
};

os::Sidecar::Answerer scene_reader() {
    return [files = std::make_shared<PackFiles>()](std::span<const std::byte> bytes) {
        const auto question = SnapshotReader(bytes).read<Question>();
        return pack_draft(read_scene(question.path, question.limits, *files));
    };
}

Error explain(os::Sidecar::Mishap mishap) {
    using enum os::Sidecar::Mishap;
    switch (mishap) {
    case too_slow:
        return {fmt::format("This model takes too long to read: the limit is {} seconds.",
                            allowance.seconds)};
    case too_big:
        return {fmt::format("This model takes too much memory to read: the limit is {} MB.",
                            allowance.bytes / megabyte)};
    case stopped:
        return {"The reading of this model was called off."};
    default:
        return damaged_model("Its reader crashed.");
    }
}

std::string file_name_in(std::string_view name) {
    return clean_text(name.substr(name.find_last_of("/\\") + 1));
}

} // namespace

Importer::Importer() : reader_(scene_reader(), allowance) {}

Result<Imported> Importer::model(const std::filesystem::path& path, const ImportLimits& limits,
                                 const std::stop_token& stop) {
    const auto about_it = [&](Error error) {
        error.source = path.string();
        return fail(std::move(error));
    };
    std::error_code ignored;
    SnapshotWriter question;
    question.write(Question{std::filesystem::absolute(path, ignored).string(), limits});
    Result<ModelDraft> draft =
        reader_.ask(question.bytes(), stop).transform_error(explain).and_then(unpack_draft);
    if (!draft) {
        // A bad file may have left it unwell.
        reader_.dismiss();
        return about_it(std::move(draft).error());
    }

    Imported imported{.files = {draft->files.begin(), draft->files.end()}};
    std::vector<ImageRef> pictures;
    for (const auto& [name, bytes] : draft->pictures) {
        if (stop.stop_requested()) {
            return about_it(explain(os::Sidecar::Mishap::stopped));
        }
        const Result<ImageRef> picture = bytes.empty() ? texture_of(path, name, imported)
                                                       : textures_.decode(bytes, path.string());
        pictures.push_back(picture.value_or(nullptr));
        if (!picture) {
            // Assimp calls the pictures inside a file "*0", "*1" and so on.
            imported.missing_textures.push_back(
                name.starts_with('*') ? "inner picture " + name.substr(1) : file_name_in(name));
            imported.problems.push_back(picture.error());
        }
    }
    Result<ModelRef> model = assemble(*std::move(draft), pictures, limits);
    if (!model) {
        return about_it(std::move(model).error());
    }
    imported.model = *std::move(model);
    return imported;
}

Result<ImageRef> Importer::picture(const std::filesystem::path& path) {
    return files_.read(path, largest_texture_file).and_then([&](const std::string& bytes) {
        return textures_.decode(bytes, path.string());
    });
}

Result<ImageRef> Importer::texture_of(const std::filesystem::path& model, std::string_view name,
                                      Imported& imported) {
    if (const auto path = find_texture(name, model, files_)) {
        imported.files.push_back(*path);
        return picture(*path);
    }
    return fail(
        {.sentence = fmt::format("Its texture {} is missing.", in_quotes(file_name_in(name))),
         .source = model.string()});
}

} // namespace romp
