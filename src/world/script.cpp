#include "world/script.hpp"

namespace romp {

std::string ScriptKey::title() const {
    return owner == Owner::thing ? "thing " + std::to_string(std::to_underlying(thing))
                                 : name + ".lua";
}

} // namespace romp
