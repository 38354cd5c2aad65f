// The geometry coprocessor, register by register. On the host, host/gte.cpp does its sums.
#pragma once

#include <cstdint>

namespace romp::console::gte {

enum Data : int {
    vxy0 = 0,
    vz0 = 1,
    vxy1 = 2,
    vz1 = 3,
    vxy2 = 4,
    vz2 = 5,
    rgbc = 6,
    ir0 = 8,
    ir1 = 9,
    ir2 = 10,
    ir3 = 11,
    sxy0 = 12,
    sxy1 = 13,
    sxy2 = 14,
    sz1 = 17,
    sz2 = 18,
    sz3 = 19,
    rgb0 = 20,
    rgb1 = 21,
    rgb2 = 22,
    mac0 = 24,
    mac1 = 25,
    mac2 = 26,
    mac3 = 27,
};

/// A matrix is five registers, and a vector three.
enum Control : int {
    rotation = 0,
    translation = 5,
    light_directions = 8,
    ambient_light = 13,
    light_colours = 16,
    far_colour = 21,
    screen_x = 24,
    screen_y = 25,
    focal_length = 26,
};

enum Command : std::uint32_t {
    project_one = 0x018'0001,   ///< RTPS
    project_three = 0x028'0030, ///< RTPT
    winding = 0x140'0006,       ///< NCLIP
    light_three = 0x118'043f,   ///< NCCT
    fog_one = 0x078'0010,       ///< DPCS
    // These four are MVMVA, of the first vector.
    transform = 0x048'0012,
    rotate = 0x048'6012,
    rotate_exactly = 0x040'6012, ///< Its sums keep their fractions.
    rotate_by_lights = 0x04a'6012,
};

#ifdef __mips__
// The assembler pads a read from the coprocessor if it must. It knows nothing of the two cycles
// that a write takes to arrive, and a command must never be in a branch's delay slot.
template <Data Register>
[[gnu::always_inline]] inline void set(std::uint32_t value) {
    asm volatile("mtc2 %z0, $%1" ::"rJ"(value), "n"(Register));
}
template <int Register>
[[gnu::always_inline]] inline void control(std::uint32_t value) {
    asm volatile("ctc2 %z0, $%1" ::"rJ"(value), "n"(Register));
}
template <Data Register>
[[gnu::always_inline]] inline void load(const std::uint32_t& from) {
    asm volatile("lwc2 $%1, %0" ::"m"(from), "n"(Register));
}
template <Data Register>
[[gnu::always_inline]] inline std::int32_t get() {
    std::int32_t value;
    asm volatile("mfc2 %0, $%1" : "=r"(value) : "n"(Register));
    return value;
}
template <Data Register>
[[gnu::always_inline]] inline void store(std::uint32_t& to) {
    asm volatile("swc2 $%1, %0" : "=m"(to) : "n"(Register));
}
template <Command Code>
[[gnu::always_inline]] inline void run() {
    asm volatile(".set push\n.set noreorder\nnop\nnop\ncop2 %0\n.set pop" ::"n"(Code));
}
#else
void write_data(int number, std::uint32_t value);
void write_control(int number, std::uint32_t value);
std::uint32_t read_data(int number);
void execute(Command command);

template <Data Register>
void set(std::uint32_t value) {
    write_data(Register, value);
}
template <int Register>
void control(std::uint32_t value) {
    write_control(Register, value);
}
template <Data Register>
void load(const std::uint32_t& from) {
    write_data(Register, from);
}
template <Data Register>
std::int32_t get() {
    return static_cast<std::int32_t>(read_data(Register));
}
template <Data Register>
void store(std::uint32_t& to) {
    to = read_data(Register);
}
template <Command Code>
void run() {
    execute(Code);
}
#endif

} // namespace romp::console::gte
