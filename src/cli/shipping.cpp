#include "cli/shipping.hpp"

#include "base/os.hpp"
#include "cli/playstation.hpp"
#include "ship/archive.hpp"
#include "ship/folders.hpp"
#include "ship/linux/export.hpp"
#include "ship/shelf.hpp"

#include <CLI/CLI.hpp>

namespace romp {
namespace {

namespace fs = std::filesystem;

std::string make_game(const ShippingOptions& options) {
    const auto flavour = static_cast<Flavour>(std::ranges::find(flavour_names, options.flavour) -
                                              flavour_names.begin());
    const Game game =
        or_throw(options.from.empty()
                     ? create_game(options.to, options.template_name, flavour, options.title)
                     : remix_game(or_throw(GameShelf::of_user().open(options.from)), options.to));
    const std::string folder = game.folder.string();
    return fmt::format("Made {0} in {1}.\n  romp play {2}               plays it\n"
                       "  romp play {2} --mode build  edits it\n",
                       game.manifest.title, folder,
                       folder.contains(' ') ? '"' + folder + '"' : folder);
}

std::string ship_game(const ShippingOptions& options, Log& log) {
    const Game game = or_throw(GameShelf::of_user().open(options.from));
    const std::string name = file_name_for(game.manifest.title);
    if (options.target == "linux") {
        const fs::path folder = options.to.empty() ? fs::path(name + "-linux") : options.to;
        return or_throw(export_linux(game, folder, options.packs)).string() + '\n';
    }
    if (options.target == "share") {
        const fs::path file =
            names_an_archive(options.to) ? options.to : options.to / (name + ".romp");
        or_throw(write_archive(game, file, options.packs));
        return file.string() + '\n';
    }
    return export_playstation(game,
                              options.to.empty() ? fs::path(name + "-playstation") : options.to,
                              options.packs, log);
}

} // namespace

void add_shipping_commands(CLI::App& app, std::optional<ShippingOptions>& options) {
    using enum ShippingOptions::Verb;
    const auto given = std::make_shared<ShippingOptions>();
    const auto add = [&](const char* name, ShippingOptions::Verb verb, const char* help) {
        return app.add_subcommand(name, help)->callback([&options, given, verb] {
            options = *given;
            options->verb = verb;
        });
    };
    const CLI::Validator named(
        [](const std::string& text) { return text.empty() ? "It needs a name" : ""; }, "");

    std::vector<std::string> templates;
    for (const GameTemplate& each : list_templates()) {
        templates.push_back(each.name);
    }
    CLI::App* making = add("new", create, "Make a game from a template");
    making->add_option("DIR", given->to, "A new or an empty folder")->required()->check(named);
    CLI::Option* from =
        making->add_option("--from", given->from, "Remix this game instead")->type_name("GAME");
    making->add_option("--template", given->template_name, "Blank is the default")
        ->check(CLI::IsMember(templates))
        ->excludes(from);
    making->add_option("--flavor,--flavour", given->flavour, "The starter code; Lua is the default")
        ->check(CLI::IsMember(std::vector<std::string>(flavour_names.begin(), flavour_names.end())))
        ->excludes(from);
    making->add_option("--title", given->title, "In place of the folder's name")->excludes(from);

    CLI::App* exporting = add("export", export_game, "Ship a game");
    exporting->add_option("GAME", given->from, "Its folder")->required()->check(named);
    exporting
        ->add_option(
            "--target", given->target,
            "A program for Linux (the default), a .romp file to share, or a PlayStation disc")
        ->check(CLI::IsMember({"linux", "share", "playstation"}));
    exporting->add_option("--out", given->to, "The folder to make, or the .romp file")
        ->type_name("DIR")
        ->check(named);
    exporting
        ->add_option("--packs", given->packs, "Where its models are; may repeat; also ROMP_PACKS")
        ->type_name("DIR")
        ->allow_extra_args(false);

    add("import", import_game, "Put a shared game on the shelf, or update it")
        ->add_option("FILE", given->from, "A .romp file")
        ->required();
    // Only `cmake --install` uses it, so --help leaves it out.
    add("install", install, "")
        ->group("")
        ->add_option("PREFIX", given->to)
        ->required()
        ->check(named);
}

std::string carry_out(const ShippingOptions& options, Log& log) {
    // So that Ctrl+C leaves no half-made folder.
    os::catch_stop_requests();
    switch (options.verb) {
    case ShippingOptions::Verb::create:
        return make_game(options);
    case ShippingOptions::Verb::export_game:
        return ship_game(options, log);
    case ShippingOptions::Verb::import_game:
        return or_throw(GameShelf::of_user().import(options.from)).folder.string() + '\n';
    default:
        or_throw(install_romp(options.to));
        return {};
    }
}

} // namespace romp
