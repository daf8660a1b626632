#include "rules/fitting/part_dealer.hpp"

#include <map>

namespace tourney {
namespace {

class PartDealer {
public:
    PartDealer(std::span<const Entrant> draw, std::span<const TreePart> parts, Random& lot)
        : places_(draw.begin(), draw.end()), parts_(parts), lot_(&lot) {
        add_subtree(0, places_.size());
        for (const TreePart& part : parts) {
            part_shapes_.push_back(part.height == 0 ? 0
                                                    : shape_of(part_shapes_[part.halves[0]],
                                                               part_shapes_[part.halves[1]]));
        }
        for (auto& [shape, subtrees] : free_) {
            lot.shuffle(subtrees);
        }
    }

    /// Subtrees of one shape are alike in all that they hold, so no choice blocks a later one.
    std::vector<Entrant> deal(std::span<const std::size_t> tops) && {
        for (const std::size_t part : tops) {
            std::vector<std::size_t>& free = free_[part_shapes_[part]];
            while (!free.empty() && subtrees_[free.back()].is_taken) {
                free.pop_back();
            }
            if (free.empty()) {
                return {};
            }
            put(part, free.back());
        }
        return std::move(places_);
    }

private:
    /// A match of two sides that are no byes, or else one place, which has shape 0.
    struct Subtree {
        std::size_t shape;
        std::size_t place;
        std::array<std::size_t, 2> halves;
        bool is_taken = false;
    };

    std::size_t shape_of(std::size_t one, std::size_t other) {
        return shapes_.emplace(std::minmax(one, other), shapes_.size() + 1).first->second;
    }

    /// Nothing where all the places are byes.
    std::optional<std::size_t> add_subtree(std::size_t place, std::size_t count) {
        Subtree subtree{0, place, {}};
        if (count > 1) {
            const std::optional upper = add_subtree(place, count / 2);
            const std::optional lower = add_subtree(place + (count / 2), count / 2);
            if (!upper || !lower) {
                return upper ? upper : lower;
            }
            subtree.shape = shape_of(subtrees_[*upper].shape, subtrees_[*lower].shape);
            subtree.halves = {*upper, *lower};
        } else if (places_[place] == bye) {
            return std::nullopt;
        }
        free_[subtree.shape].push_back(subtrees_.size());
        subtrees_.push_back(subtree);
        return subtrees_.size() - 1;
    }

    void put(std::size_t part, std::size_t index) {
        Subtree& subtree = subtrees_[index];
        subtree.is_taken = true;
        if (subtree.shape == 0) {
            places_[subtree.place] = parts_[part].winner;
            return;
        }
        auto [upper, lower] = parts_[part].halves;
        if (part_shapes_[upper] == part_shapes_[lower]
                ? lot_->below(2) == 1
                : part_shapes_[upper] != subtrees_[subtree.halves[0]].shape) {
            std::swap(upper, lower);
        }
        put(upper, subtree.halves[0]);
        put(lower, subtree.halves[1]);
    }

    std::vector<Entrant> places_;
    std::span<const TreePart> parts_;
    Random* lot_;
    std::map<std::pair<std::size_t, std::size_t>, std::size_t> shapes_;  // by those of the halves
    std::vector<std::size_t> part_shapes_;
    std::vector<Subtree> subtrees_;
    std::map<std::size_t, std::vector<std::size_t>> free_;  // subtrees, by shape
};

}  // namespace

std::vector<Entrant> deal_parts(std::span<const Entrant> draw, std::span<const TreePart> parts,
                                std::span<const std::size_t> tops, Random& lot) {
    return PartDealer(draw, parts, lot).deal(tops);
}

}  // namespace tourney
