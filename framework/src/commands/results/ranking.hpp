/// Orders and ratings, from results or by having a field play.
#pragma once

#include "ratings/models/model_fit.hpp"
#include "ratings/models/ratings.hpp"
#include "ratings/playing.hpp"

namespace tourney::commands {

/// A match that the lower-placed entrant won.
struct Upset {
    std::uint32_t line;
    std::uint32_t winner, loser;  // their places, from 0
    std::uint32_t file;           // which of RankResult::sources has the line
};

enum class RankingKind : std::uint8_t { played_order, ratings, fewest_upsets, goals };

struct RankResult {
    RankingKind kind = RankingKind::played_order;
    std::vector<std::string> names;  // best first
    std::uint32_t entrants = 0;      // in the whole field, which may be more than `names` has
    std::uint64_t match_count = 0;
    std::optional<std::uint64_t> seed;  // where chance had a part
    bool partial = false;               // the games were stopped
    bool is_saved = false;              // a checkpoint holds them all

    // For ratings and for the fewest upsets.
    std::vector<WinLossRecord> records;    // by place
    std::vector<HeatRecord> heat_records;  // likewise, where the results have heats
    std::uint64_t upsets = 0;

    // For ratings.
    std::vector<Rating> ratings;  // by place
    std::uint32_t pool_count = 0;
    bool intervals_sampled = false;
    std::vector<std::string> fit_warnings;  // of what the results cannot tell

    // This is set for goals, and for ratings with a home advantage. Its `order` gives the entrant
    // in each place.
    std::optional<ModelFit> model;

    // For the fewest upsets.
    std::uint64_t upsets_at_least = 0;  // no order has fewer
    std::vector<Upset> upset_list;
    std::vector<std::string> sources;  // the files of results, as messages call them

    std::vector<std::string> warnings;  // these include `fit_warnings`

    [[nodiscard]] bool is_proven() const { return upsets == upsets_at_least; }
};

}  // namespace tourney::commands
