// The gameplay API written out: for programs, for people, and for the Lua language server.
#pragma once

#include "script/api.hpp"

namespace romp {

std::string api_as_json(const Api& api);
std::string api_as_markdown(const Api& api);
std::string api_as_annotations(const Api& api);

} // namespace romp
