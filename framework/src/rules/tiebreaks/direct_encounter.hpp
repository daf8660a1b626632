/// FIDE's direct encounter (C.07, article 6).
#pragma once

#include "rules/match/quantity.hpp"

#include <algorithm>

namespace tourney {

class DirectEncounter {
public:
    /// Writes each one's place among the level, from 1. It is 0 for all if nobody can be parted.
    template <class Record>
    void rank(const Record& record, std::span<const std::uint32_t> level, double* places) {
        indices_.resize(record.ids(), nobody);
        for (std::uint32_t index = 0; index < level.size(); ++index) {
            indices_[level[index]] = index;
        }
        games_.clear();
        begins_.assign(1, 0);
        for (const std::uint32_t id : level) {
            const auto is_level = [&](std::uint32_t other) { return indices_[other] != nobody; };
            // A forfeit counts only where the pairings were fixed beforehand (6.1.1).
            record.for_each_among(id, level, is_level, [&](const Meeting& meeting) {
                if (meeting.is_game() || record.rounds() == 0) {
                    games_.push_back({indices_[meeting.opponent], meeting.points});
                }
            });
            std::ranges::sort(std::span(games_).subspan(begins_.back()), {}, &Game::opponent);
            begins_.push_back(games_.size());
        }
        for (const std::uint32_t id : level) {
            indices_[id] = nobody;
        }
        rank_all(record.scale().points, {places, level.size()});
    }

private:
    struct Game {
        std::uint32_t opponent;  // its index among the level
        std::int32_t points;
    };

    /// An entrant's points in its band, if it lost or won every game that was not played.
    struct Line {
        std::uint32_t index;
        double least;
        double most;
    };

    void rank_all(const Points& awards, std::span<double> places);
    void rank_band(std::span<Line> band, const Points& awards, std::span<double> places);
    void add_up(std::span<Line> band, const Points& awards);

    std::vector<std::uint32_t> indices_;  // by id
    std::vector<Game> games_;
    std::vector<std::size_t> begins_;  // by index: where its games begin
    std::vector<Line> lines_;
    std::vector<const Line*> bands_;  // by index: the first line of the band that it was last in
};

}  // namespace tourney
