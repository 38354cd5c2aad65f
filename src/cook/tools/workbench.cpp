#include "cook/tools/workbench.hpp"

#include "base/files.hpp"
#include "base/os.hpp"
#include "base/os_programs.hpp"
#include "base/text.hpp"
#include "cook/tools/runtime_sources.hpp"
#include "ship/folders.hpp"

#include <random>
#include <thread>

namespace romp::cook {
namespace {

namespace fs = std::filesystem;

constexpr std::chrono::days kept_for{14};

/// Marks it as used today. False if it isn't there.
bool freshen(const fs::path& file) {
    std::error_code ignored;
    fs::last_write_time(file, fs::file_time_type::clock::now(), ignored);
    return is_there(file);
}

void throw_out_what_is_stale(const fs::path& shelf) {
    std::error_code error;
    for (fs::directory_iterator each(shelf, error); !error && each != fs::directory_iterator();
         each.increment(error)) {
        std::error_code missing;
        const auto written = each->last_write_time(missing);
        if (!missing && fs::file_time_type::clock::now() - written > kept_for) {
            fs::remove_all(each->path(), missing);
        }
    }
}

} // namespace

Workbench::Workbench(const Larder& larder, Oversight oversight, int steps)
    : shelf_(tidy_path(larder.folder()) / "built"),
      folder_(shelf_ / fmt::format("bench-{:08x}", std::random_device()())),
      oversight_(std::move(oversight)), steps_(steps) {}

Workbench::~Workbench() {
    std::error_code ignored;
    fs::remove_all(folder_, ignored);
}

fs::path Workbench::kept(std::uint64_t hash, std::string_view ending) const {
    return shelf_ / fmt::format("{:016x}{}", hash, ending);
}

void Workbench::set_up() {
    if (std::exchange(is_set_up_, true)) {
        return;
    }
    throw_out_what_is_stale(shelf_);
    if (std::error_code error; fs::create_directories(folder_, error), error) {
        throw Failure(
            {fmt::format("The game has nowhere to be built: {}.", lower_case(error.message())),
             shelf_.string()});
    }
    unpack_runtime(folder_);
}

void Workbench::count_step() {
    ++done_;
    if (oversight_.progress) {
        oversight_.progress(done_, steps_);
    }
}

void Workbench::run(std::span<const Step> steps, const Explainer& explain) {
    std::vector<const Step*> waiting;
    for (const Step& step : steps | std::views::reverse) {
        freshen(step.made) ? count_step() : waiting.push_back(&step);
    }
    const auto draft_of = [this](const Step& step) { return folder_ / step.made.filename(); };
    std::map<const Step*, std::unique_ptr<os::Process>> running;
    while (!waiting.empty() || !running.empty()) {
        if (oversight_.stop.stop_requested() || os::stop_requested()) {
            throw Failure({"The build was called off."});
        }
        while (!waiting.empty() &&
               running.size() < std::max(std::thread::hardware_concurrency(), 1U)) {
            const Step& step = *waiting.back();
            waiting.pop_back();
            set_up();
            if (step.source) {
                or_throw(write_file(step.source->first, step.source->second));
            }
            std::vector<std::string> words = step.words;
            words.push_back(draft_of(step).string());
            running[&step] = or_throw(os::Process::start(words));
        }
        std::this_thread::sleep_for(std::chrono::milliseconds(5));
        std::erase_if(running, [&](const auto& each) {
            const auto& [step, tool] = each;
            const std::optional<int> status = tool->status();
            if (status == 0) {
                std::error_code ignored;
                fs::rename(draft_of(*step), step->made, ignored);
                count_step();
            } else if (status) {
                throw Failure(explain(tool->output()));
            }
            return status.has_value();
        });
    }
}

} // namespace romp::cook
