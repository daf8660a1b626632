/// FIDE's Tournament Report File: TRF16 (Handbook C.04, annex 2), with the records of TRF-2026 and
/// of the pairing programs that say how an event is played. Its columns count characters.
#pragma once

#include "events/exchange/fitting.hpp"
#include "rules/match/table_rules.hpp"

namespace tourney::events {

/// How a file's records say that the event is played. Points are in hundredths.
struct TrfRules {
    std::string own_format;  // where the file is our own
    std::string system;      // record 192, or else 092
    bool is_coded = false;   // it is record 192
    std::uint32_t rounds = 0;
    std::uint32_t rounds_line = 0;
    std::optional<bool> begins_with_white;
    bool numbers_by_line = false;  // the order of the players' lines gives the pairing numbers
    Points points = TableRules().points;
    std::optional<std::int32_t> bye;
    std::optional<std::int32_t> forfeit;
    std::vector<std::string> tiebreaks;  // by our names
};

/// What a file says and Tourney cannot follow. The import is refused, unless the organiser's format
/// has the first of the settings.
struct TrfObstacle {
    std::uint32_t line;
    std::string cause;
    std::vector<std::pair<std::string, std::string>> settings;
    std::string effect;  // what they do, as in "ranks without it"
};

/// A penalty or a bonus, from record 299.
struct PointsAdjustment {
    Id player;
    std::uint32_t round;  // it counts after this one
    std::int32_t points;
};

/// What a file says, before it is held to a format.
struct Trf {
    struct Total {
        double points;
        std::uint32_t line;
    };

    std::string name;
    TrfRules rules;
    Details details;
    std::vector<Player> players;  // by starting rank, which is the id
    std::vector<Match> history;   // by round; a requested bye has a chess game's points
    std::uint32_t rounds_paired = 0;
    std::map<Id, Total> totals;
    std::vector<Id> by_line;
    std::vector<Id> places;  // the draw, where the file is our own
    std::vector<ForbiddenPair> forbidden;
    std::vector<VirtualPoints> virtual_points;
    std::vector<PointsAdjustment> adjustments;
    std::vector<TrfObstacle> obstacles;
};

/// Throws BadInput, with "line N: ..." where one is at fault.
Trf read_trf(std::string_view text);

/// The format that the file calls for. A spec that is given takes from the file each setting
/// that it leaves out. Throws BadInput for any obstacle that remains.
std::string format_for(const Trf& trf, const std::string& given_text);

/// Adds a warning for each detail that the file cannot hold. Throws BadInput if it would have to
/// make up a colour or an absence.
std::string write_trf(const EventState& state, std::vector<std::string>& warnings);

// The layout, for both.

struct TrfField {
    std::string_view name;
    std::size_t begin;  // from 0
    std::size_t width;
};

inline constexpr TrfField trf_number{"starting rank", 4, 4};
inline constexpr TrfField trf_name{"name", 14, 33};
inline constexpr TrfField trf_rating{"rating", 48, 4};
inline constexpr TrfField trf_points{"points", 80, 4};
inline constexpr TrfField trf_rank{"rank", 85, 4};
inline constexpr std::array<TrfField, 5> trf_player_details{{{"sex", 9, 1},
                                                             {"title", 10, 3},
                                                             {"federation", 53, 3},
                                                             {"fide id", 57, 11},
                                                             {"birth date", 69, 10}}};

/// Whether a total fits its four columns with a decimal.
inline bool has_room_for_tenths(double points) {
    return points > -9.95 && points < 99.95;
}

/// Each round has ten columns: the opponent in four, then the colour and the result.
inline constexpr std::size_t trf_first_round = 91;
inline constexpr std::size_t trf_round_width = 10;

inline constexpr std::array<std::array<std::string_view, 2>, 8> trf_event_details{
    {{"022", "city"},
     {"032", "federation"},
     {"042", "start date"},
     {"052", "end date"},
     {"102", "chief arbiter"},
     {"112", "deputy arbiters"},
     {"122", "time control"},
     {"132", "round dates"}}};

/// The event's detail that keeps record 192 where Tourney does not have that system.
inline constexpr auto trf_system_detail = "pairing code";

/// Between the deputy arbiters, each of whom has a line.
inline constexpr std::string_view trf_deputy_mark = "; ";

/// FIDE's codes, and our names.
inline constexpr std::array<std::array<std::string_view, 2>, 23> trf_tiebreaks{
    {{"BH", "buchholz"},
     {"BH/C1", "buchholz-cut1"},
     {"BH/M1", "buchholz-median"},
     {"BH/C2", "buchholz-cut2"},
     {"BH/M2", "buchholz-median2"},
     {"AOB", "average-buchholz"},
     {"SB", "sonneborn-berger"},
     {"SB/C1", "sonneborn-berger-cut1"},
     {"SB/C2", "sonneborn-berger-cut2"},
     {"KS", "koya"},
     {"WON", "games-won"},
     {"ARO/C1", "average-rating-cut1"},
     {"ARO/C2", "average-rating-cut2"},
     {"ARO/M1", "average-rating-median"},
     {"ARO/M2", "average-rating-median2"},
     {"DE", "direct-encounter"},
     {"WIN", "wins"},
     {"ARO", "average-rating"},
     {"TPR", "performance"},
     {"BPG", "games-with-black"},
     {"BWG", "away-wins"},
     {"PS", "cumulative"},
     {"TPN", "seed"}}};

/// Other programs pass over a line that they do not know.
inline constexpr std::string_view trf_format_line = "### Tourney format: ";
inline constexpr std::string_view trf_draw_line = "### Tourney draw: ";
inline constexpr std::string_view trf_withdrawn_line = "### Tourney withdrawn: ";

/// Each character of UTF-8 text.
std::vector<std::string_view> characters_of(std::string_view text);

}  // namespace tourney::events
