/// The finish of a stage that is closed, with the lots that are still open in it.
#pragma once

#include "rules/lots/chooser.hpp"
#include "rules/machine/entry.hpp"
#include "rules/machine/stage.hpp"

#include <functional>

namespace tourney {

/// What is known of whether an entrant holds one of some places.
enum class Holds : std::uint8_t { maybe, yes, no };
using Knowledge = std::function<Holds(Entrant)>;

/// A lot is a set of places whose holders may stand in any order, with equal chances. Learning who
/// holds some of those places splits the lot in two. For example, if three teams are level in 1st
/// to 3rd and one of them turns out to be the winner, a lot for 2nd and 3rd is left.
///
/// With groups, the overall order has the groups' winners first, then their runners-up, and so on.
/// Such a tier has no lots of its own while a lot within a group can still change who is in it.
class OpenFinish {
public:
    explicit OpenFinish(const Stage& stage,
                        OpponentsTieBreaks opponents = OpponentsTieBreaks::count);

    /// It has every member once, and the right holder in each place that is settled. For a whole
    /// finish that agrees with the rules, use `draw`.
    [[nodiscard]] const Finish& finish() const { return finish_; }

    /// Whether no lot can change who holds a place.
    [[nodiscard]] bool is_settled(const Source& place) const;

    /// Who may hold a place. Each is as likely as another, once its tier is settled.
    [[nodiscard]] std::vector<Entrant> candidates(const Source& place) const;

    /// The best place in the same lot as this one. It counts within the same group, if the place
    /// has one.
    [[nodiscard]] std::uint32_t first_place_in_lot(const Source& place) const;

    /// Settles which entrants hold these places, but not in which order. False if no choice agrees
    /// with what is known.
    bool settle(std::span<const Source> places, Chooser& chooser, const Knowledge& known = {});

    /// Settles who is in the tier of an overall place.
    void settle_tier(const Source& place, Chooser& chooser);

    /// Settles the overall places of these entrants.
    void settle_places_of(std::span<const Entrant> entrants, Chooser& chooser);

    /// Lets the stage's tie-breaks decide what they can of the lots that are left.
    void apply_all_tiebreaks(const Stage& stage);

    /// Sorts each band of a stage that has no lots. Two finishes that differ only within bands are
    /// then equal.
    void sort_bands(std::span<const std::uint32_t> band_ends);

    /// Draws every lot that is open.
    void draw(Random& random, Finish& finish) const;

    /// Appends numbers that are the same for two finishes just if they are equal.
    void describe(std::vector<std::uint32_t>& numbers) const;

private:
    /// The lots among the cells of `Finish::order`, or of `Finish::by_group`.
    struct Cells {
        std::vector<std::vector<std::uint32_t>>
            lots;                           // the first has no cells, nor has one that was split
        std::vector<std::uint32_t> lot_of;  // by cell; 0 if it is settled

        void add_lot(std::vector<std::uint32_t> cells);
        [[nodiscard]] bool is_open(std::size_t cell) const {
            return !lot_of.empty() && lot_of[cell] != 0;
        }
        /// Sorts the holders of these cells by their levels, and makes a lot of each run of equals.
        void split(std::vector<std::uint32_t> cells, std::span<Entrant> holders,
                   std::span<const std::uint64_t> levels);
        bool settle(std::span<const std::uint32_t> cells, std::span<Entrant> holders,
                    Chooser& chooser, const Knowledge& known);
        bool settle_in_lot(std::uint32_t lot, std::vector<std::uint32_t> cells,
                           std::span<Entrant> holders, Chooser& chooser, const Knowledge& known);
    };

    [[nodiscard]] std::uint32_t tier_of(std::uint32_t place) const;
    [[nodiscard]] std::vector<std::uint32_t> cells_of_tier(std::uint32_t tier) const;
    [[nodiscard]] std::uint32_t cell_of(const Source& place) const {
        return (place.group * finish_.group_width) + place.place;
    }
    /// Whether a lot within a group can still change who is in the tier.
    [[nodiscard]] bool is_loose(std::uint32_t tier) const {
        return tier < first_open_.size() && first_open_[tier] < finish_.by_group.size();
    }
    void order_settled_tiers();

    Finish finish_;
    std::shared_ptr<const Levels> levels_;
    Cells overall_;
    Cells in_groups_;
    std::vector<std::uint32_t> tier_ends_;   // empty without groups
    std::vector<std::uint32_t> first_open_;  // by tier: its first cell that is in a lot, if any
};

/// By entrant: the best place in its group that any of these finishes leaves it.
std::vector<std::uint32_t> places_by_lot(std::span<const OpenFinish* const> finishes,
                                         std::uint32_t field);

}  // namespace tourney
