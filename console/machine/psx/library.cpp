// What the compiler takes for granted. Debian's own libgcc is for a later processor.
#include <cstddef>
#include <cstdint>

// Otherwise each of these loops would be turned into a call to itself.
#pragma GCC push_options
#pragma GCC optimize("no-tree-loop-distribute-patterns")

namespace {

struct [[gnu::packed]] LooseWord {
    std::uint32_t bits;
};

bool is_on_a_word(const void* address) {
    return reinterpret_cast<std::uintptr_t>(address) % 4 == 0;
}

std::uint64_t joined(std::uint32_t high, std::uint32_t low) {
    return std::uint64_t{high} << 32 | low;
}

std::uint64_t long_division(std::uint64_t top, std::uint64_t bottom, bool wants_rest) {
    if ((top | bottom) >> 32 == 0 && bottom != 0) {
        const auto a = static_cast<std::uint32_t>(top);
        const auto b = static_cast<std::uint32_t>(bottom);
        return wants_rest ? a % b : a / b;
    }
    std::uint64_t bit = 1;
    for (; bottom != 0 && bottom < top && bottom >> 63 == 0; bottom <<= 1) {
        bit <<= 1;
    }
    std::uint64_t quotient = 0;
    for (; bit != 0; bit >>= 1, bottom >>= 1) {
        if (top >= bottom) {
            top -= bottom;
            quotient |= bit;
        }
    }
    return wants_rest ? top : quotient;
}

std::uint64_t size_of(std::int64_t number) {
    return number < 0 ? 0 - static_cast<std::uint64_t>(number) : number;
}

} // namespace

extern "C" {

void* memcpy(void* to, const void* from, std::size_t size) {
    auto* out = static_cast<std::uint8_t*>(to);
    const auto* in = static_cast<const std::uint8_t*>(from);
    for (; size > 0 && !is_on_a_word(out); --size) {
        *out++ = *in++;
    }
    for (; size >= 16 && is_on_a_word(in); size -= 16, in += 16, out += 16) {
        const auto* words = reinterpret_cast<const std::uint32_t*>(in);
        const std::uint32_t first = words[0];
        const std::uint32_t second = words[1];
        const std::uint32_t third = words[2];
        const std::uint32_t fourth = words[3];
        auto* copies = reinterpret_cast<std::uint32_t*>(out);
        copies[0] = first;
        copies[1] = second;
        copies[2] = third;
        copies[3] = fourth;
    }
    for (; size >= 4; size -= 4, in += 4, out += 4) {
        *reinterpret_cast<std::uint32_t*>(out) = reinterpret_cast<const LooseWord*>(in)->bits;
    }
    for (; size > 0; --size) {
        *out++ = *in++;
    }
    return to;
}

void* memmove(void* to, const void* from, std::size_t size) {
    auto* out = static_cast<std::uint8_t*>(to);
    const auto* in = static_cast<const std::uint8_t*>(from);
    if (out <= in || out >= in + size) {
        // This one reads each word before it writes it, going up.
        void* (*volatile upward)(void*, const void*, std::size_t) = memcpy;
        return upward(to, from, size);
    }
    for (; size >= 4; size -= 4) {
        *reinterpret_cast<LooseWord*>(out + size - 4) =
            LooseWord{reinterpret_cast<const LooseWord*>(in + size - 4)->bits};
    }
    for (; size > 0; --size) {
        out[size - 1] = in[size - 1];
    }
    return to;
}

void* memset(void* to, int value, std::size_t size) {
    auto* out = static_cast<std::uint8_t*>(to);
    const auto byte = static_cast<std::uint8_t>(value);
    const std::uint32_t word = byte * 0x0101'0101u;
    for (; size > 0 && !is_on_a_word(out); --size) {
        *out++ = byte;
    }
    for (; size >= 16; size -= 16, out += 16) {
        auto* words = reinterpret_cast<std::uint32_t*>(out);
        words[0] = words[1] = words[2] = words[3] = word;
    }
    for (; size >= 4; size -= 4, out += 4) {
        *reinterpret_cast<std::uint32_t*>(out) = word;
    }
    for (; size > 0; --size) {
        *out++ = byte;
    }
    return to;
}

int memcmp(const void* first, const void* second, std::size_t size) {
    const auto* a = static_cast<const std::uint8_t*>(first);
    const auto* b = static_cast<const std::uint8_t*>(second);
    for (; size > 0 && a != b; --size, ++a, ++b) {
        if (*a != *b) {
            return *a - *b;
        }
    }
    return 0;
}

void* romp_memchr(const void* bytes, int wanted, std::size_t size) asm("memchr");
void* romp_memchr(const void* bytes, int wanted, std::size_t size) {
    for (const auto* at = static_cast<const std::uint8_t*>(bytes); size > 0; --size, ++at) {
        if (*at == static_cast<std::uint8_t>(wanted)) {
            return const_cast<std::uint8_t*>(at);
        }
    }
    return nullptr;
}

std::size_t strlen(const char* text) {
    const char* end = text;
    while (*end != 0) {
        ++end;
    }
    return end - text;
}

int abs(int number) noexcept {
    return number < 0 ? -number : number;
}

int __clzsi2(std::uint32_t bits) {
    int zeroes = 0;
    for (int step = 16; step > 0; step /= 2) {
        if (bits >> (32 - step) == 0) {
            zeroes += step;
            bits <<= step;
        }
    }
    return bits == 0 ? 32 : zeroes;
}

int __ctzsi2(std::uint32_t bits) {
    return 31 - __clzsi2(bits & (0 - bits));
}

int __popcountsi2(std::uint32_t bits) {
    bits -= bits >> 1 & 0x5555'5555;
    bits = (bits & 0x3333'3333) + (bits >> 2 & 0x3333'3333);
    return static_cast<int>(((bits + (bits >> 4)) & 0x0f0f'0f0f) * 0x0101'0101 >> 24);
}

std::uint64_t __udivdi3(std::uint64_t top, std::uint64_t bottom) {
    return long_division(top, bottom, false);
}

std::uint64_t __umoddi3(std::uint64_t top, std::uint64_t bottom) {
    return long_division(top, bottom, true);
}

std::int64_t __divdi3(std::int64_t top, std::int64_t bottom) {
    const std::uint64_t size = long_division(size_of(top), size_of(bottom), false);
    return static_cast<std::int64_t>((top ^ bottom) < 0 ? 0 - size : size);
}

std::int64_t __moddi3(std::int64_t top, std::int64_t bottom) {
    const std::uint64_t size = long_division(size_of(top), size_of(bottom), true);
    return static_cast<std::int64_t>(top < 0 ? 0 - size : size);
}

std::uint64_t __ashldi3(std::uint64_t bits, int by) {
    const auto low = static_cast<std::uint32_t>(bits);
    const auto high = static_cast<std::uint32_t>(bits >> 32);
    return by >= 32 ? joined(low << (by - 32), 0)
                    : joined(high << by | low >> 1 >> (31 - by), low << by);
}

std::uint64_t __lshrdi3(std::uint64_t bits, int by) {
    const auto low = static_cast<std::uint32_t>(bits);
    const auto high = static_cast<std::uint32_t>(bits >> 32);
    return by >= 32 ? high >> (by - 32) : joined(high >> by, low >> by | high << 1 << (31 - by));
}

std::int64_t __ashrdi3(std::int64_t number, int by) {
    const auto bits = static_cast<std::uint64_t>(number);
    return static_cast<std::int64_t>(number < 0 ? ~__lshrdi3(~bits, by) : __lshrdi3(bits, by));
}

/// A break, which the exception handler reports.
[[noreturn]] void abort() noexcept {
    __builtin_trap();
}

[[noreturn]] void __cxa_pure_virtual() {
    abort();
}

// The program never ends, so nothing is ever destroyed.
void* __dso_handle;
int __cxa_atexit(void (*)(void*), void*, void*) {
    return 0;
}

} // extern "C"

// The standard headers call these where they would have thrown.
namespace std {
[[noreturn]] void __throw_out_of_range_fmt(const char*, ...) {
    __builtin_trap();
}
[[noreturn]] void __throw_out_of_range(const char*) {
    __builtin_trap();
}
} // namespace std

#pragma GCC pop_options
