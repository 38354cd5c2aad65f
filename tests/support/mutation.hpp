// Damage for the inputs of parsers.
#pragma once

#include "base/random.hpp"
#include "base/snapshot.hpp"

#include <string>

namespace romp::test {

/// Changes, adds or cuts off a few bytes, so that it is never the same as it was.
Bytes mangled(const Bytes& whole, Random& random);

/// Changes a few words, values, bracketed groups or lines of any notation. Most results still have
/// the notation's shape, and so reach the code that gives it meaning. Some new parts come from
/// `donor`.
std::string reworded(std::string text, std::string_view donor, Random& random);

std::string repeated(std::string_view text, std::size_t times);

} // namespace romp::test
