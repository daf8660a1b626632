/// FIDE's Tournament Report File, TRF16 (Handbook C.04, annex 2). Its columns count characters.
#pragma once

#include "events/exchange/history.hpp"

namespace tourney::events {

/// What a file says, before it is held to a format.
struct Trf {
    std::string name;
    std::string format;  // the best guess
    Details details;
    std::vector<Player> players;  // by starting rank, which is the id
    std::vector<Given> history;   // by round; a requested bye has a chess game's points
    std::map<Id, double> points;
    std::vector<Id> places;  // the draw, where the file is our own
};

/// Throws BadInput, with "line N: ..." where one is at fault.
Trf read_trf(std::string_view text);

/// Adds a warning for whatever the file cannot hold.
std::string write_trf(const Event& event, std::vector<std::string>& warnings);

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

/// Other programs pass over a line that they do not know.
inline constexpr std::string_view trf_format_line = "### Tourney format: ";
inline constexpr std::string_view trf_draw_line = "### Tourney draw: ";

/// Each character of UTF-8 text.
std::vector<std::string_view> characters_of(std::string_view text);

}  // namespace tourney::events
