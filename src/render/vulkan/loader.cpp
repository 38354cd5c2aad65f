#include "render/vulkan/loader.hpp"

#include "base/os.hpp"
#include "base/os_programs.hpp"
#include "render/vulkan/features.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

namespace romp::vulkan {
namespace {

constexpr const char* validation_layer = "VK_LAYER_KHRONOS_validation";

void add_to_search_path(const char* variable, const std::filesystem::path& folder) {
    const std::string path = folder.string();
    const std::string before = os::environment(variable).value_or("");
    if (std::error_code ignored;
        std::filesystem::exists(folder, ignored) && !before.contains(path)) {
        os::set_environment(variable,
                            before.empty() ? path : before + os::path_list_separator + path);
    }
}

bool has_validation_layer() {
    return std::ranges::contains(list_of<VkLayerProperties>(vkEnumerateInstanceLayerProperties),
                                 std::string_view(validation_layer), &VkLayerProperties::layerName);
}

VkBool32 report(VkDebugUtilsMessageSeverityFlagBitsEXT /*severity*/,
                VkDebugUtilsMessageTypeFlagsEXT /*types*/,
                const VkDebugUtilsMessengerCallbackDataEXT* message, void* log) {
    static_cast<Log*>(log)->error({.sentence = "Vulkan's validation layer found a mistake.",
                                   .source = "renderer",
                                   .detail = message->pMessage});
    return VK_FALSE;
}

template <class Function>
Function find_function(VkInstance instance, const char* name) {
    return reinterpret_cast<Function>(vkGetInstanceProcAddr(instance, name));
}

bool choose_queue(Gpu& gpu, VkSurfaceKHR surface) {
    constexpr VkQueueFlags needed = VK_QUEUE_GRAPHICS_BIT | VK_QUEUE_COMPUTE_BIT;
    const auto families =
        list_of<VkQueueFamilyProperties>(vkGetPhysicalDeviceQueueFamilyProperties, gpu.handle);
    for (std::uint32_t family = 0; family < families.size(); ++family) {
        VkBool32 presents = surface == nullptr ? VK_TRUE : VK_FALSE;
        if (surface != nullptr) {
            vkGetPhysicalDeviceSurfaceSupportKHR(gpu.handle, family, surface, &presents);
        }
        if ((families[family].queueFlags & needed) == needed && presents == VK_TRUE) {
            gpu.queue_family = family;
            gpu.timestamp_bits = families[family].timestampValidBits;
            return true;
        }
    }
    return false;
}

Gpu examine(VkPhysicalDevice handle, VkSurfaceKHR surface) {
    Gpu gpu{.handle = handle};
    vkGetPhysicalDeviceProperties(handle, &gpu.properties);
    vkGetPhysicalDeviceFeatures(handle, &gpu.features);
    const std::uint32_t version = gpu.properties.apiVersion;
    gpu.info = {.name = gpu.properties.deviceName,
                .api_version =
                    fmt::format("{}.{}.{}", VK_API_VERSION_MAJOR(version),
                                VK_API_VERSION_MINOR(version), VK_API_VERSION_PATCH(version)),
                .is_software = gpu.properties.deviceType == VK_PHYSICAL_DEVICE_TYPE_CPU,
                .is_a_card = gpu.properties.deviceType == VK_PHYSICAL_DEVICE_TYPE_DISCRETE_GPU,
                .video_megabytes = video_megabytes_of(handle),
                .features = names_of(gpu.features)};
    if (version < VK_API_VERSION_1_3) {
        gpu.info.obstacle = "it has no Vulkan 1.3";
        return gpu;
    }

    VkPhysicalDeviceDriverProperties driver{VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_DRIVER_PROPERTIES};
    VkPhysicalDeviceProperties2 all{VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_PROPERTIES_2, &driver};
    vkGetPhysicalDeviceProperties2(handle, &all);
    gpu.info.driver = fmt::format("{} {}", driver.driverName, driver.driverInfo);

    const auto extensions =
        list_of<VkExtensionProperties>(vkEnumerateDeviceExtensionProperties, handle, nullptr);
    const auto has = [&](std::string_view name) {
        return std::ranges::contains(extensions, name, &VkExtensionProperties::extensionName);
    };
    if (!has(VK_KHR_PUSH_DESCRIPTOR_EXTENSION_NAME)) {
        gpu.info.obstacle = "it has no " VK_KHR_PUSH_DESCRIPTOR_EXTENSION_NAME;
    } else if (!choose_queue(gpu, nullptr)) {
        gpu.info.obstacle = "it can't draw triangles";
    } else if (surface != nullptr &&
               !(has(VK_KHR_SWAPCHAIN_EXTENSION_NAME) && choose_queue(gpu, surface))) {
        gpu.info.obstacle = "it can't draw in this window";
    }
    return gpu;
}

std::ptrdiff_t rank(const Gpu& gpu) {
    constexpr std::array best_first{VK_PHYSICAL_DEVICE_TYPE_DISCRETE_GPU,
                                    VK_PHYSICAL_DEVICE_TYPE_INTEGRATED_GPU,
                                    VK_PHYSICAL_DEVICE_TYPE_VIRTUAL_GPU,
                                    VK_PHYSICAL_DEVICE_TYPE_OTHER, VK_PHYSICAL_DEVICE_TYPE_CPU};
    return gpu.info.obstacle.empty()
               ? std::ranges::find(best_first, gpu.properties.deviceType) - best_first.begin()
               : std::ssize(best_first);
}

} // namespace

Loader::Loader(std::span<const char* const> extensions, Log* validation_log) {
    offer_bundled_drivers();
    const VkApplicationInfo application{.sType = VK_STRUCTURE_TYPE_APPLICATION_INFO,
                                        .pEngineName = "Romp",
                                        .apiVersion = VK_API_VERSION_1_3};
    VkInstanceCreateInfo info{.sType = VK_STRUCTURE_TYPE_INSTANCE_CREATE_INFO,
                              .pApplicationInfo = &application};

    const VkDebugUtilsMessengerCreateInfoEXT messages{
        .sType = VK_STRUCTURE_TYPE_DEBUG_UTILS_MESSENGER_CREATE_INFO_EXT,
        .messageSeverity = VK_DEBUG_UTILS_MESSAGE_SEVERITY_WARNING_BIT_EXT |
                           VK_DEBUG_UTILS_MESSAGE_SEVERITY_ERROR_BIT_EXT,
        .messageType = VK_DEBUG_UTILS_MESSAGE_TYPE_VALIDATION_BIT_EXT |
                       VK_DEBUG_UTILS_MESSAGE_TYPE_PERFORMANCE_BIT_EXT,
        .pfnUserCallback = report,
        .pUserData = validation_log};
    const VkBool32 yes = VK_TRUE;
    const VkLayerSettingEXT check_synchronisation{validation_layer, "validate_sync",
                                                  VK_LAYER_SETTING_TYPE_BOOL32_EXT, 1, &yes};
    const VkLayerSettingsCreateInfoEXT settings{VK_STRUCTURE_TYPE_LAYER_SETTINGS_CREATE_INFO_EXT,
                                                &messages, 1, &check_synchronisation};
    std::vector<const char*> wanted(std::from_range, extensions);
    if (validation_log != nullptr) {
        if (!has_validation_layer()) {
            throw Failure({.sentence = "Vulkan's validation layer isn't installed."});
        }
        wanted.push_back(VK_EXT_DEBUG_UTILS_EXTENSION_NAME);
        wanted.push_back(VK_EXT_LAYER_SETTINGS_EXTENSION_NAME);
        info.pNext = &settings;
        info.enabledLayerCount = 1;
        info.ppEnabledLayerNames = &validation_layer;
    }
    info.enabledExtensionCount = count_of(wanted);
    info.ppEnabledExtensionNames = wanted.data();

    VkInstance instance = nullptr;
    check(vkCreateInstance(&info, nullptr, &instance));
    instance_ = {instance, [](VkInstance made) { vkDestroyInstance(made, nullptr); }};
    if (validation_log != nullptr) {
        messenger_ = make(instance, messages,
                          find_function<PFN_vkCreateDebugUtilsMessengerEXT>(
                              instance, "vkCreateDebugUtilsMessengerEXT"),
                          find_function<PFN_vkDestroyDebugUtilsMessengerEXT>(
                              instance, "vkDestroyDebugUtilsMessengerEXT"));
    }
}

std::vector<Gpu> Loader::gpus(VkSurfaceKHR surface) const {
    std::vector<Gpu> found;
    for (auto* handle : list_of<VkPhysicalDevice>(vkEnumeratePhysicalDevices, instance())) {
        found.push_back(examine(handle, surface));
    }
    std::ranges::stable_sort(found, {}, rank);
    return found;
}

} // namespace romp::vulkan

namespace romp {

void offer_bundled_drivers() {
    // Vulkan ignores these two when the user has set VK_DRIVER_FILES or VK_LAYER_PATH.
    // The first folder is an installed Romp's and the second a checkout's. An export has neither.
    const std::filesystem::path libraries = os::library_folder();
    for (const auto& data : {libraries / "vulkan", libraries.parent_path() / "share/vulkan"}) {
        vulkan::add_to_search_path("VK_ADD_DRIVER_FILES", data / "icd.d");
        vulkan::add_to_search_path("VK_ADD_LAYER_PATH", data / "explicit_layer.d");
    }
}

Result<GpuSurvey> survey_gpus() {
    try {
        const vulkan::Loader loader({}, nullptr);
        GpuSurvey survey{.has_validation_layer = vulkan::has_validation_layer()};
        for (vulkan::Gpu& gpu : loader.gpus(nullptr)) {
            survey.gpus.push_back(std::move(gpu.info));
        }
        if (!survey.gpus.empty() && survey.gpus.front().obstacle.empty()) {
            survey.chosen = 0;
        }
        return survey;
    } catch (const Failure& failure) {
        return fail(failure.error());
    }
}

} // namespace romp
