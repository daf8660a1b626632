#include "core/numbers.hpp"
#include "core/text.hpp"
#include "rules/stages/swiss/swiss.hpp"

#include <fmt/core.h>

namespace tourney {
namespace {

constexpr std::array pairing_systems{&adjacent_pairing, &split_pairing, &fold_pairing,
                                     &random_pairing,   &valve_pairing, &dutch_pairing,
                                     &other_pairing};

constexpr std::array swiss_options = with_table_options(std::array{
    text_option("rounds", "", "from 1 to 255; by default, as many as a knockout would take"),
    tiebreaks_option("losses/buchholz-cut1/buchholz/sonneborn-berger"), advance_option,
    choice_option("pairing", "split", "adjacent/split/fold/random/valve/dutch/other",
                  "who meets whom; dutch is FIDE's system for chess"),
    choice_option("acceleration", "none", "none/baku", "with dutch: FIDE's virtual points"),
    choice_option("initial-colour", "lot", "lot/white/black",
                  "with dutch: that of the first seed in round 1"),
    text_option("bye", "win", "the points for the bye of an odd field"),
    integer_option("bye-games", 2, 0, 99, "the games that a bye wins, for a game win rate"),
    integer_option("wins", 0, 1, 32, "in place of rounds: an entrant leaves on so many wins"),
    integer_option("losses", 0, 1, 32, "or on so many losses"),
    text_option("deciders", "1", "the games of a match after which someone may leave"),
    best_of_option});

/// A missed round gives no advantage in any of them.
constexpr auto chess_tiebreaks = "buchholz-cut1/buchholz/sonneborn-berger/direct-encounter/wins";

/// As many as FIDE's report file can number.
constexpr std::uint32_t most_chess_players = 9999;

const PairingSystem* pairing_system(std::string_view name) {
    std::vector<std::string> names(pairing_systems.size());
    std::ranges::transform(pairing_systems, names.begin(), &PairingSystem::name);
    return pairing_systems[choice_index("pairing", name, names)];
}

void check_settings(const Spec& spec, const PairedRounds& rounds, const TableRules& table) {
    if (spec.sets("wins") != spec.sets("losses") || (spec.sets("wins") && spec.sets("rounds"))) {
        throw BadInput("a Swiss ends either after `rounds`, or by both `wins` and `losses`");
    }
    if (spec.sets("deciders") && !rounds.by_record()) {
        throw BadInput("deciders needs a Swiss that ends by wins and losses");
    }
    if (rounds.by_record() && table.uses_scores()) {
        throw BadInput("a Swiss by wins and losses keeps no scores, so it takes no tie-break on "
                       "goals or games, and no points=score");
    }
    if (table.forfeit_won || table.forfeit_loss() < 0) {
        throw BadInput("in a Swiss, forfeit gives only the points for a loss, from 0 up");
    }
    const bool has_own_points = table.shootout || !table.bonuses.empty() || table.by_share ||
                                table.carry != TableRules::Carry::nothing;
    if (has_own_points && (rounds.by_record() || rounds.is_for_chess)) {
        throw BadInput("a Swiss by wins and losses, or with pairing=dutch, takes no bonus, carry, "
                       "rank-by, overtime or shoot-out");
    }
    if (rounds.set > rounds.most) {
        throw BadInput("this pairing takes at most " + counted(rounds.most, "round"));
    }
}

void check_chess_settings(const PairedRounds& rounds, const TableRules& table) {
    if (!rounds.is_for_chess &&
        (rounds.is_accelerated || rounds.initial_opener != Opener::by_lot)) {
        throw BadInput("acceleration and initial-colour need pairing=dutch");
    }
    if (rounds.is_for_chess && (rounds.by_record() || table.by_score)) {
        throw BadInput("pairing=dutch goes by rounds and by points for a win, a tie and a loss, so "
                       "it takes neither wins and losses nor points=score");
    }
    if (rounds.is_accelerated && (table.points[0] != 2 * table.points[1] || table.points[2] != 0)) {
        throw BadInput("acceleration=baku needs points in which a win is two ties and a loss is 0");
    }
    if (rounds.by_record() && (table.bye || table.forfeit)) {
        throw BadInput("in a Swiss by wins and losses the bye is a win and a forfeit a loss, so it "
                       "takes no `bye` or `forfeit`");
    }
}

[[noreturn]] void refuse_to_pair(const SwissHistory& /*history*/, std::span<Entrant> /*order*/,
                                 Random& /*lots*/, Boards& /*boards*/) {
    throw BadInput("pairing=other stands for a system that Tourney does not have");
}

}  // namespace

/// It keeps the record of a chess event, and its standings.
const PairingSystem other_pairing{.name = "other", .pair = refuse_to_pair, .is_for_chess = true};

SwissRules::SwissRules(const Spec& spec, const Options& options, MatchRules& all_rules)
    : TableStageRules(options), system(pairing_system(options.text("pairing"))) {
    const auto count = [&](const char* name) {
        return static_cast<std::uint32_t>(options.integer(name));
    };
    paired = {0, system->most_rounds, count("wins"), count("losses")};
    paired.lacks_count = fold(options.text("rounds")) == "unknown";
    if (spec.sets("rounds") && !paired.lacks_count) {
        paired.set = static_cast<std::uint32_t>(
            parse_count("swiss: rounds", options.text("rounds"), 1, most_paired_rounds));
    }
    paired.lacks_system = system == &other_pairing;
    paired.pairs_by_lot = system == &random_pairing;
    paired.is_for_chess = system->is_for_chess;
    paired.is_accelerated = options.text("acceleration") == "baku";
    if (const std::string colour = options.text("initial-colour"); colour != "lot") {
        paired.initial_opener = colour == "white" ? Opener::left : Opener::right;
    }
    if (system->is_for_chess && !spec.sets("tiebreaks")) {
        points_table.tiebreaks.resize(table->by_share ? 1 : 0);
        std::ranges::move(parse_tiebreaks(chess_tiebreaks),
                          std::back_inserter(points_table.tiebreaks));
    }
    points_table.bye = read_bye_points(options.text("bye"), table->points);
    points_table.bye_games = static_cast<std::int32_t>(count("bye-games"));
    const std::uint8_t deciders = spec.sets("deciders")
                                      ? parse_games("deciders", options.text("deciders"))
                                      : points_table.best_of;
    check_settings(spec, paired, points_table);
    check_chess_settings(paired, points_table);
    frame = {Shape::list};
    rounds = &paired;
    needs_winner = paired.by_record() || table->level_game != TableRules::LevelGame::tie;
    ranks_as_it_pairs =
        system->orders_by_opponents && paired.by_record() && !spec.sets("tiebreaks");
    for (const std::uint8_t games : {table->best_of, deciders}) {
        for (const Opener opener : {Opener::right, Opener::left}) {
            match_rules.push_back(add_rule(all_rules, rule_with(games, opener)));
        }
    }
}

std::uint64_t SwissRules::count_matches(std::uint32_t entrants, Use use) const {
    const std::uint32_t most = paired.count(entrants);
    if ((paired.lacks_count || paired.lacks_system) && use == Use::simulation) {
        throw BadInput("rounds=unknown and pairing=other mark what an imported event still lacks; "
                       "a simulation needs a number of rounds and one of Tourney's systems");
    }
    if (most >= entrants && use == Use::simulation) {
        throw BadInput(
            fmt::format("a Swiss of {}{} needs more opponents than the {} that each of {} has",
                        paired.by_record() ? "up to " : "", counted(most, "round"), entrants - 1,
                        counted(entrants, "entrant")));
    }
    if (paired.is_for_chess && entrants > most_chess_players) {
        throw BadInput("pairing=dutch takes at most " + counted(most_chess_players, "player"));
    }
    if (table->advance > entrants) {
        throw BadInput(fmt::format("advance={} is more qualifiers than the {} of the Swiss",
                                   table->advance, counted(entrants, "entrant")));
    }
    return std::uint64_t{most} * (entrants / 2);
}

/// A large field is sorted on the plain path. In a late round, the last boards need a matching, and
/// each test for a rematch goes through a long list.
double SwissRules::pairing_effort(std::uint32_t entrants) const {
    constexpr std::uint32_t early_rounds = 12;
    constexpr std::uint32_t small_field = 512;
    const bool is_plain = entrants > small_field || system->uses_chance;
    double effort = 0;
    if (paired.is_for_chess) {
        // Once players have met much of the field, most brackets need a matching of all the rest.
        const double size = entrants;
        for (std::uint32_t round = 0; round < paired.count(entrants); ++round) {
            const double crowded = std::min(size, 4.0 * round);
            effort += 5 + (size * (0.4 + (0.0002 * size))) + (0.03 * crowded * crowded * round);
        }
        return effort;
    }
    for (std::uint32_t round = 0; round < paired.count(entrants); ++round) {
        const double last = std::min(entrants, (2 * round) + 4);
        effort += is_plain ? 0.06 * entrants : 0;
        effort += round < early_rounds ? 0 : (0.015 * last * last) + (0.003 * round * entrants);
    }
    return effort;
}

/// Where entrants leave on as many wins as losses, half of them are through.
std::uint32_t SwissRules::qualifiers(std::uint32_t entrants) const {
    const bool halves = paired.by_record() && paired.wins == paired.losses && table->advance == 0;
    return halves ? entrants / 2 : table->advance;
}

std::unique_ptr<Stage> SwissRules::make_stage(std::uint32_t field) const {
    return std::make_unique<Swiss>(*this, field);
}

extern const StageKind swiss_kind{
    "swiss", "Swiss-System", "Each round pairs those with like scores, and avoids rematches",
    swiss_options,
    [](const Spec& spec, const Options& options,
       MatchRules& match_rules) -> std::unique_ptr<StageRules> {
        return std::make_unique<SwissRules>(spec, options, match_rules);
    }};

}  // namespace tourney
