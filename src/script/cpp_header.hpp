// The gameplay API written out for C++, as include/romp/operations.hpp.
#pragma once

#include "script/api.hpp"

namespace romp {

std::string api_as_cpp(const Api& api);
/// include/romp/console_operations.hpp. There the runtime has a function for each, with the same
/// parameters.
std::string api_as_console_cpp(const Api& api);

/// "play::add_score" for "play.addScore". A keyword gets an underscore: "play::throw_".
std::string cpp_name_of(std::string_view name);

} // namespace romp
