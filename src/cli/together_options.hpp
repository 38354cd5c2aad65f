// The options for hosting, joining and serving.
#pragma once

#include "app/modules/together.hpp"

namespace CLI { // NOLINT(readability-identifier-naming): the library's own name.
class App;
}

namespace romp {

class TogetherOptions {
public:
    /// It must last until `app` has parsed.
    void add_to(CLI::App& app, bool serves);
    /// Fails on options that don't go together.
    Result<Together::Options> finish(bool serves) const;

private:
    std::optional<int> port_;
    std::optional<std::string> bind_;
    std::optional<std::string> join_;
    std::optional<std::string> password_;
    std::optional<std::string> allow_;
    std::string name_;
    wire::BadLine line_;
    bool rolls_back_ = false;
    bool has_console_ = false;
};

} // namespace romp
