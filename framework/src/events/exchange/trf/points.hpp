/// The points of a TRF file: what its records give for each result, and its players' totals.
#pragma once

#include "events/exchange/trf/trf.hpp"
#include "rules/machine/stage_kind.hpp"

namespace tourney::events {

/// Takes either decimal mark. Throws BadInput unless the points are within the bounds.
std::int32_t trf_hundredths(std::string text, std::int32_t least = 0, std::int32_t most = 100);

/// As a spec has them, such as 3/1/0.
std::string points_setting(const Points& points);

/// Gathers what each kind of result scores.
class TrfPoints {
public:
    /// Reads record 162, XXS or one of bbpPairings', in lower case. False for any other.
    bool read(const std::string& code, const std::string& value, std::uint32_t line);

    /// From a record 299 that holds for every round and player.
    void read_abnormal(const std::string& kind, const std::string& value, std::uint32_t line);

    void cannot_follow(std::string cause, std::uint32_t line);

    /// Gives the file's rules their points, and adds an obstacle if those cannot say it all.
    void settle(Trf& trf);

private:
    struct Award {
        std::int32_t points;
        std::uint32_t line;
    };

    void set(const std::string& name, const std::string& value, std::uint32_t line);

    std::map<std::string, Award> awards_;  // by the names of record XXS
    std::optional<TrfObstacle> obstacle_;
};

/// Where the players' totals are not those that the rules give for the rounds, or the rules cannot
/// score the file's forfeits.
std::optional<TrfObstacle> obstacle_in_points(const Trf& trf, const StageRules& rules);

}  // namespace tourney::events
