#include "render/renderer.hpp"

#include "render/collage.hpp"
#include "render/cut_out.hpp"
#include "render/overlay.hpp"
#include "render/scene.hpp"
#include "render/vulkan/stopwatch.hpp"
#include "render/vulkan/swapchain.hpp"
#include "render/warm_up.hpp"

#include <SDL3/SDL_vulkan.h>
#include <fmt/format.h>

namespace romp {

using namespace vulkan;

namespace {

Failure window_failure() {
    return Failure({.sentence = "Romp can't draw in its window.", .detail = SDL_GetError()});
}

std::span<const char* const> extensions_for(const SDL_Window* window) {
    if (window == nullptr) {
        return {};
    }
    Uint32 count = 0;
    const char* const* names = SDL_Vulkan_GetInstanceExtensions(&count);
    if (names == nullptr) {
        throw window_failure();
    }
    return {names, count};
}

Owned<VkSurfaceKHR> make_surface(VkInstance instance, SDL_Window* window) {
    VkSurfaceKHR surface = nullptr;
    if (window != nullptr && !SDL_Vulkan_CreateSurface(window, instance, nullptr, &surface)) {
        throw window_failure();
    }
    return {surface,
            [instance](VkSurfaceKHR made) { vkDestroySurfaceKHR(instance, made, nullptr); }};
}

Gpu best_of(std::vector<Gpu> gpus) {
    if (!gpus.empty() && gpus.front().info.obstacle.empty()) {
        return std::move(gpus.front());
    }
    Error error{.sentence = "Romp found no graphics card or driver that it can draw with."};
    for (const Gpu& gpu : gpus) {
        error.detail += fmt::format("{}: {}.\n", gpu.info.name, gpu.info.obstacle);
    }
    throw Failure(std::move(error));
}

Quality quality_for(const GpuInfo& gpu) {
    if (gpu.is_software) {
        return Quality::quick;
    }
    return gpu.is_a_card ? Quality::grand : Quality::fine;
}

/// A renderer has no state once its device has been lost and no other could be made.
template <class State>
State& working(const std::unique_ptr<State>& state) {
    if (!state) {
        check(VK_ERROR_DEVICE_LOST);
    }
    return *state;
}

/// If the device is lost during `work`, starts afresh and does it again. Nothing need be carried
/// over, since whatever is drawn is uploaded when it is first missed.
template <class State>
auto surviving_loss(std::unique_ptr<State>& state, const auto& work) {
    constexpr int most_losses = 3;
    // A card that lasted this long had got over the losses before.
    constexpr std::chrono::minutes forgiven_after{5};
    State& first = working(state);
    try {
        return work(first);
    } catch (const DeviceLost& lost) {
        const int losses =
            1 + (State::Clock::now() - first.made > forgiven_after ? 0 : first.losses);
        if (losses > most_losses) {
            throw;
        }
        RendererOptions options = first.options;
        options.quality = first.scene->quality();
        Log& log = first.log;
        state.reset();
        state = std::make_unique<State>(options, log);
        state->losses = losses;
        log.error({.sentence = "The graphics card stopped answering, so Romp started it again. "
                               "Nothing is lost.",
                   .detail = lost.error().detail});
    }
    return work(*state);
}

} // namespace

struct Renderer::State {
    using Clock = std::chrono::steady_clock;

    State(RendererOptions asked_for, Log& its_log)
        : options(std::move(asked_for)), log(its_log),
          loader(extensions_for(options.window), options.validate ? &log : nullptr),
          surface(make_surface(loader.instance(), options.window)),
          device(loader.instance(), best_of(loader.gpus(surface.get())), surface != nullptr),
          swapchain(surface ? std::make_unique<Swapchain>(device, surface.get()) : nullptr),
          format(swapchain ? swapchain->format() : VK_FORMAT_B8G8R8A8_UNORM),
          scene(std::make_unique<Scene>(device, format,
                                        options.quality.value_or(quality_for(device.gpu().info)),
                                        options.backdrop.get())),
          overlay(device, format), stopwatch(device) {}

    ~State() { vkDeviceWaitIdle(device.handle()); }
    State(const State&) = delete;
    State& operator=(const State&) = delete;

    void wait() {
        device.wait();
        stopwatch.read(stats.passes);
    }

    VkExtent2D checked_size(int width, int height) const {
        const VkPhysicalDeviceLimits& limits = device.gpu().properties.limits;
        const auto longest =
            static_cast<int>(std::min(limits.maxFramebufferWidth, limits.maxFramebufferHeight));
        if (std::min(width, height) < 1 || std::max(width, height) > longest) {
            throw Failure({.sentence = fmt::format(
                               "A picture can't be {} × {}; each side must be from 1 to {}.", width,
                               height, longest)});
        }
        return {static_cast<std::uint32_t>(width), static_cast<std::uint32_t>(height)};
    }

    /// Plans while the GPU is still on the last frame, and leaves the device idle.
    void prepare(const DrawList& list, ImDrawData* interface, VkExtent2D size, Framing framing) {
        began = Clock::now();
        plan.remake(list, {size.width, size.height}, framing, tier_of(scene->quality()));
        leave_out([this] { wait(); });
        scene->upload(list, plan);
        constexpr int frames_to_get_going = 10;
        if (framing == Framing::on_the_lawn && ++frames > frames_to_get_going) {
            scene->warm_up(options.warm_up_threads.value_or(
                threads_to_warm_up(device.gpu().info.is_software)));
        }
        if (interface != nullptr) {
            overlay.upload(*interface);
        }
        stats = {.passes = stats.passes,
                 .instances_drawn = plan.seen_count,
                 .instances_culled = static_cast<int>(list.instances.size()) - plan.seen_count,
                 .instances_simplified = plan.simplified_count,
                 .lamps = static_cast<int>(plan.lamps.shining.size()),
                 .lamps_with_shadows = static_cast<int>(plan.lamps.shadows.size())};
    }

    /// Waiting for the GPU or the display is no part of the time that submitting takes.
    void leave_out(const auto& waiting) {
        const Clock::time_point before = Clock::now();
        waiting();
        began += Clock::now() - before;
    }

    void note_submitted() {
        stats.submit_milliseconds =
            std::chrono::duration<double, std::milli>(Clock::now() - began).count();
    }

    VkCommandBuffer record(const ImDrawData* interface, const Texture& target) {
        VkCommandBuffer commands = device.begin();
        stopwatch.start(commands);
        scene->draw(commands, plan, target, stats, stopwatch);
        if (interface != nullptr) {
            overlay.draw(commands, *interface, target);
        }
        stopwatch.lap(commands, "overlay");

        const Device::Memory memory = device.memory();
        stats.memory_used_bytes = memory.used_bytes;
        stats.memory_budget_bytes = memory.budget_bytes;
        return commands;
    }

    /// The device must be idle.
    const Texture& off_screen_of(VkExtent2D size) {
        if (off_screen && same_size(off_screen->size(), size)) {
            return *off_screen;
        }
        constexpr auto usage =
            VK_IMAGE_USAGE_COLOR_ATTACHMENT_BIT | VK_IMAGE_USAGE_TRANSFER_SRC_BIT;
        return off_screen.emplace(device, Texture::Shape{size, format, usage});
    }

    const Texture& draw_off_screen(const DrawList& list, ImDrawData* interface, VkExtent2D size,
                                   Framing framing) {
        prepare(list, interface, size, framing);
        const Texture& picture = off_screen_of(size);
        record(interface, picture);
        device.submit();
        note_submitted();
        return picture;
    }

    void draw_in_window(const DrawList& list, ImDrawData* interface, VkExtent2D size) {
        prepare(list, interface, size, Framing::on_the_lawn);
        const Texture* picture = nullptr;
        leave_out([&] { picture = swapchain->acquire(size); });
        if (picture != nullptr) {
            picture->change(record(interface, *picture), use::colour, use::presented);
            note_submitted();
            swapchain->submit_and_present();
        }
    }

    /// Each is planned while the GPU draws the one before. Leaves the device idle.
    const Collage& draw_tiles(std::span<const SplitView> views, ImDrawData* interface) {
        Collage& tiles = collage ? *collage : collage.emplace(device, format);
        tiles.begin();
        for (const SplitView& view : views) {
            const VkExtent2D size = checked_size(view.size.x, view.size.y);
            prepare(view.list, nullptr, size, Framing::on_the_lawn);
            record(nullptr, tiles.add({{view.corner.x, view.corner.y}, size}));
            device.submit();
            note_submitted();
        }
        wait();
        if (interface != nullptr) {
            overlay.upload(*interface);
        }
        return tiles;
    }

    VkCommandBuffer paste(const Collage& tiles, const ImDrawData* interface,
                          const Texture& target) {
        VkCommandBuffer commands = device.begin();
        tiles.paste(commands, target);
        if (interface != nullptr) {
            overlay.draw(commands, *interface, target);
        }
        return commands;
    }

    const Texture& split_off_screen(std::span<const SplitView> views, ImDrawData* interface,
                                    VkExtent2D size) {
        const Collage& tiles = draw_tiles(views, interface);
        const Texture& picture = off_screen_of(size);
        paste(tiles, interface, picture);
        device.submit();
        return picture;
    }

    void split_in_window(std::span<const SplitView> views, ImDrawData* interface, VkExtent2D size) {
        const Collage& tiles = draw_tiles(views, interface);
        if (const Texture* picture = swapchain->acquire(size)) {
            picture->change(paste(tiles, interface, *picture), use::colour, use::presented);
            swapchain->submit_and_present();
        }
    }

    RenderStats stats;
    Clock::time_point began;
    FramePlan plan;
    RendererOptions options;
    Log& log;
    Clock::time_point made = Clock::now();
    int losses = 0;
    std::int64_t frames = 0;
    Loader loader;
    Owned<VkSurfaceKHR> surface;
    Device device;
    std::unique_ptr<Swapchain> swapchain;
    VkFormat format;
    std::unique_ptr<Scene> scene;
    Overlay overlay;
    Stopwatch stopwatch;
    std::optional<Texture> off_screen;
    std::optional<Collage> collage;
};

Result<std::unique_ptr<Renderer>> Renderer::create(const RendererOptions& options, Log& log) {
    try {
        std::unique_ptr<Renderer> renderer(new Renderer(std::make_unique<State>(options, log)));
        if (renderer->gpu().is_software) {
            log.note("No graphics card can be used, so Romp draws in software, which is slower.");
        }
        return renderer;
    } catch (const Failure& failure) {
        return fail(failure.error());
    }
}

Renderer::Renderer(std::unique_ptr<State> state) : state_(std::move(state)) {}

Renderer::~Renderer() = default;

void Renderer::draw(const DrawList& list, ImDrawData* overlay, int width, int height) {
    if (width <= 0 || height <= 0) {
        return;
    }
    surviving_loss(state_, [&](State& state) {
        const VkExtent2D size = state.checked_size(width, height);
        state.plan.details.advance();
        if (state.swapchain) {
            state.draw_in_window(list, overlay, size);
        } else {
            state.draw_off_screen(list, overlay, size, Framing::on_the_lawn);
        }
    });
}

Image Renderer::capture(const DrawList& list, ImDrawData* overlay, int width, int height) {
    return surviving_loss(state_, [&](State& state) {
        const VkExtent2D size = state.checked_size(width, height);
        return state.draw_off_screen(list, overlay, size, Framing::on_the_lawn)
            .download(state.device);
    });
}

void Renderer::draw(std::span<const SplitView> views, ImDrawData* overlay, int width, int height) {
    if (width <= 0 || height <= 0) {
        return;
    }
    surviving_loss(state_, [&](State& state) {
        const VkExtent2D size = state.checked_size(width, height);
        state.plan.details.advance();
        if (state.swapchain) {
            state.split_in_window(views, overlay, size);
        } else {
            state.split_off_screen(views, overlay, size);
        }
    });
}

Image Renderer::capture(std::span<const SplitView> views, ImDrawData* overlay, int width,
                        int height) {
    return surviving_loss(state_, [&](State& state) {
        return state.split_off_screen(views, overlay, state.checked_size(width, height))
            .download(state.device);
    });
}

Image Renderer::portrait(const DrawList& list, int side) {
    return cut_out(surviving_loss(state_, [&](State& state) {
        const VkExtent2D size = state.checked_size(2 * side, 2 * side);
        return state.draw_off_screen(list, nullptr, size, Framing::portrait).download(state.device);
    }));
}

void Renderer::set_quality(std::optional<Quality> wanted) {
    if (const Quality next = wanted.value_or(quality_for(gpu())); next != quality()) {
        surviving_loss(state_, [&](State& state) {
            state.wait();
            state.scene = std::make_unique<Scene>(state.device, state.format, next,
                                                  state.options.backdrop.get());
        });
    }
}

Quality Renderer::quality() const {
    return working(state_).scene->quality();
}

void Renderer::set_vsync(bool on) {
    if (const State& state = working(state_); state.swapchain) {
        state.swapchain->set_vsync(on);
    }
}

void Renderer::wait() {
    surviving_loss(state_, [](State& state) { state.wait(); });
}

const RenderStats& Renderer::stats() const {
    return working(state_).stats;
}

const GpuInfo& Renderer::gpu() const {
    return working(state_).device.gpu().info;
}

} // namespace romp
