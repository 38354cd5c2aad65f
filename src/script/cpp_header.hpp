// The gameplay API written out for C++, as include/romp/operations.hpp.
#pragma once

#include "script/api.hpp"

namespace romp {

std::string api_as_cpp(const Api& api);

/// "play::add_score" for "play.addScore". A keyword gets an underscore: "play::throw_".
std::string cpp_name_of(std::string_view name);

} // namespace romp
