/// Results added up by pair, which is all that upsets and the ratings from matches depend on.
#pragma once

#include "ratings/models/plackett_luce.hpp"
#include "tables/results/results.hpp"

#include <span>

namespace tourney {

/// How two entrants did against each other.
struct PairTotal {
    Entrant one = nobody;
    Entrant other = nobody;
    std::uint32_t wins = 0;  // of `one`
    std::uint32_t ties = 0;
    std::uint32_t losses = 0;

    [[nodiscard]] std::uint32_t played() const { return wins + ties + losses; }

    /// Returns the count (wins, ties or losses) that a match with this first side and winner adds
    /// to.
    std::uint32_t& count_for(Entrant first, Winner winner);
};

struct PairTotals {
    std::vector<std::string> names;
    std::vector<PairTotal> meetings;  // one for each pair that met, with one < other

    /// Where the results have heats, these are all the results, with a match as a heat of two.
    /// `meetings` then counts each pair of each heat.
    std::vector<HeatOrder> heats = {};

    [[nodiscard]] std::uint32_t size() const { return static_cast<std::uint32_t>(names.size()); }
};

PairTotals add_up(std::vector<std::string> names, std::span<const Result> results,
                  std::vector<HeatOrder> heats = {});

/// Results whose entrants are the names in them, in the order of their first match.
struct PlayedResults {
    Results results;  // `played` has no forfeits, which say nothing of strength
    PairTotals totals;
    std::vector<Result> forfeits;  // only for their files and lines; their sides are not renumbered
    std::vector<std::string> absent;  // those who have a forfeit, and no played match
};

/// If a table of players is given, the results may use only its names. Throws BadInput if no match
/// was played.
PlayedResults read_played_results(std::span<const std::string> files, const TableOptions& options,
                                  const std::optional<std::string>& players);

struct WinLossRecord {
    std::uint64_t wins = 0;
    std::uint64_t ties = 0;
    std::uint64_t losses = 0;

    [[nodiscard]] std::uint64_t played() const { return wins + ties + losses; }
};

std::vector<WinLossRecord> records_in(const PairTotals& totals);

struct HeatRecord {
    std::uint64_t played = 0;
    std::uint64_t wins = 0;  // shared ones too
};

/// The records of the entrants in this order.
std::vector<HeatRecord> heat_records_in(const PairTotals& totals, std::span<const Entrant> order);

/// Each entrant's place in an order, from 0.
std::vector<std::uint32_t> places_in(std::span<const Entrant> order);

/// The wins of a lower-placed entrant over a higher one.
std::uint64_t count_upsets(const PairTotals& totals, std::span<const Entrant> order);

}  // namespace tourney
