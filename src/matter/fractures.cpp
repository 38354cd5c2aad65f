#include "matter/fractures.hpp"

#include <mutex>
#include <unordered_map>

namespace romp {
namespace {

/// Forgets the half that was asked for longest ago, once it is full.
template <class T>
class Recent {
public:
    T get(std::uint64_t key, const Original& original, const auto& make) {
        std::unique_lock lock(mutex_);
        if (const auto found = entries_.find(key); found != entries_.end()) {
            found->second.asked = ++asks_;
            return found->second.value;
        }
        lock.unlock();
        T made = make();
        lock.lock();
        if (entries_.size() >= most) {
            std::vector<std::uint64_t> asked;
            asked.reserve(entries_.size());
            for (const auto& [other, entry] : entries_) {
                asked.push_back(entry.asked);
            }
            std::ranges::sort(asked);
            std::erase_if(entries_,
                          [&](const auto& each) { return each.second.asked < asked[most / 2]; });
        }
        return entries_.try_emplace(key, std::move(made), original.model, ++asks_)
            .first->second.value;
    }

private:
    static constexpr std::size_t most = 400;

    struct Entry {
        T value;
        ModelRef source; ///< Its address is in the key, so no other model may take it.
        std::uint64_t asked = 0;
    };

    std::mutex mutex_;
    std::unordered_map<std::uint64_t, Entry> entries_;
    std::uint64_t asks_ = 0;
};

} // namespace

struct Fractures::State {
    Recent<Whole> wholes;
    Recent<std::shared_ptr<const Fracture>> cuts;
};

Fractures::Fractures() : state_(std::make_unique<State>()) {}

Fractures::~Fractures() = default;

Fractures::Whole Fractures::whole(const Original& original) {
    return state_->wholes.get(original.key(), original, [&] {
        const ModelRef model = original.sculpt();
        return Whole{model, average_colour(*model)};
    });
}

std::shared_ptr<const Fracture> Fractures::cut(const Original& original, const Cut& cut) {
    return state_->cuts.get(key_of(original, cut), original, [&] {
        const auto [model, colour] = whole(original);
        return std::make_shared<const Fracture>(Fracture::of(*model, cut, original.hollow, colour));
    });
}

std::uint64_t Fractures::key_of(const Original& original, const Cut& cut) {
    SnapshotWriter out;
    out.write(cut);
    return hash_of(out.bytes(), original.key());
}

} // namespace romp
