// The geometry coprocessor's commands, to the bit, as psx-spx describes them. It keeps no flags.
#include "machine/gte.hpp"

#include <algorithm>
#include <array>
#include <bit>

namespace romp::console::gte {
namespace {

using Triple = std::array<std::int64_t, 3>;

class Coprocessor {
public:
    std::array<std::uint32_t, 32> data{};
    std::array<std::uint32_t, 32> controls{};

    void project(int vector) {
        keep(product(rotation, vector_at(vector), offset_at(translation)), false);
        push(sz1, static_cast<std::uint32_t>(std::clamp<std::int64_t>(value(mac3), 0, 0xffff)));
        const std::int64_t scale = divided(controls[focal_length] & 0xffff, data[sz3]);
        const auto on_screen = [&](Data along, Control centre) {
            const std::int64_t place =
                (scale * value(along) + static_cast<std::int32_t>(controls[centre])) >> 16;
            return static_cast<std::uint32_t>(std::clamp<std::int64_t>(place, -1024, 1023));
        };
        push(sxy0, (on_screen(ir1, screen_x) & 0xffff) | on_screen(ir2, screen_y) << 16);
    }

    void find_winding() {
        std::int64_t area = 0;
        for (int corner = 0; corner < 3; ++corner) {
            area += half(data, sxy0 + corner, 0) * (half(data, sxy0 + (corner + 1) % 3, 1) -
                                                    half(data, sxy0 + (corner + 2) % 3, 1));
        }
        data[mac0] = static_cast<std::uint32_t>(area);
    }

    void light(int vector) {
        keep(product(light_directions, vector_at(vector), {}), true);
        keep(product(light_colours, {value(ir1), value(ir2), value(ir3)}, offset_at(ambient_light)),
             true);
        keep({paint(0) * value(ir1) << 4, paint(1) * value(ir2) << 4, paint(2) * value(ir3) << 4},
             true);
        push_colour();
    }

    void fog() {
        const Triple far = offset_at(far_colour);
        const Triple own{paint(0) << 16, paint(1) << 16, paint(2) << 16};
        keep({far[0] - own[0], far[1] - own[1], far[2] - own[2]}, false);
        const std::int64_t share = half(data, ir0, 0);
        keep(
            {own[0] + share * value(ir1), own[1] + share * value(ir2), own[2] + share * value(ir3)},
            false);
        push_colour();
    }

    void multiply(Control matrix, bool is_moved) {
        keep(product(matrix, vector_at(0), is_moved ? offset_at(translation) : Triple{}), false);
    }

    void rotate_with_fractions() {
        const Triple sums = product(rotation, vector_at(0), {});
        keep({sums[0] * 4096, sums[1] * 4096, sums[2] * 4096}, false);
    }

private:
    static std::int64_t half(const std::array<std::uint32_t, 32>& bank, int first, int which) {
        return static_cast<std::int16_t>(bank[first + which / 2] >> which % 2 * 16);
    }

    /// By two steps of Newton's method from a table, which isn't quite a division.
    static std::int64_t divided(std::int64_t top, std::uint32_t bottom) {
        if (top >= std::int64_t{bottom} * 2) {
            return 0x1'ffff;
        }
        const int shift = std::countl_zero(static_cast<std::uint16_t>(bottom));
        const std::int64_t scaled = bottom << shift;
        const std::int64_t guess =
            std::max<std::int64_t>((0x4'0000 / (((scaled - 0x7fc0) >> 7) + 0x100) + 1) / 2, 0x101);
        const std::int64_t inverse = (0x80 + ((0x200'0080 - scaled * guess) >> 8) * guess) >> 8;
        return std::min<std::int64_t>(((top << shift) * inverse + 0x8000) >> 16, 0x1'ffff);
    }

    std::int64_t value(Data number) const { return static_cast<std::int32_t>(data[number]); }
    std::int64_t paint(int channel) const { return data[rgbc] >> 8 * channel & 0xff; }

    Triple vector_at(int vector) const {
        return {half(data, 2 * vector, 0), half(data, 2 * vector, 1), half(data, 2 * vector, 2)};
    }

    Triple offset_at(Control first) const {
        const auto part = [&](int axis) {
            return std::int64_t{static_cast<std::int32_t>(controls[first + axis])} * 4096;
        };
        return {part(0), part(1), part(2)};
    }

    Triple product(Control matrix, const Triple& vector, Triple sum) const {
        for (int entry = 0; entry < 9; ++entry) {
            sum[entry / 3] += half(controls, matrix, entry) * vector[entry % 3];
        }
        return sum;
    }

    void keep(const Triple& sums, bool is_positive) {
        for (int axis = 0; axis < 3; ++axis) {
            data[mac1 + axis] = static_cast<std::uint32_t>(sums[axis] >> 12);
            data[ir1 + axis] = static_cast<std::uint32_t>(
                std::clamp<std::int64_t>(sums[axis] >> 12, is_positive ? 0 : -0x8000, 0x7fff));
        }
    }

    void push(Data oldest, std::uint32_t newest) {
        data[oldest] = data[oldest + 1];
        data[oldest + 1] = data[oldest + 2];
        data[oldest + 2] = newest;
    }

    void push_colour() {
        const auto byte = [this](Data sum) {
            return static_cast<std::uint32_t>(std::clamp<std::int64_t>(value(sum) >> 4, 0, 255));
        };
        push(rgb0, byte(mac1) | byte(mac2) << 8 | byte(mac3) << 16 | (data[rgbc] & 0xff00'0000));
    }
};

Coprocessor& coprocessor() {
    static Coprocessor only;
    return only;
}

} // namespace

void write_data(int number, std::uint32_t value) {
    coprocessor().data[number] = value;
}

void write_control(int number, std::uint32_t value) {
    coprocessor().controls[number] = value;
}

std::uint32_t read_data(int number) {
    return coprocessor().data[number];
}

void execute(Command command) {
    Coprocessor& it = coprocessor();
    switch (command) {
    case project_one:
        return it.project(0);
    case project_three:
    case light_three:
        for (int vector = 0; vector < 3; ++vector) {
            command == project_three ? it.project(vector) : it.light(vector);
        }
        return;
    case winding:
        return it.find_winding();
    case fog_one:
        return it.fog();
    case transform:
    case rotate:
        return it.multiply(rotation, command == transform);
    case rotate_exactly:
        return it.rotate_with_fractions();
    case rotate_by_lights:
        return it.multiply(light_directions, false);
    }
}

} // namespace romp::console::gte
