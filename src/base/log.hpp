// Messages for standard error, and the list of errors that the developer panel and reports show.
// Writing never waits for the terminal: a thread does that, and drops the oldest lines if it must.
#pragma once

#include "base/error.hpp"

#include <cstdio>
#include <memory>
#include <vector>

namespace romp {

/// Safe to use from any thread.
class Log {
public:
    explicit Log(std::FILE* stream = stderr);
    ~Log();
    Log(const Log&) = delete;
    Log& operator=(const Log&) = delete;

    void note(std::string_view message);
    void error(Error error);

    /// The latest `kept_errors`, oldest first.
    std::vector<Error> errors() const;
    std::size_t error_count() const;

    static constexpr std::size_t kept_errors = 200;

private:
    struct State;
    std::unique_ptr<State> state_;
};

} // namespace romp
