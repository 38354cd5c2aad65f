// What went wrong, in a form that can be shown to anyone: a plain sentence first, with the
// technical detail kept apart so that it can be folded away.
#pragma once

#include <expected>
#include <stdexcept>
#include <string>
#include <string_view>

namespace romp {

/// A place in a text, counted from 1. Zero means unknown.
struct Place {
    int line = 0;
    int column = 0;

    static Place of(std::string_view text, std::size_t offset);
};

struct Error {
    std::string sentence; ///< Plain words, with a full stop.
    std::string source;   ///< The file or module it is about.
    Place place;
    std::string detail;

    /// "source:line:column: sentence", leaving out what isn't known.
    std::string headline() const;
    /// The headline, with the detail indented below it.
    std::string describe() const;

    void fields(this auto& self, auto&& field) {
        field("sentence", self.sentence);
        field("source", self.source);
        field("line", self.place.line);
        field("column", self.place.column);
        field("detail", self.detail);
    }
};

/// For failures that users or their machines cause.
template <class T = void>
using Result = std::expected<T, Error>;

inline std::unexpected<Error> fail(Error error) {
    return std::unexpected(std::move(error));
}

/// An `Error` as an exception, for failures that only the top of a module can do anything about.
class Failure : public std::runtime_error {
public:
    explicit Failure(Error error)
        : std::runtime_error(error.describe()), error_(std::move(error)) {}

    const Error& error() const { return error_; }

private:
    Error error_;
};

template <class T>
T or_throw(Result<T> result) {
    if (!result) {
        throw Failure(std::move(result).error());
    }
    if constexpr (!std::is_void_v<T>) {
        return *std::move(result);
    }
}

/// Calls `work`, and gives what it throws as an error.
template <class Work>
auto attempt(const Work& work) -> Result<decltype(work())> {
    try {
        if constexpr (std::is_void_v<decltype(work())>) {
            work();
            return {};
        } else {
            return work();
        }
    } catch (const Failure& failure) {
        return fail(failure.error());
    }
}

} // namespace romp
