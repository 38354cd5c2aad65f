// Ownership of Vulkan objects, and the way from Vulkan's result codes to plain words.
#pragma once

#include "base/error.hpp"

#include <vulkan/vulkan.h>

#include <functional>
#include <memory>
#include <source_location>
#include <vector>

namespace romp::vulkan {

/// The driver has been reset or the card unplugged, and nothing that was made on it works.
struct DeviceLost : Failure {
    using Failure::Failure;
};

/// Throws a `Failure` if `result` is an error.
void check(VkResult result, std::source_location where = std::source_location::current());

template <class Handle>
using Owned = std::unique_ptr<std::remove_pointer_t<Handle>, std::function<void(Handle)>>;

/// Calls a vkCreate function, and pairs what it makes with the vkDestroy function.
template <class Parent, class Info, class Handle>
Owned<Handle> make(Parent parent, const std::type_identity_t<Info>& info,
                   VkResult (*create)(Parent, const Info*, const VkAllocationCallbacks*, Handle*),
                   void (*destroy)(Parent, Handle, const VkAllocationCallbacks*),
                   std::source_location where = std::source_location::current()) {
    Handle handle = nullptr;
    check(create(parent, &info, nullptr, &handle), where);
    return {handle, [parent, destroy](Handle made) { destroy(parent, made, nullptr); }};
}

/// Calls a function that first counts and then fills. A failure gives an empty list.
template <class Item>
std::vector<Item> list_of(auto enumerate, auto... arguments) {
    std::uint32_t count = 0;
    enumerate(arguments..., &count, nullptr);
    std::vector<Item> items(count);
    enumerate(arguments..., &count, items.data());
    items.resize(count);
    return items;
}

constexpr std::uint32_t count_of(const auto& range) {
    return static_cast<std::uint32_t>(std::size(range));
}

} // namespace romp::vulkan
