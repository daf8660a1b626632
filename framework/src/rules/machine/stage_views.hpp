/// What a stage answers when it is asked.
#pragma once

#include "rules/match/match_rule.hpp"
#include "rules/match/table_rules.hpp"

#include <array>
#include <optional>
#include <span>
#include <string>
#include <vector>

namespace tourney {

/// Why a result was not taken. In `why`, {0} and {1} stand for its two entrants, and {2} for
/// `other`.
struct Refusal {
    std::string why;
    bool for_now = false;    // other results may yet make room for it
    Entrant other = nobody;  // in a heat, the entrant whom it is about
};

inline constexpr auto needs_a_winner =
    "{0} and {1} are level, but a match in a bracket needs a winner: name one in a column called "
    "winner";

/// The match that a result was taken for, or why it was not taken.
struct Receipt {
    MatchId match = no_match;
    std::optional<Refusal> refusal = std::nullopt;

    static Receipt refused(std::string why) { return {no_match, Refusal{std::move(why)}}; }
    static Receipt not_yet(std::string why) { return {no_match, Refusal{std::move(why), true}}; }
};

/// One side of a match, or a finishing place: who is there, and where they come from.
struct Side {
    Entrant entrant = nobody;  // so far
    MatchId from = no_match;   // or from the draw
    bool as_loser = false;
};

struct ListedMatch {
    enum class State : std::uint8_t { waiting, ready, announced, decided };

    MatchId id = no_match;
    std::uint32_t round = 0;  // from 1
    std::array<Side, 2> sides;
    RuleIndex rule = 0;
    State state = State::waiting;
    Entrant winner = nobody;
    bool if_needed = false;  // it is played only if the right side wins the match before
    bool reseeded = false;   // its sides will be dealt by seed when its round comes
    MatchStart start = {};

    [[nodiscard]] bool can_be_played() const {
        return state == State::ready || state == State::announced;
    }
    [[nodiscard]] Fixture fixture() const {
        return {sides[0].entrant, sides[1].entrant, rule, id, start};
    }
};

/// The matches that an organiser would announce next.
struct Upcoming {
    std::vector<Fixture> matches;
    Entrant resting = nobody;     // who has the bye
    std::uint32_t rematches = 0;  // that no pairing could avoid
    bool second_bye_spares_rematch = false;
    bool is_legal = true;  // false if the system allows no pairing, and `split` stood in
};

/// What an organiser lays down for the pairing of a Swiss. Rounds count from 1.
struct PairingTerms {
    /// Two who must not meet.
    struct Ban {
        Entrant one, other;
        std::uint32_t first_round, last_round;

        [[nodiscard]] bool holds_in(std::uint32_t round) const {
            return round >= first_round && round <= last_round;
        }
    };

    /// They count for the pairing of that round alone.
    struct VirtualPoints {
        Entrant entrant;
        std::uint32_t round;
        std::int32_t points;
    };

    std::vector<Ban> bans;
    std::vector<VirtualPoints> virtual_points;
};

/// Where the entrants of a losers' bracket come in. Its entrances are numbered as a tree's nodes:
/// 1 is in its final, 2 and 3 come before that, and so on. Each takes the loser at the node that
/// it holds here, which is of the same level.
using Drops = std::vector<std::uint32_t>;

/// A stage's draw.
struct Placing {
    std::vector<Entrant> places;
    std::vector<std::uint32_t> seeds;  // by entrant; 0 is the best
    Drops drops = {};                  // empty for the format's own order

    friend bool operator==(const Placing&, const Placing&) = default;
};

/// How many of a draw's places have an entrant, and not a bye.
std::uint32_t count_members(std::span<const Entrant> places);

/// The same for each group.
std::vector<std::uint32_t> group_sizes(std::span<const Entrant> places, std::uint32_t groups);

/// How many groups have a first member, how many a second, and so on.
std::vector<std::uint32_t> tier_sizes(std::span<const Entrant> places, std::uint32_t groups);

bool has_same_byes(std::span<const Entrant> one, std::span<const Entrant> other);

/// The numbers from `first` up to, but not including, `end`.
std::vector<std::uint32_t> numbers_from(std::uint32_t first, std::size_t end);

/// The order in which a stage's members finished.
struct Finish {
    std::vector<Entrant> order;     // within a band it means nothing
    std::vector<Entrant> by_group;  // laid out as the draw is; empty without groups
    std::uint32_t group_width = 0;
};

/// Who is ahead of whom when a stage is over, before any lot is drawn. Both lists are by entrant.
/// A lower number is ahead, and a lot decides between equal ones.
struct Levels {
    std::vector<std::uint64_t> in_group;  // empty if the stage never leaves anything to a lot
    std::vector<std::uint64_t> across;    // among those with the same place in different groups
};

/// The places from `first` up to, but not including, `end`. They count from 0.
struct PlaceRange {
    std::uint32_t first;
    std::uint32_t end;
};

/// Such a range, less some places within it.
struct PlacesInReach {
    std::uint32_t first;
    std::uint32_t end;
    std::vector<std::uint32_t> gaps = {};
};

/// What is known of the scores of the matches to come.
enum class ScoresToCome : std::uint8_t {
    any,
    none,  // the container gives none, though a real match may have one
    goals  // they are whole numbers from 0, and the higher wins
};

/// What a stage needs to know, to say which places are within reach.
struct ReachQuery {
    bool needs_winner = false;
    ScoresToCome scores = ScoresToCome::any;
    std::span<const std::uint8_t> withdrawn = {};  // by entrant, or empty
    /// A match whose winner is taken as known, but not its score or how it was decided.
    std::optional<Result> supposed = std::nullopt;
    std::span<const Entrant> searched = {};  // if any are given, the others get only rough bounds
    std::int64_t budget = 20'000'000;        // in steps of a few nanoseconds
};

/// Whether the tie-breaks that add up the opponents' figures count, such as Buchholz.
enum class OpponentsTieBreaks : std::uint8_t { count, left_to_lot };

/// A point in a competition, such as the semi-finals. Those who reach it take the best `count`
/// places.
struct Cut {
    std::string name;
    std::uint32_t count;
};

/// What every run of a stage, or of a competition, has in common.
struct Outline {
    /// Places that the rules do not tell apart, as 5th to 8th in a knockout, form one band.
    std::vector<std::uint32_t> band_ends;
    std::vector<Cut> rounds;  // of a knockout, each named for what its winners reach
    std::vector<Cut> stages;  // of each stage that has qualifiers
};

inline constexpr std::uint32_t no_group = UINT32_MAX;

struct StandingsLine {
    Entrant entrant = nobody;
    std::uint32_t rank = 0;          // from 1, and shared by those whom nothing parts
    std::uint32_t group = no_group;  // where there is one, the rank counts within it
    std::optional<double> points = std::nullopt;
    std::vector<std::pair<TieBreak, double>> tiebreaks = {};  // in the units that users see
    /// What puts it ahead of the next line, such as "points" or a tie-break's name. It is empty if
    /// the two are level, or are not neighbours in one table.
    std::string parted_by = {};
};

struct StandingsQuery {
    std::span<const TieBreak> tiebreaks = {};  // in place of the stage's own, if there are any
    bool across_groups = false;                // else group by group
    bool for_pairing = false;  // where rounds are paired from the standings: in that order
    /// By entrant: the best place in its group that the lots still allow. It parts those who are
    /// level, and is empty if no lot is known.
    std::span<const std::uint32_t> places_by_lot = {};
};

}  // namespace tourney
