/// The order in which a double elimination's losers drop, from who met whom among them.
///
/// A losers' bracket is a tree of entrances, numbered as `Drops` has them. Entrance n takes one who
/// drops, and that entrant meets the survivor of the two blocks below it, 2n and 2n + 1. The block
/// n is all of that. An entrance of the lowest level has nothing below it.
///
/// This goes through the meetings in order. Where two who meet are not yet opposite each other, it
/// exchanges entrances or whole blocks, so that every earlier meeting stays as it was.
#include "rules/fitting/shown_draw.hpp"
#include "rules/stages/bracket/state.hpp"

#include <bit>
#include <map>

namespace tourney {
namespace {

/// One meeting may have to look at the whole bracket.
constexpr std::size_t most_places_with_drops = 8192;

class DropFinder {
public:
    explicit DropFinder(const BracketState& state)
        : drops_(state.plan().drops),
          size_(static_cast<std::uint32_t>(drops_.size())),
          entrance_of_(size_),
          is_bye_(size_),
          is_settled_(size_) {
        const Slot leaves = state.plan().leaves;
        for (std::uint32_t entrance = 1; entrance < size_; ++entrance) {
            const std::uint32_t node = drops_[entrance];
            const Entrant holder =
                state.holder(node < leaves ? node : first_on_losers_side + node - leaves);
            entrance_of_[node] = entrance;
            is_bye_[node] = holder == bye;
            if (node >= leaves && holder != bye) {
                survivors_[holder] = {node};
            }
        }
        for (std::uint32_t leaf = leaves; leaf < 2 * leaves; ++leaf) {
            unbeaten_[state.leaf(leaf)] = leaf;
        }
    }

    /// Returns false at a meeting that no order allows.
    bool add(const ShownMatch& meeting) {
        const auto [winner, loser, number, is_open] = meeting;
        if (unbeaten_.contains(winner) && unbeaten_.contains(loser)) {
            if (!is_open) {
                const std::uint32_t leaf = unbeaten_[loser];
                survivors_[loser] = {leaf >> std::bit_width(leaf ^ unbeaten_[winner])};
                unbeaten_.erase(loser);
            }
            return true;
        }
        if (!survivors_.contains(winner) || !survivors_.contains(loser)) {
            return true;  // a grand final, or a row that the stage will refuse
        }
        const std::optional joined = join(survivors_[winner], survivors_[loser]);
        survivors_.erase(loser);
        survivors_[winner] = joined.value_or(Survivor());
        return joined.has_value();
    }

    [[nodiscard]] const Drops& drops() const { return drops_; }

private:
    /// One who is in the losers' bracket, and what it has won there.
    struct Survivor {
        enum class Won : std::uint8_t { nothing, block, blocks_below };

        std::uint32_t node = root;  // the loser at this node is at the top of its block
        Won won = Won::nothing;
        std::uint32_t above = 0;  // or else so many levels below the top
    };
    using Won = Survivor::Won;

    [[nodiscard]] std::uint32_t block_of(const Survivor& one) const {
        return entrance_of_[one.node] >> one.above;
    }
    [[nodiscard]] std::uint32_t level_of(const Survivor& one) const {
        return std::bit_floor(block_of(one));
    }

    /// Whether an entrance is in a block.
    static bool is_in(std::uint32_t entrance, std::uint32_t block) {
        return entrance >= block &&
               entrance >> (std::bit_width(entrance) - std::bit_width(block)) == block;
    }

    template <class Visit> void for_each_in(std::uint32_t block, const Visit& visit) const {
        for (std::uint32_t first = block, count = 1; first < size_; first *= 2, count *= 2) {
            for (std::uint32_t entrance = first; entrance < first + count; ++entrance) {
                visit(entrance);
            }
        }
    }

    /// How many entrants come in below the top of a block, or at a top of the lowest level.
    [[nodiscard]] std::uint32_t entrants_below(std::uint32_t block) const {
        std::uint32_t count = 0;
        for_each_in(block, [&](std::uint32_t entrance) {
            count +=
                !is_bye_[drops_[entrance]] && (entrance != block || 2 * block >= size_) ? 1U : 0U;
        });
        return count;
    }

    /// How many of those who enter first are in a block. They should keep their places if they can.
    [[nodiscard]] std::uint32_t anchors_in(std::uint32_t block) const {
        std::uint32_t count = 0;
        for_each_in(block, [&](std::uint32_t entrance) {
            count += 2 * entrance >= size_ && !is_bye_[drops_[entrance]] ? 1U : 0U;
        });
        return count;
    }

    void exchange(std::uint32_t one, std::uint32_t other) {
        std::swap(drops_[one], drops_[other]);
        entrance_of_[drops_[one]] = one;
        entrance_of_[drops_[other]] = other;
    }

    void exchange_blocks(std::uint32_t one, std::uint32_t other) {
        for_each_in(one, [&](std::uint32_t entrance) {
            const int depth = static_cast<int>(std::bit_width(entrance) - std::bit_width(one));
            exchange(entrance, entrance ^ ((one ^ other) << depth));
        });
    }

    /// Organisers reverse a level or swap its halves, and each such order flips the same bits of
    /// every entrance. So the first drop that is seen of a level moves all the others with it.
    void move_drop(std::uint32_t from, std::uint32_t to) {
        const std::uint32_t level = std::bit_floor(from);
        const auto is_settled = [&](std::uint32_t node) { return is_settled_[node] != 0; };
        if (from == to ||
            std::ranges::any_of(std::span(drops_).subspan(level, level), is_settled)) {
            exchange(from, to);
            return;
        }
        for (std::uint32_t entrance = level; entrance < 2 * level; ++entrance) {
            if (const std::uint32_t other = entrance ^ from ^ to; entrance < other) {
                exchange(entrance, other);
            }
        }
    }

    /// Puts a bye at an entrance, from outside its block.
    bool empty_out(std::uint32_t entrance, std::uint32_t block) {
        const std::uint32_t level = std::bit_floor(entrance);
        for (std::uint32_t other = level; other < 2 * level && !is_bye_[drops_[entrance]];
             ++other) {
            if (is_bye_[drops_[other]] && is_settled_[drops_[other]] == 0 &&
                is_settled_[drops_[entrance]] == 0 && !is_in(other, block)) {
                exchange(entrance, other);
            }
        }
        return is_bye_[drops_[entrance]];
    }

    /// Moves one who has just dropped to an entrance where it needs to play nobody, if there is
    /// one.
    void seek_bye(const Survivor& one) {
        const std::uint32_t level = level_of(one);
        for (std::uint32_t other = level;
             other < 2 * level && 2 * level < size_ && entrants_below(block_of(one)) > 0; ++other) {
            if (is_settled_[drops_[other]] == 0 && entrants_below(other) == 0) {
                exchange(block_of(one), other);
            }
        }
    }

    /// Has byes take a survivor through the block at this level, but for the entrance at its top if
    /// `has_drop` is set. Returns false if there are too few.
    bool lift(const Survivor& one, std::uint32_t level, bool has_drop) {
        if (one.won == Won::nothing) {
            seek_bye(one);
        }
        const std::uint32_t won = block_of(one);
        const std::uint32_t block = won / (level_of(one) / level);
        bool is_clear = true;
        for_each_in(block, [&](std::uint32_t entrance) {
            const bool is_at_top = entrance == won;
            const bool is_won = is_at_top ? one.won != Won::blocks_below
                                          : one.won != Won::nothing && is_in(entrance, won);
            if (!is_won && (!has_drop || entrance != block)) {
                is_clear = is_clear && empty_out(entrance, block);
            }
            if (!has_drop || entrance != block) {
                is_settled_[drops_[entrance]] = 1;
            }
        });
        return is_clear;
    }

    /// Makes two blocks of one level neighbours, and moves as few of the first entrants as it can.
    void bring_together(const Survivor& one, const Survivor& other, std::uint32_t level) {
        const auto block = [&](const Survivor& side) {
            return block_of(side) / (level_of(side) / level);
        };
        if (block(one) == (block(other) ^ 1U)) {
            return;
        }
        const std::array moved{anchors_in(block(one)), anchors_in(block(other))};
        const auto cost = [&](std::uint32_t place) {
            return (place == block(one) ? 0 : moved[0] + anchors_in(place)) +
                   ((place ^ 1U) == block(other) ? 0 : moved[1] + anchors_in(place ^ 1U));
        };
        std::uint32_t best = std::ranges::min({block(one), block(other) ^ 1U}, {}, cost);
        for (std::uint32_t place = level;
             place < 2 * level && moved[0] + moved[1] == 0 && cost(best) > 0; place += 2) {
            const bool is_free = is_settled_[drops_[place]] + is_settled_[drops_[place + 1]] == 0;
            best = is_free && cost(place) == 0 ? place : best;
        }
        exchange_blocks(block(one), best);
        exchange_blocks(block(other), best ^ 1U);
    }

    std::optional<Survivor> join(Survivor one, Survivor other) {
        const auto height = [&](const Survivor& side) {
            return std::pair(size_ - level_of(side), side.won != Won::blocks_below);
        };
        if (height(one) < height(other)) {
            std::swap(one, other);
        }
        const std::uint32_t level = level_of(one);
        if (one.won == Won::nothing && height(other) < height(one)) {
            if (!lift(other, level, true)) {
                return std::nullopt;
            }
            move_drop(block_of(one), block_of(other) / (level_of(other) / level));
            is_settled_[one.node] = 1;
            return Survivor{one.node, Won::block};
        }
        if (level == root || !lift(one, level, false) || !lift(other, level, false)) {
            return std::nullopt;
        }
        bring_together(one, other, level);
        return Survivor{one.node, Won::blocks_below, one.above + 1};
    }

    Drops drops_;
    std::uint32_t size_;
    std::vector<std::uint32_t> entrance_of_;  // by node, as are the next two
    std::vector<bool> is_bye_;
    std::vector<std::uint8_t> is_settled_;       // a meeting rests on where it comes in
    std::map<Entrant, std::uint32_t> unbeaten_;  // each with its leaf
    std::map<Entrant, Survivor> survivors_;
};

}  // namespace

Drops shown_drops(const Stage& stage, std::span<const ShownMatch> meetings) {
    if (stage.places().size() > most_places_with_drops) {
        return {};
    }
    const std::shared_ptr state = stage.bracket();
    DropFinder finder(*state);
    auto meeting = meetings.begin();
    while (meeting != meetings.end() && finder.add(*meeting)) {
        ++meeting;
    }
    return finder.drops() != state->plan().drops ? finder.drops() : Drops();
}

}  // namespace tourney
