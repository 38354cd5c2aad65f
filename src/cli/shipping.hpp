// The commands that make games and ship them: `new`, `export`, `import` and `install`.
#pragma once

#include "base/log.hpp"
#include "ship/templates.hpp"

namespace CLI { // NOLINT(*-identifier-naming)
class App;
}

namespace romp {

struct ShippingOptions {
    using Path = std::filesystem::path;
    enum class Verb : std::uint8_t { create, export_game, import_game, install };

    Verb verb = Verb::create;
    /// The game, or a .romp file.
    Path from;
    Path to;
    std::string template_name = "blank";
    std::string flavour = "lua";
    std::string title;
    std::string target = "linux";
    std::vector<Path> packs;
};

/// `options` is filled in if one of them is given.
void add_shipping_commands(CLI::App& app, std::optional<ShippingOptions>& options);

/// Gives what to print. It throws `Failure`.
std::string carry_out(const ShippingOptions& options, Log& log);

} // namespace romp
