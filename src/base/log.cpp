#include "base/log.hpp"

#include <spdlog/async_logger.h>
#include <spdlog/details/thread_pool.h>
#include <spdlog/sinks/stdout_sinks.h>

#include <deque>
#include <mutex>

namespace romp {

struct Log::State {
    static constexpr std::size_t queued_lines = 1024;

    std::shared_ptr<spdlog::details::thread_pool> writer =
        std::make_shared<spdlog::details::thread_pool>(queued_lines, 1);
    std::shared_ptr<spdlog::async_logger> logger;

    std::mutex mutex;
    std::deque<Error> errors;
    std::size_t error_count = 0;
};

Log::Log(std::FILE* stream) : state_(std::make_unique<State>()) {
    using Sink = spdlog::sinks::stdout_sink_base<spdlog::details::console_nullmutex>;
    state_->logger = std::make_shared<spdlog::async_logger>(
        "romp", std::make_shared<Sink>(stream), state_->writer,
        spdlog::async_overflow_policy::overrun_oldest);
    state_->logger->set_pattern("romp: %v");
}

Log::~Log() = default;

void Log::note(std::string_view message) {
    state_->logger->log(spdlog::level::info, message);
}

void Log::error(Error error) {
    state_->logger->log(spdlog::level::err, error.describe());
    const std::scoped_lock lock(state_->mutex);
    ++state_->error_count;
    state_->errors.push_back(std::move(error));
    if (state_->errors.size() > kept_errors) {
        state_->errors.pop_front();
    }
}

std::vector<Error> Log::errors() const {
    const std::scoped_lock lock(state_->mutex);
    return {state_->errors.begin(), state_->errors.end()};
}

std::size_t Log::error_count() const {
    const std::scoped_lock lock(state_->mutex);
    return state_->error_count;
}

} // namespace romp
