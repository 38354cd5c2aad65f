#include "render/studio.hpp"

#include <imgui.h>
#include <imgui_internal.h>

namespace romp {
namespace {

using test::pixel_at;

/// ImGui's plane is half the size of the picture, as on a HiDPI display.
class Overlay : public test::Studio {
protected:
    Overlay() {
        ImGuiIO& io = ImGui::GetIO();
        io.IniFilename = nullptr;
        io.BackendFlags |=
            ImGuiBackendFlags_RendererHasTextures | ImGuiBackendFlags_RendererHasVtxOffset;
        io.DisplaySize = {side / 2.0f, side / 2.0f};
        io.DisplayFramebufferScale = {2, 2};
    }

    Image with_overlay(const std::function<void(ImDrawList&)>& paint) {
        ImGui::NewFrame();
        paint(*ImGui::GetForegroundDrawList());
        ImGui::Render();
        return renderer->capture(list, ImGui::GetDrawData(), side, side);
    }

private:
    std::unique_ptr<ImGuiContext, decltype(&ImGui::DestroyContext)> context_{ImGui::CreateContext(),
                                                                             ImGui::DestroyContext};
};

} // namespace

TEST_F(Overlay, IsScaledClippedAndBlendedInGammaSpace) {
    const Image image = with_overlay([](ImDrawList& draw) {
        draw.AddRectFilled({0, 0}, {40, 40}, IM_COL32(0, 0, 100, 255));
        draw.PushClipRect({-5, -5}, {20, 500});
        draw.AddRectFilled({0, 0}, {40, 40}, IM_COL32(255, 0, 100, 128));
        draw.PopClipRect();
    });
    EXPECT_LT(glm::distance(pixel_at(image, {39, 70}), Vec4(128, 0, 100, 255)), 1.5f);
    EXPECT_EQ(pixel_at(image, {40, 70}), Vec4(0, 0, 100, 255));
    EXPECT_EQ(pixel_at(image, {80, 70}), pixel_at(capture(), {80, 70}));
}

TEST_F(Overlay, TexturesAreMadeChangedAndDestroyedOnRequest) {
    ImTextureData texture;
    texture.Create(ImTextureFormat_RGBA32, 1, 1);
    texture.SetStatus(ImTextureStatus_WantCreate);
    ImGui::RegisterUserTexture(&texture);
    const auto shown = [&](std::array<std::uint8_t, 4> colour) {
        std::ranges::copy(colour, texture.Pixels);
        const auto paint = [&](ImDrawList& draw) {
            draw.AddImage(texture.GetTexRef(), {}, {9, 9});
        };
        return pixel_at(with_overlay(paint), {5, 5});
    };
    EXPECT_EQ(shown({10, 20, 30, 255}), Vec4(10, 20, 30, 255));
    EXPECT_EQ(texture.Status, ImTextureStatus_OK);
    texture.UpdateRect = {0, 0, 1, 1};
    texture.SetStatus(ImTextureStatus_WantUpdates);
    EXPECT_EQ(shown({200, 20, 30, 255}), Vec4(200, 20, 30, 255));

    texture.SetStatus(ImTextureStatus_WantDestroy);
    with_overlay([](ImDrawList&) {});
    EXPECT_EQ(texture.Status, ImTextureStatus_Destroyed);
    ImGui::UnregisterUserTexture(&texture);
}

} // namespace romp
