#include "cook/lua/types.hpp"

#include "cook/lua/code.hpp"

namespace romp::cook::lua {

std::string_view words_for(Base base) {
    constexpr auto words = std::to_array<std::string_view>(
        {"nil", "true or false", "a thing", "a whole number", "a number", "text", "a Vec",
         "a plain value", "a table", "a function"});
    return words.at(std::to_underlying(base));
}

Shape::Kind Shape::kind() const {
    if (is_listed || key.base == Base::whole || key.base == Base::number) {
        return Kind::list;
    }
    return key.can_be_true() ? Kind::map : Kind::record;
}

bool Shape::has_texts_for_keys() const {
    return kind() == Kind::map && (key.base == Base::text || key.base == Base::any);
}

Type Types::new_table() {
    shapes_.emplace_back();
    shape_parents_.push_back(static_cast<int>(shape_parents_.size()));
    return {.base = Base::table, .id = shape_parents_.back()};
}

Type Types::new_function() {
    signatures_.emplace_back();
    signature_parents_.push_back(static_cast<int>(signature_parents_.size()));
    return {.base = Base::function, .id = signature_parents_.back()};
}

Type Types::root(Type type) {
    std::vector<int>& parents = type.base == Base::table ? shape_parents_ : signature_parents_;
    while (type.is_reference() && parents[type.id] != type.id) {
        type.id = parents[type.id] = parents[parents[type.id]];
    }
    return type;
}

std::optional<Type> Types::join(Type a, Type b) {
    a = root(a);
    b = root(b);
    if (a.base < b.base) {
        std::swap(a, b);
    }
    if (a.base == b.base && a.id != b.id) {
        // What was known of the later one isn't carried over. The next pass learns it again.
        std::vector<int>& parents = a.base == Base::table ? shape_parents_ : signature_parents_;
        a.id = parents[std::max(a.id, b.id)] = std::min(a.id, b.id);
        learn();
    } else if (a.base != b.base && b.base != Base::none) {
        if (a.is_reference()) {
            return {};
        }
        a.base = a.is_numeric() && b.is_numeric() ? a.base : Base::any;
    }
    a.can_be_nil |= b.can_be_nil;
    a.can_be_false |= b.can_be_false;
    a.is_shared |= b.is_shared;
    return a;
}

bool Types::widen(Type& holder, Type given) {
    const std::optional<Type> joined = join(holder, given);
    if (joined) {
        has_changed_ |= root(holder) != *joined;
        holder = *joined;
    }
    return joined.has_value();
}

std::string Types::struct_name(Type type) {
    type = root(type);
    if (spelt_.emplace(type.base, type.id).second) {
        untaken_.push_back(type);
    }
    return fmt::format("{}{}", type.base == Base::table ? "Table" : "Function", type.id + 1);
}

std::string Types::spelling(Type type) {
    constexpr auto names = std::to_array<std::string_view>(
        {"lua::Nil", "bool", "Thing", "Whole", "Number", "Text", "Vec", "Value"});
    std::string name = type.is_reference() ? struct_name(type) + '*'
                                           : std::string(names.at(std::to_underlying(type.base)));
    bool holds_nil = type.base == Base::none || type.base == Base::thing || type.base >= Base::any;
    if (type.can_be_false && type.base != Base::any) {
        name = type.base <= Base::flag ? "bool" : "lua::OrFalse<" + name + '>';
        holds_nil = false;
    }
    return type.can_be_nil && !holds_nil ? "std::optional<" + name + '>' : name;
}

std::string Types::result_spelling(const Signature& signature) {
    std::vector<std::string> names;
    names.reserve(signature.results.size());
    for (const Type result : signature.results) {
        names.push_back(spelling(result));
    }
    if (names.empty()) {
        return signature.waits ? "lua::Nil" : "void";
    }
    return names.size() == 1 ? names[0] : "std::tuple<" + with_commas(names) + '>';
}

std::string Types::return_spelling(const Signature& signature) {
    const std::string result = result_spelling(signature);
    return signature.waits ? "lua::Task<" + result + '>' : result;
}

std::optional<Type> Types::take_spelt() {
    if (untaken_.empty()) {
        return {};
    }
    const Type type = untaken_.back();
    untaken_.pop_back();
    return type;
}

void Types::forget_spelt() {
    spelt_.clear();
    untaken_.clear();
}

} // namespace romp::cook::lua
