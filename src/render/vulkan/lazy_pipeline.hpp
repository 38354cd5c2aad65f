// A pipeline that is made when it is first asked for, by whichever thread asks first.
#pragma once

#include "render/vulkan/handle.hpp"

#include <functional>
#include <mutex>
#include <vector>

namespace romp::vulkan {

class LazyPipeline {
public:
    explicit LazyPipeline(std::function<Owned<VkPipeline>()> make) : make_(std::move(make)) {}

    /// Waits if another thread is making it.
    const Owned<VkPipeline>& get() const {
        const std::scoped_lock lock(mutex_);
        if (!made_) {
            made_ = make_();
        }
        return made_;
    }

private:
    std::function<Owned<VkPipeline>()> make_;
    mutable std::mutex mutex_;
    mutable Owned<VkPipeline> made_;
};

/// Those that are to be made before they are needed, in order.
using Agenda = std::vector<const LazyPipeline*>;

} // namespace romp::vulkan
