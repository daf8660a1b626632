/// A kind of stage is one descriptor, in a folder of its own, and one line in stage_kind.cpp. Code
/// outside this layer goes by the traits of its rules, and never by the kind.
#pragma once

#include "core/layout.hpp"
#include "core/spec.hpp"
#include "rules/machine/field_facts.hpp"
#include "rules/machine/stage.hpp"
#include "rules/match/heat_rules.hpp"

namespace tourney {

struct StageKind;

/// A live event's Swiss may have more rounds than opponents, since players may yet enter.
enum class Use : std::uint8_t { simulation, live_event };

inline constexpr std::uint32_t most_paired_rounds = 255;

/// The traits of a stage whose rounds are paired one at a time, from the standings.
struct PairedRounds {
    std::uint32_t set = 0;  // 0 where the rules give no number
    std::uint32_t most = 0;
    std::uint32_t wins = 0;  // entrants leave on so many wins or losses; 0 if all play on
    std::uint32_t losses = 0;
    bool is_for_chess = false;               // by FIDE's rules, on pairing numbers and with colours
    bool is_accelerated = false;             // by the Baku method
    Opener initial_opener = Opener::by_lot;  // in chess: left if the first number begins with White
    bool pairs_by_lot = false;               // the standings alone do not say who meets whom
    bool lacks_count = false;                // the event's file gave no number of rounds
    bool lacks_system = false;               // it named a pairing system that Tourney does not have

    [[nodiscard]] bool by_record() const { return wins > 0; }

    /// The most rounds that a field of this size plays.
    [[nodiscard]] std::uint32_t count(std::uint32_t entrants) const;
};

/// One stage's settings. They must outlive the stages that they make.
class StageRules {
public:
    StageRules() = default;
    StageRules(const StageRules&) = delete;
    StageRules& operator=(const StageRules&) = delete;
    virtual ~StageRules() = default;

    /// Reads the columns that the rules need from the players' table, before threads share the
    /// rules. Starting points count only if the stage `opens` the competition.
    virtual void read_field(const FieldFacts& /*field*/, bool /*opens*/) {}
    /// Makes a table keep what these steps of a later stage will read.
    virtual void keep_for(std::span<const TieBreak> /*steps*/) {}

    /// About how many matches it takes. Throws BadInput if so many entrants cannot play it.
    [[nodiscard]] virtual std::uint64_t count_matches(std::uint32_t entrants, Use use) const = 0;

    /// `field` is the size of the whole competition's field.
    [[nodiscard]] virtual std::unique_ptr<Stage> make_stage(std::uint32_t field) const = 0;

    /// Rough microseconds that one run spends on finding who meets whom, where that is much.
    [[nodiscard]] virtual double pairing_effort(std::uint32_t /*entrants*/) const { return 0; }

    /// How many go through from all its groups; 0 where the rules do not say.
    [[nodiscard]] virtual std::uint32_t qualifiers(std::uint32_t /*entrants*/) const {
        return table != nullptr ? table->advance * frame.groups : 0;
    }

    /// Whether it only orders its members.
    [[nodiscard]] bool plays_nothing() const { return match_rules.empty() && !plays_heats(); }

    /// Whether it has heats in place of matches. It then has no `table` and no `rounds`.
    [[nodiscard]] bool plays_heats() const { return heats != nullptr; }

    [[nodiscard]] bool has_table() const { return table != nullptr; }

    /// Whether its members have points, from matches or from heats.
    [[nodiscard]] bool has_points() const {
        return has_table() || (plays_heats() && !heats->knocks_out());
    }

    /// Whether a match's winner and loser go on to set matches, as in a bracket.
    [[nodiscard]] bool knocks_out() const { return !has_table() && !match_rules.empty(); }

    /// Whether each round is paired from the standings, as in a Swiss.
    [[nodiscard]] bool pairs_by_standings() const { return rounds != nullptr; }

    /// How such rounds are paired. Any other stage has none of these traits.
    [[nodiscard]] const PairedRounds& pairing() const {
        static constexpr PairedRounds none;
        return pairs_by_standings() ? *rounds : none;
    }

    /// Whether its matches are known from the start, and none waits for another.
    [[nodiscard]] bool plays_in_any_order() const { return has_table() && !pairs_by_standings(); }

    /// Whether one who withdraws is paired no more. Elsewhere it loses each match by forfeit.
    [[nodiscard]] bool lets_leave() const { return rounds != nullptr && !rounds->by_record(); }

    /// Whether, as the first stage, it would count the players' starting points.
    [[nodiscard]] bool takes_start_points() const {
        return table != nullptr && (rounds == nullptr || !rounds->by_record());
    }

    /// Whether it has no set number of rounds, so that as an event's last stage it goes on until
    /// the organiser stops pairing.
    [[nodiscard]] bool is_open_ended() const { return lets_leave() && rounds->set == 0; }

    const StageKind* kind = nullptr;
    Frame frame;                           // the shape that its draw must have
    const TableRules* table = nullptr;     // null without a points table
    const PairedRounds* rounds = nullptr;  // null unless it is paired round by round
    const HeatRules* heats = nullptr;      // null for a stage of matches
    std::vector<RuleIndex> match_rules;    // all that its fixtures may carry
    std::uint32_t legs = 0;                // how often each pair of a group meets; 0 if not all do
    bool sets_points = false;              // the format gives `points`
    bool needs_winner = true;              // no match can end level
    bool takes_any_match = false;          // its list of fixtures is given from outside
    bool is_on_neutral_ground = false;     // only a host is ever at home in its table
    bool uses_seeds = false;
    bool seeds_decide = false;     // seeds decide pairings or places, and not only home
    bool is_ranked_later = false;  // a later stage reads the records of its table
    bool plays_off = false;        // level leaders play again, so its matches have no bound
    bool drops_losers = false;     // it has a losers' bracket, so its draw may have `Drops`
    bool names_matches = false;    // the competition's file has given each match a name
};

struct StageKind {
    const char* name;
    const char* title;  // as a tournament report names it
    const char* summary;
    std::span<const Option> options;

    /// Throws BadInput for what is wrong whatever the field. It adds its match rules to the table.
    std::unique_ptr<StageRules> (*read)(const Spec& spec, const Options& options,
                                        MatchRules& match_rules);

    [[nodiscard]] bool has_option(std::string_view key) const {
        return std::ranges::any_of(options, [&](const Option& one) { return one.name == key; });
    }
};

/// The `read` of a kind whose rules need only the options' values.
template <class Rules>
std::unique_ptr<StageRules> make_rules(const Spec& /*spec*/, const Options& options,
                                       MatchRules& match_rules) {
    return std::make_unique<Rules>(options, match_rules);
}

std::span<const StageKind* const> stage_kinds();
std::vector<std::string> stage_kind_names();

/// Throws BadInput for an unknown kind, or wrong options.
std::unique_ptr<StageRules> read_stage(const Spec& spec, MatchRules& match_rules);

inline constexpr Option best_of_option =
    text_option("best-of", "1", "the games of a match; an odd number up to 99");

std::uint8_t parse_games(std::string_view option, std::string_view text);

/// The position of a word among the choices. Throws BadInput, with the nearest, if it is none.
std::size_t choice_index(std::string_view what, std::string_view word,
                         const std::vector<std::string>& choices);

}  // namespace tourney
