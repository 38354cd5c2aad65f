// The operators, and the functions of Lua's own library, that have blocks.
#pragma once

#include "script/api.hpp"

#include <span>
#include <string_view>

namespace romp::graph {

/// Functions such as `math.floor`, described as the gameplay API's are.
const Api& library();

/// From `api`, or else from the library. Null when neither has it.
const Operation* find_operation(const Api& api, std::string_view name);

/// Whether its block sits in a flow. Several results need variables, and so a step to make them.
inline bool is_step(const Operation& operation) {
    return operation.kind == Operation::Kind::action || operation.outputs.size() > 1;
}

struct Operator {
    std::string_view type; ///< Of its block.
    std::string_view lua;
    std::string_view title;
    std::string_view doc;
    ValueType takes = ValueType::any;
    ValueType gives = ValueType::any;
    bool unary = false;

    /// Only sums, which work on vectors too, take numbers without always giving one.
    bool takes_vectors() const { return takes == ValueType::number && gives == ValueType::any; }
};

std::span<const Operator> operators();
/// Null when there is none.
const Operator* find_operator(std::string_view type);
const Operator* find_operator(std::string_view lua, bool unary);

/// The methods of a vector. The first input is the vector itself.
std::span<const Operation> vector_methods();

} // namespace romp::graph
