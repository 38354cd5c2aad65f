// The command line, read into plain options. docs/command-line.md describes it.
#pragma once

#include "cli/assets.hpp"
#include "cli/shipping.hpp"
#include "screens/toy_box.hpp"

namespace romp {

struct BenchOptions {
    std::vector<std::string> names; ///< None means all.
    bool json = false;
    int threads = 1;
};

struct DoctorOptions {};

struct ApiOptions {
    enum class Form : std::uint8_t { json, markdown, luals, cpp, console };
    Form form = Form::markdown;
};

struct GraphOptions {
    bool from_lua = true;
    std::filesystem::path file;
};

struct ConvertOptions {
    std::filesystem::path from;
    std::filesystem::path to;
};

/// The text that --help or --version asked for.
struct Answer {
    std::string text;
};

using Request = std::variant<PlayOptions, BenchOptions, DoctorOptions, ApiOptions, GraphOptions,
                             AssetsOptions, ConvertOptions, ShippingOptions, Answer>;

/// Fails on wrong usage. `arguments` leaves out the program's name.
Result<Request> parse_arguments(std::vector<std::string> arguments);

} // namespace romp
