#include "cli/assets.hpp"

#include "assets/import/importer.hpp"
#include "assets/packs.hpp"
#include "assets/rigs/fitted_rig.hpp"
#include "base/text.hpp"
#include "render/renderer.hpp"
#include "screens/view/framing.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace romp {
namespace {

/// The fewer models there are, the bigger their pictures.
constexpr int sheet_width = 2048;
constexpr int smallest_cell = 128;
constexpr int biggest_cell = 768;
constexpr std::size_t most_columns = largest_image_side / smallest_cell;
constexpr std::size_t most_cells = most_columns * most_columns;

struct Row {
    std::string path;
    std::size_t triangles = 0;
    std::size_t joints = 0;
    std::size_t animations = 0;
    Vec3 size{};
    std::vector<std::string> missing_textures;
    std::string error;
    /// The creature that it can be, or else, if it has bones, why it can't.
    std::string creature;
    std::string rig_problem;
};

std::string text_or_null(const std::string& text) {
    return text.empty() ? "null" : to_json(text);
}

Row row_of(std::string path, const Result<Imported>& imported) {
    Row row{.path = std::move(path)};
    if (!imported) {
        row.error = imported.error().sentence;
        return row;
    }
    const Model& model = *imported->model;
    for (const Model::Part& part : model.parts) {
        row.triangles += part.mesh.indices.size() / 3;
    }
    if (model.rigging) {
        row.joints = model.rigging->bone_count();
        row.animations = model.rigging->clips.size();
        if (const Result<FittedRig> fitted = FittedRig::of(model, row.path)) {
            row.creature = fitted->block;
        } else if (row.joints > 0) {
            row.rig_problem = fitted.error().sentence;
        }
    }
    row.size = model.bounds.size();
    row.missing_textures = imported->missing_textures;
    return row;
}

std::string as_json(const Row& row) {
    std::vector<std::string> missing = row.missing_textures;
    std::ranges::transform(missing, missing.begin(), to_json);
    return fmt::format(
        R"({{"path": {}, "triangles": {}, "joints": {}, "animations": {}, )"
        R"("size": [{:.6g}, {:.6g}, {:.6g}], "missing_textures": [{}], "error": {}, )"
        R"("creature": {}, "rig_problem": {}}})",
        to_json(row.path), row.triangles, row.joints, row.animations, row.size.x, row.size.y,
        row.size.z, fmt::join(missing, ", "), text_or_null(row.error), text_or_null(row.creature),
        text_or_null(row.rig_problem));
}

std::string as_line(const Row& row) {
    if (!row.error.empty()) {
        return fmt::format("{:48}{}: {}\n", "", row.path, row.error);
    }
    std::string line =
        fmt::format("{:9} {:6} {:5} {:7.2f} {:7.2f} {:7.2f}   {}", row.triangles, row.joints,
                    row.animations, row.size.x, row.size.y, row.size.z, row.path);
    for (const std::string& texture : row.missing_textures) {
        line += ", without " + in_quotes(texture);
    }
    if (!row.creature.empty() || !row.rig_problem.empty()) {
        line += row.creature.empty() ? ". " + row.rig_problem : ", a " + row.creature;
    }
    return line + '\n';
}

/// Thumbnails in rows, on paper. A model that can't be read leaves a gap.
class ContactSheet {
public:
    ContactSheet(std::size_t count, Log& log)
        : renderer_(or_throw(Renderer::create({.quality = Quality::fine}, log))),
          columns_(std::max(static_cast<int>(std::ceil(std::sqrt(count))), 1)),
          side_(std::clamp(sheet_width / columns_, smallest_cell, biggest_cell)) {
        const int rows = std::max((static_cast<int>(count) + columns_ - 1) / columns_, 1);
        image_ = {columns_ * side_, rows * side_};
        for (int pixel = 0; pixel < image_.width * image_.height; ++pixel) {
            image_.rgba.append_range(std::array<std::uint8_t, 4>{0xf6, 0xeb, 0xd6, 0xff});
        }
    }

    void add(const Model& model, int cell) {
        const Image picture = renderer_->portrait(portrait_of(model), side_);
        const std::uint8_t* from = picture.rgba.data();
        for (int y = 0; y < side_; ++y) {
            const std::size_t row = std::size_t(side_) * (cell / columns_) + y;
            std::uint8_t* to =
                &image_.rgba[4 * (row * image_.width + std::size_t(side_) * (cell % columns_))];
            for (int x = 0; x < side_; ++x, from += 4, to += 4) {
                for (const int channel : {0, 1, 2}) {
                    to[channel] = static_cast<std::uint8_t>(
                        (from[channel] * from[3] + to[channel] * (255 - from[3])) / 255);
                }
            }
        }
    }

    const Image& image() const { return image_; }

private:
    std::unique_ptr<Renderer> renderer_;
    int columns_;
    int side_;
    Image image_;
};

} // namespace

void list_assets(const AssetsOptions& options, Log& log) {
    const Findings findings = or_throw(scan_packs(options.source));
    std::optional<ContactSheet> sheet;
    if (options.sheet) {
        if (findings.files.size() > most_cells) {
            throw Failure({fmt::format("A sheet holds at most {} models.", most_cells),
                           options.source.string()});
        }
        sheet.emplace(findings.files.size(), log);
    }
    for (const Error& problem : findings.problems) {
        log.error(problem);
    }

    or_throw(write_standard_output(
        options.json ? "[" : "triangles joints clips   width  height   depth   file\n"));
    Importer importer;
    ModelRef last; // Keeps its textures for the next, which likely shares them.
    for (int cell = 0; const std::filesystem::path& file : findings.files) {
        const Result<Imported> imported = importer.model(file);
        const auto path =
            file == options.source ? file.filename() : file.lexically_relative(options.source);
        const Row row = row_of(path.generic_string(), imported);
        or_throw(write_standard_output(options.json ? (cell > 0 ? ",\n" : "\n") + as_json(row)
                                                    : as_line(row)));
        if (!imported) {
            log.error(imported.error());
        } else {
            if (sheet) {
                sheet->add(*imported->model, cell);
            }
            last = imported->model;
        }
        ++cell;
    }
    or_throw(write_standard_output(options.json ? "\n]\n" : ""));
    if (sheet) {
        or_throw(save_png(sheet->image(), *options.sheet));
    }
}

} // namespace romp
