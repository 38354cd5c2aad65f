#include "world/script.hpp"

namespace romp {

std::string ScriptKey::title() const {
    return owner == Owner::thing ? "thing " + std::to_string(std::to_underlying(thing))
                                 : name + ".lua";
}

std::optional<std::string> module_name(std::string_view required) {
    constexpr std::size_t longest = 200;
    if (required.starts_with("./")) {
        required.remove_prefix(2);
    }
    if (required.ends_with(".lua")) {
        required.remove_suffix(4);
    }
    if (required.empty() || required.size() > longest) {
        return {};
    }
    std::string name(required);
    std::ranges::replace(name, '.', '/');
    const auto is_odd = [](unsigned char letter) {
        return letter < ' ' || letter == '\\' || letter == ':';
    };
    if (std::ranges::any_of(name, is_odd) || name.starts_with('/') || name.ends_with('/') ||
        name.contains("//")) {
        return {};
    }
    return name;
}

} // namespace romp
