/// An event as plain values, from which the reports lay out their tables. They need no rules to
/// read these.
#pragma once

#include "core/named_counts.hpp"

#include "simulation/answers/bracket_view.hpp"

namespace tourney {

using SheetScore = std::optional<std::array<double, 2>>;

struct SheetPlayer {
    std::uint32_t id = 0;  // 0 for the missing side of a bye, and for neutral ground
    std::string name = {};
    std::string label = {};  // the name, with the id where two share it
    std::optional<double> rating = {};
};

struct MatchSheet {
    struct Game {
        std::string_view kind;
        std::string_view status;
        SheetScore score;
        SheetScore shootout;
    };

    struct Line {
        std::uint32_t id = 0;
        std::uint32_t round = 0;             // counted through all stages
        std::optional<std::uint32_t> board;  // none for a bye, or before `pair` has made the match
        std::array<SheetPlayer, 2> sides;
        std::array<std::optional<double>, 2> points;  // before this round of a Swiss
        std::optional<SheetPlayer> home;              // in the next game of an open match
        bool is_home_notable = false;  // it is not just the first side of a single game
        bool sided = false;            // the first side is at home, or has white
        bool sits_out = false;         // it is a bye that the player asked for
        std::string_view status;
        SheetScore score;
        SheetScore shootout;
        std::string_view decided;  // such as "OT"
        std::vector<NamedCounts::Count> counts;
        std::vector<Game> games;
        std::string result;      // in words, such as "2-1 so far"
        std::string games_text;  // the same for its games
        std::string stage;       // its name, if it has one
        std::string label;       // such as "Semi-final"
        std::string reported;    // the time of its result
    };

    /// One player in one heat.
    struct HeatLine {
        std::uint32_t heat = 0;  // its id
        std::uint32_t round = 0;
        bool is_first = false;  // of its heat's lines
        bool is_played = false;
        std::string label;
        std::string kind;
        SheetPlayer player;
        Seat seat;
        std::optional<double> points;
    };

    std::vector<Line> lines;
    bool in_chess = false;
    std::vector<HeatLine> heats = {};  // an open one by its seats, and a played one by its places
    bool is_one_round = false;
    std::string stage = {};  // the name of the stage that it lists, if that has one
};

struct StandingsSheet {
    struct TieBreakColumn {
        std::string name;
        std::string heading;  // empty if people need no column for it
        bool is_rate = false;
        bool is_in_record = false;  // it only repeats the wins or the losses
    };

    struct Line {
        SheetPlayer player;
        std::uint32_t rank = 0;
        std::string group = {};
        std::uint32_t wins = 0, ties = 0, losses = 0;
        double points = 0;
        bool withdrawn = false;
        std::vector<std::optional<double>> tiebreaks = {};    // by column
        std::string parted_by = {};                           // what puts it ahead of the next line
        std::map<std::string, std::string> own_columns = {};  // from the table of players
    };

    /// Adds a line, and a column for each of its tie-breaks that has none.
    void add(Line line, std::span<const std::pair<TieBreak, double>> values);

    std::vector<Line> lines;
    std::vector<TieBreakColumn> tiebreaks = {};
    bool in_chess = false;
    bool in_pairing_order = false;
    bool has_heats = false;  // whatever is no win then counts among the losses
    std::string title = {};  // of a table that is not the whole event's
};

struct CrossTable {
    struct Line {
        SheetPlayer player;
        double points = 0;
        std::vector<std::string> marks = {};  // by opponent if the table is square, else by round
    };

    std::vector<Line> lines;
    bool is_square = false;
    bool in_chess = false;
    std::string place = {};  // such as ", stage 1, group B"; empty for the only table
};

/// A round of a Swiss whose boards are not those that the rules give.
struct RoundCheck {
    struct Pairing {
        std::optional<std::uint32_t> board;
        std::array<SheetPlayer, 2> sides;
        std::string text;  // "Ann v Bob"
    };

    std::uint32_t round = 0;
    std::vector<Pairing> paired;    // in the event, and not by the rules
    std::vector<Pairing> expected;  // the other way round
    bool is_legal = true;           // false if the rules allow no pairing at all
};

/// What `event show` shows.
struct EventSheet {
    std::string name;
    std::string summary;  // "9 players, swiss:rounds=4, round 3 of 4"
    std::uint64_t seed = 0;
    std::vector<std::string> players = {};  // by entrant
    StandingsSheet standings = {};
    std::vector<BracketView> brackets = {};  // the latest first
    std::vector<MatchSheet> matches = {};    // those of each bracket, then a table's latest round
    std::vector<CrossTable> cross_tables = {};
    std::string winner = {};  // once it is over, if one player has won

    // For the page.
    std::string title = {};     // in place of the name
    std::string occasion = {};  // its place, dates and arbiter
    std::vector<StandingsSheet> stage_tables =
        {};                        // of each group, and of each stage that has ended
    MatchSheet seats = {};         // the rounds in play, for the list by name
    std::string last_change = {};  // in UTC, as the log has it
    std::uint64_t refresh_seconds = 0;
};

}  // namespace tourney
