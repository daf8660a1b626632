/// A tie-break is data: a measure over a scope of games. judge.hpp works out its values.
#pragma once

#include "rules/machine/field_facts.hpp"
#include "rules/match/quantity.hpp"

#include <memory>

namespace tourney {

/// Where rates are added up, each is a whole number of parts, so that the order of adding has no
/// say. This many parts hold the halves and thirds of any record of up to 16 matches exactly.
inline constexpr std::int32_t whole_rate = 6 * 720'720;

/// Which of an entrant's games count.
struct Scope {
    enum class Against : std::uint8_t {
        anyone,
        the_level,
        mini_table,  // those who were level at the latest step against `the_level`
        common_opponents,
        same_value,  // in a column of the players' table
        top_half     // those who have at least half of the points that they could have
    };

    Against against = Against::anyone;
    Ground ground = Ground::neither;  // for any ground
    bool only_played = false;
    std::uint32_t least_matches = 0;  // that each of the level must have, or the step parts nobody

    friend bool operator==(const Scope&, const Scope&) = default;
};

/// The total of a quantity, or one total for each unit of another.
struct Figure {
    Quantity part;
    std::optional<Quantity> whole = std::nullopt;
    bool is_net = false;  // the opponents' figure in the same games is taken off
    double times = 1;

    /// Whether it is a share of what could have been won.
    [[nodiscard]] bool is_share() const {
        return whole && whole->kind >= Quantity::Kind::most_points;
    }

    friend bool operator==(const Figure&, const Figure&) = default;
};

/// How the measures of an entrant's opponents make one value.
struct OverOpponents {
    enum class As : std::uint8_t { total, mean, joint };

    As as = As::total;
    bool only_beaten = false;
    bool is_weighted = false;  // each counts times the points won against it
    std::uint32_t low_cuts = 0;
    std::uint32_t high_cuts = 0;

    friend bool operator==(const OverOpponents&, const OverOpponents&) = default;
};

struct Measure {
    enum class Kind : std::uint8_t {
        figure,
        opponents,
        adjusted_points,  // as FIDE has opponents count them
        rating,
        performance,
        cumulative,
        direct_encounter,
        sweep,
        // These read no game.
        column,
        seed,
        lot,
        best_of_group,
        like_ranking
    };

    Kind kind = Kind::figure;
    Figure figure = {};
    Scope scope = {};
    OverOpponents opponents = {};
    std::vector<Measure> of_each = {};  // the one measure that is taken of each opponent
    std::optional<double> floor = std::nullopt;
    bool less_is_better = false;

    /// Whether it, or a measure within it, passes the test.
    template <class Test> [[nodiscard]] bool any(const Test& test) const {
        return test(*this) || (!of_each.empty() && of_each[0].any(test));
    }

    /// The same for the quantities that it adds up.
    template <class Test> [[nodiscard]] bool any_quantity(const Test& test) const {
        return any([&](const Measure& one) {
            return one.kind == Kind::figure &&
                   (test(one.figure.part) || (one.figure.whole && test(*one.figure.whole)));
        });
    }

    /// Whether a table's lines alone give it.
    [[nodiscard]] bool is_in_line() const {
        const Quantity part = figure.is_net ? figure.part.of_opponent() : figure.part;
        const Quantity whole = figure.whole.value_or(figure.part);
        return kind == Kind::figure && scope == Scope() && part.is_in_line() &&
               (figure.is_net ? whole.of_opponent() : whole).is_in_line() &&
               (!figure.whole || figure.is_share() || !figure.part.reads_score() ||
                whole.reads_score());
    }

    /// The value that is compared is the one shown, times this.
    [[nodiscard]] double unit() const;
    [[nodiscard]] bool is_share() const;

    friend bool operator==(const Measure&, const Measure&) = default;
};

struct TieBreak {
    std::string name;     // as a list has it
    std::string heading;  // in the standings; empty where they need no column for it
    Measure measure;
    std::string reads = {};  // the column of the players' table, or the ranking, that it names
    /// By entrant, from `read_columns`: its number in that column, its value's number, or its
    /// rating.
    std::shared_ptr<const std::vector<double>> figures = nullptr;

    [[nodiscard]] bool is(Measure::Kind kind) const { return measure.kind == kind; }

    [[nodiscard]] bool reads_table() const { return measure.kind < Measure::Kind::column; }
    /// Whether it must know who met whom.
    [[nodiscard]] bool reads_games() const { return reads_table() && !measure.is_in_line(); }
    [[nodiscard]] bool reads_scores() const {
        return measure.any_quantity(std::mem_fn(&Quantity::reads_score));
    }
    /// Whether it counts goals, which a series does not have.
    [[nodiscard]] bool counts_goals() const;
    [[nodiscard]] bool reads_ratings() const;
    /// Whether it tells a match that went to overtime from another.
    [[nodiscard]] bool reads_endings() const;
    /// Whether it adds up the opponents' figures. Programs and rule books differ in how they do so.
    [[nodiscard]] bool goes_by_opponents() const {
        return (is(Measure::Kind::opponents) && !reads_ratings()) ||
               measure.scope.against == Scope::Against::top_half;
    }
    /// Whether an entrant's value depends on who else is level.
    [[nodiscard]] bool reads_the_level() const;
    /// Whether it goes by who was at home.
    [[nodiscard]] bool reads_ground() const { return measure.scope.ground != Ground::neither; }

    /// A value that is compared, as users see it.
    [[nodiscard]] double shown(double value) const;

    friend bool operator==(const TieBreak& one, const TieBreak& other) {
        return one.name == other.name;
    }
    friend auto operator<=>(const TieBreak& one, const TieBreak& other) {
        return one.name <=> other.name;
    }
};

enum class Procedure : std::uint8_t {
    in_order,
    one_at_a_time  // it picks the best, starting again whenever anyone drops out; then the next
};

inline constexpr std::size_t most_tiebreaks = 64;

// Each of these throws BadInput. `counts` are the names of those that the table declares.

TieBreak parse_tiebreak(std::string_view text, std::span<const std::string> counts = {});
/// The tie-breaks of a table, joined by slashes.
std::vector<TieBreak> parse_tiebreaks(std::string_view text,
                                      std::span<const std::string> counts = {});
Procedure parse_procedure(std::string_view text);

/// Gives the tie-breaks that read the players' table their figures. Throws BadInput if the players
/// have no such column.
void read_columns(std::span<TieBreak> tiebreaks, const FieldFacts& field);

/// NAME for the step "like NAME", and an empty text for any other.
std::string ranking_followed_by(std::string_view step);

/// The columns that a list of tie-breaks names. It does not check the list.
std::vector<std::string> columns_named_in(std::string_view tiebreaks);

/// Says who is ahead, as in "more wins in the matches among those who are level".
std::string tiebreak_in_words(const TieBreak& tiebreak, std::span<const std::string> counts);

}  // namespace tourney
