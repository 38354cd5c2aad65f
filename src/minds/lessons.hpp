// Teaching by example: a linear classifier from a creature's situation to an action, trained on the
// multi-class hinge loss. It needs only sums and products, so it learns alike on every machine.
#pragma once

#include "minds/action.hpp"

namespace romp::minds {

inline constexpr std::size_t most_inputs = 16;
using Features = std::array<float, 8 + most_inputs>;

class Lessons {
public:
    /// After this many, each new one takes the place of the oldest.
    static constexpr std::size_t most_examples = 256;

    /// The action must be a pastime.
    void teach(const Features& features, Action action);
    /// Gives the share of the examples that it now gets right, which is 0 with none.
    float learn();
    void unlearn() { rules_.clear(); }

    /// None until it has learnt.
    std::optional<Action> advice(const Features& features) const;
    /// Whether that feature was above 0 in any example that it learnt from.
    bool has_met(std::size_t feature) const { return high_.at(feature) > 0; }

    void fields(this auto& self, auto&& field) {
        field("examples", self.examples_);
        field("rules", self.rules_);
        field("low", self.low_);
        field("high", self.high_);
    }

private:
    struct Example {
        Features features{};
        Action action = Action::idle;

        void fields(this auto& self, auto&& field) {
            field("features", self.features);
            field("action", self.action);
        }
    };

    /// One for each action that has been taught.
    struct Rule {
        Action action = Action::idle;
        Features weights{};
        float bias = 0;

        float score(const Features& features) const;
        void nudge(const Features& features, float amount);

        void fields(this auto& self, auto&& field) {
            field("action", self.action);
            field("weights", self.weights);
            field("bias", self.bias);
        }
    };

    /// About 0, so that an input in hundreds counts for no more than a need does.
    Features scaled(Features features) const;

    std::vector<Example> examples_;
    std::vector<Rule> rules_;
    Features low_{};
    Features high_{};
};

} // namespace romp::minds
