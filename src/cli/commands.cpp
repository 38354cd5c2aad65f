#include "cli/commands.hpp"

#include "base/os_memory.hpp"
#include "base/os_programs.hpp"
#include "base/overloaded.hpp"
#include "bench/benchmark.hpp"
#include "cli/arguments.hpp"
#include "cli/doctor.hpp"
#include "exchange/convert_levels.hpp"
#include "game/api/gameplay_api.hpp"
#include "game/scripts/block_file.hpp"
#include "script/cpp_header.hpp"
#include "script/graph/convert.hpp"
#include "script/graph/json.hpp"
#include "script/reference.hpp"

#include <fmt/format.h>

namespace romp {
namespace {

void play(const PlayOptions& options, Log& log) {
    os::catch_stop_requests();
    ToyBox::run(or_throw(ToyBox::open(options, log)));
}

void bench(const BenchOptions& options, Log& log) {
    std::vector<Measurement> measurements;
    for (const Benchmark& benchmark : benchmarks) {
        if (!options.names.empty() && !std::ranges::contains(options.names, benchmark.name)) {
            continue;
        }
        if (options.names.empty() && !benchmark.needs.empty() &&
            !os::find_program(benchmark.needs)) {
            log.note(
                fmt::format("{} is left out, since it needs {}.", benchmark.name, benchmark.needs));
            continue;
        }
        auto measured = benchmark.run(options.threads, log);
        if (!measured) {
            log.error(std::move(measured).error());
        } else if (options.json) {
            measurements.push_back(*std::move(measured));
        } else {
            or_throw(write_standard_output(as_text(*measured)));
        }
    }
    if (options.json) {
        or_throw(write_standard_output(as_json(measurements)));
    }
}

std::string api_text(const ApiOptions& options) {
    constexpr std::array writers{api_as_json, api_as_markdown, api_as_annotations, api_as_cpp,
                                 api_as_console_cpp};
    return writers.at(std::to_underlying(options.form))(gameplay_api());
}

std::string converted(const GraphOptions& options, Log& log) {
    constexpr std::size_t largest_graph = 256 * megabyte;
    const Api& api = gameplay_api();
    std::string text =
        or_throw(read_text_file(options.file, options.from_lua ? Script::longest : largest_graph));
    if (!options.from_lua) {
        const std::string file = options.file.string();
        const graph::Written written =
            graph::to_lua(or_throw(graph::from_json(std::move(text), file, &api)), api);
        for (const graph::Problem& problem : written.refused) {
            log.error({fmt::format("Block {} isn't Lua, so it is left as a comment. {}",
                                   std::to_underlying(problem.node), problem.sentence),
                       file});
        }
        return written.text;
    }
    return graph::to_json(or_throw(graph::from_lua(text, "", api).transform_error([&](Error error) {
        error.source = options.file.string();
        return error;
    })));
}

} // namespace

int run_command_line(std::vector<std::string> arguments) {
    os::survive_failed_writes();
    os::limit_idle_memory();
    Log log;
    try {
        const Result<Request> request = parse_arguments(std::move(arguments));
        if (!request) {
            log.error(request.error());
            return 2;
        }
        std::visit(Overloaded{
                       [&](const PlayOptions& options) { play(options, log); },
                       [&](const BenchOptions& options) { bench(options, log); },
                       [](const ApiOptions& options) {
                           or_throw(write_standard_output(api_text(options)));
                       },
                       [&](const GraphOptions& options) {
                           or_throw(write_standard_output(converted(options, log)));
                       },
                       [&](const ConvertOptions& options) {
                           convert_levels(options.from, options.to, built_in_blocks(), log);
                       },
                       [&](const AssetsOptions& options) { list_assets(options, log); },
                       [&](const ShippingOptions& options) {
                           or_throw(write_standard_output(carry_out(options, log)));
                       },
                       [](DoctorOptions) { or_throw(write_standard_output(examine_machine())); },
                       [](const Answer& answer) { or_throw(write_standard_output(answer.text)); },
                   },
                   *request);
    } catch (const Failure& failure) {
        log.error(failure.error());
    } catch (const std::bad_alloc&) {
        log.error({.sentence = "This computer ran out of memory, and Romp had to stop."});
    } catch (const std::exception& exception) {
        log.error({.sentence = "Something went wrong inside Romp, and it had to stop.",
                   .detail = exception.what()});
    }
    return log.error_count() == 0 ? 0 : 1;
}

} // namespace romp
