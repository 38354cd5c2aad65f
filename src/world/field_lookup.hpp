// Finds a member by its field, for code that walks one list of fields and needs another object.
#pragma once

#include "base/field.hpp"

#include <concepts>

namespace romp {

/// The member of `part` that is listed as `wanted`.
template <class T>
T& member_of(auto& part, const Field& wanted) {
    T* found = nullptr;
    part.fields([&]<class Each>(const Field& field, Each& member) {
        if constexpr (std::same_as<Each, T>) {
            found = std::string_view(field.key) == wanted.key ? &member : found;
        }
    });
    return *found;
}

} // namespace romp
