/// Who can still hold each place of each stage, from one position.
#pragma once

#include "simulation/design.hpp"

#include <boost/dynamic_bitset.hpp>

#include <set>

namespace tourney {

using EntrantSet = boost::dynamic_bitset<>;

struct StageCandidates {
    EntrantSet members;
    bool is_known = false;  // they are all sure to be in it
    std::vector<EntrantSet> order;
    std::vector<EntrantSet> by_group;
    std::size_t group_width = 0;

    /// For a stage whose order has its groups' winners first, then their runners-up, and so on:
    /// where each such tier begins, and then where the last ends.
    std::vector<std::uint32_t> tier_begins = {};

    [[nodiscard]] const EntrantSet& at(const Source& source) const {
        return source.group == no_group ? order[source.place]
                                        : by_group[(source.group * group_width) + source.place];
    }

    /// Lets an entrant hold a place in a group, and any of that tier in the order.
    void allow(Entrant entrant, std::uint32_t group, std::uint32_t place);
};

/// A next match, with the winner that it is taken to have.
struct Supposition {
    std::uint32_t stage;
    Result result;
};

class CandidateFinder {
public:
    /// `budget` is for the search of each table.
    CandidateFinder(const Design& design, const Position& position, std::int64_t budget,
                    const std::optional<Supposition>& supposed);

    [[nodiscard]] const EntrantSet& at(const Source& source) const {
        return stages_[source.stage].at(source);
    }

    /// Those who will hold one of these places, whatever happens.
    [[nodiscard]] EntrantSet sure_of(std::span<const Source> places) const;

private:
    [[nodiscard]] std::vector<EntrantSet> entering(std::size_t index, const Stage& pattern,
                                                   bool is_known) const;
    [[nodiscard]] ReachQuery query_for(std::size_t index) const;
    [[nodiscard]] bool may_replace(std::size_t index) const;
    void add_stage(std::size_t index);
    void suppose_in_bracket(std::size_t index, Stage& stage) const;
    void keep_within_reach(std::size_t index, const Stage& stage, StageCandidates& found) const;
    void keep_by_earlier_table(std::size_t index, const Stage& pattern,
                               StageCandidates& found) const;
    void read_finishes(std::uint32_t index, StageCandidates& stage) const;
    [[nodiscard]] EntrantSet may_miss(std::uint32_t index, const std::set<Source>& wanted,
                                      std::span<const EntrantSet> safe) const;

    const Design* design_;
    const Position* position_;
    std::int64_t budget_;
    std::optional<Supposition> supposed_;
    std::vector<Entrant> supposed_sides_;
    EntrantSet empty_;
    std::vector<StageCandidates> stages_;
};

}  // namespace tourney
