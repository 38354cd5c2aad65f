#include "minds/lessons.hpp"

#include "base/random.hpp"

#include <numeric>

namespace romp::minds {
namespace {

constexpr struct {
    int steps = 8000;
    float first_rate = 0.5f;
    /// The right action must win by this much before an example stops teaching.
    float margin = 1;
} lesson_tuning;

} // namespace

float Lessons::Rule::score(const Features& features) const {
    return std::inner_product(weights.begin(), weights.end(), features.begin(), bias);
}

void Lessons::Rule::nudge(const Features& features, float amount) {
    for (const auto& [weight, feature] : std::views::zip(weights, features)) {
        weight += amount * feature;
    }
    bias += amount;
}

void Lessons::teach(const Features& features, Action action) {
    if (examples_.size() == most_examples) {
        examples_.erase(examples_.begin());
    }
    examples_.push_back({features, action});
}

Features Lessons::scaled(Features features) const {
    for (const auto& [feature, low, high] : std::views::zip(features, low_, high_)) {
        feature = (2 * feature - low - high) / std::max(high - low, 1.0f);
    }
    return features;
}

float Lessons::learn() {
    rules_.clear();
    if (examples_.empty()) {
        return 0;
    }
    low_ = high_ = examples_.front().features;
    for (const Example& example : examples_) {
        for (const auto& [feature, low, high] : std::views::zip(example.features, low_, high_)) {
            low = std::min(low, feature);
            high = std::max(high, feature);
        }
        if (!std::ranges::contains(rules_, example.action, &Rule::action)) {
            rules_.push_back({example.action});
        }
    }
    Random random;
    for (int left = lesson_tuning.steps; left > 0; --left) {
        const Example& example = random.pick(examples_);
        const Features features = scaled(example.features);
        Rule& right = *std::ranges::find(rules_, example.action, &Rule::action);
        Rule& rival = *std::ranges::max_element(rules_, {}, [&](const Rule& rule) {
            return rule.score(features) - (&rule == &right ? lesson_tuning.margin : 0);
        });
        if (&rival != &right) {
            const float rate = lesson_tuning.first_rate * static_cast<float>(left) /
                               static_cast<float>(lesson_tuning.steps);
            right.nudge(features, rate);
            rival.nudge(features, -rate);
        }
    }
    const auto is_right = [this](const Example& each) {
        return advice(each.features) == each.action;
    };
    return static_cast<float>(std::ranges::count_if(examples_, is_right)) /
           static_cast<float>(examples_.size());
}

std::optional<Action> Lessons::advice(const Features& features) const {
    if (rules_.empty()) {
        return std::nullopt;
    }
    const Features seen = scaled(features);
    return std::ranges::max_element(rules_, {}, [&](const Rule& rule) { return rule.score(seen); })
        ->action;
}

} // namespace romp::minds
