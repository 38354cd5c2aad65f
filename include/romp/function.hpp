// A function for Romp to call later. A lambda's captures are copied into the world, so they rewind
// with it. Capture by value, and only what has no pointers.
#pragma once

#include "value.hpp"

#include <bit>
#include <type_traits>
#include <utility>

namespace romp::inline v1 {
namespace detail {

/// Padding holds whatever was there before, and would spoil the world's hash.
template <class T>
void clear_padding([[maybe_unused]] T* object) {
#if __has_builtin(__builtin_clear_padding)
    __builtin_clear_padding(object);
#endif
}

template <class Returned, class... Parameters>
struct Signature {
    static void call(const auto& function, const abi::Cell* arguments, int count,
                     abi::Cell& result) {
        const auto given = [&](int index) {
            return index < count ? Value(arguments[index]) : Value();
        };
        const auto perform = [&]<int... Index>(std::integer_sequence<int, Index...>) {
            return function(given(Index).template as<std::remove_cvref_t<Parameters>>()...);
        };
        constexpr auto indices = std::make_integer_sequence<int, sizeof...(Parameters)>();
        if constexpr (std::is_void_v<Returned>) {
            perform(indices);
        } else {
            // The engine takes its own copy of a text while that is still there.
            result = ask(Asking::hold, {Value(perform(indices))}).cell();
        }
    }
};

template <class Returned, class... Parameters>
Signature<Returned, Parameters...> signature_of(Returned (*)(Parameters...));
template <class Returned, class Lambda, class... Parameters>
Signature<Returned, Parameters...> signature_of(Returned (Lambda::*)(Parameters...) const);

inline Value hold(const abi::Callback& callback) {
    return ask(Asking::hold, {Value(abi::Cell{Value::Kind::callback, 0, 0, 0, 0, &callback})});
}

} // namespace detail

/// Its parameters may be of any type that `Value::as` gives.
class Function : public Value {
public:
    /// None.
    Function() = default;

    template <class Returned, class... Parameters>
    Function(Returned (*function)(Parameters...), Site site = Site::here())
        : Value(detail::hold({invoke_plain<decltype(function)>,
                              reinterpret_cast<abi::Code>(function), nullptr, 0, site})) {}

    template <class Lambda>
        requires requires { &Lambda::operator(); }
    Function(Lambda lambda, Site site = Site::here()) : Value(hold_lambda(lambda, site)) {}

    static Function from_value(const Value& value) {
        Function function;
        static_cast<Value&>(function) = value;
        return function;
    }

private:
    template <class Pointer>
    static void invoke_plain(const abi::Callback& self, const abi::Cell* arguments, int count,
                             abi::Cell& result) {
        const auto function = reinterpret_cast<Pointer>(self.code);
        decltype(detail::signature_of(function))::call(function, arguments, count, result);
    }

    template <class Lambda>
    static void invoke_lambda(const abi::Callback& self, const abi::Cell* arguments, int count,
                              abi::Cell& result) {
        std::array<unsigned char, sizeof(Lambda)> bytes{};
        for (std::size_t index = 0; index < self.size; ++index) {
            bytes[index] = static_cast<const unsigned char*>(self.captures)[index];
        }
        using Signature = decltype(detail::signature_of(&Lambda::operator()));
        Signature::call(std::bit_cast<Lambda>(bytes), arguments, count, result);
    }

    template <class Lambda>
    static Value hold_lambda(Lambda& lambda, Site site) {
        static_assert(std::is_trivially_copyable_v<Lambda>,
                      "A callback is rewound by copying its bytes, so capture only plain values.");
        static_assert(
            requires { detail::signature_of(&Lambda::operator()); },
            "A callback can't be mutable. Keep what changes in a romp::State.");
        detail::clear_padding(&lambda);
        return detail::hold({invoke_lambda<Lambda>, nullptr, &lambda,
                             std::is_empty_v<Lambda> ? 0 : sizeof lambda, site});
    }
};

/// A function that takes these arguments, or none.
template <class... Arguments>
class Handler : public Function {
public:
    template <class Callable>
        requires std::invocable<Callable, Arguments...> || std::invocable<Callable>
    Handler(Callable callable, Site site = Site::here()) : Function(callable, site) {}
};

} // namespace romp::inline v1
