#include "core/limits.hpp"
#include "core/numbers.hpp"
#include "core/text.hpp"
#include "rules/stages/heats/heat_knockout.hpp"
#include "rules/stages/heats/heat_table.hpp"

#include <fmt/core.h>

#include <set>

namespace tourney {
namespace {

constexpr std::array heats_options{
    integer_option("size", 0, 2, 1024, "the seats of a heat; by default everyone is in each"),
    text_option("rounds", "", "how many there are; by default those that the results list, or 1"),
    text_option("points", "", "by place, as in 25/18/15; or score; by default one for each beaten"),
    choice_option("shared", "split", "split/full", "the points of those who share a place"),
    choice_option("pairing", "score", "score/spread/random", "with size: who sits with whom"),
    choice_option("starters", "all", "all/last", "without size: who is in a heat to come"),
    tiebreaks_option("countback"),
    integer_option("through", 0, 1, 1023, "makes a knockout: so many of each heat go on"),
    integer_option("advance", 0, 1, max_entrants, "how many go through to the next stage")};

/// Reads "25/18/15", or "race 25/18/15/sprint 8/7/6", in which a word begins each kind's list.
std::vector<HeatRules::Kind> parse_heat_points(std::string_view text) {
    constexpr double most = 1000;
    std::vector<HeatRules::Kind> kinds;
    std::set<std::string> names;
    for (const std::string& part : split(text, '/')) {
        const std::size_t space = part.rfind(' ');
        if (space != std::string::npos || kinds.empty()) {
            kinds.push_back(
                {space != std::string::npos ? plain_words(part.substr(0, space)) : "", {}});
            names.insert(kinds.back().name);
        }
        std::vector<std::int32_t>& points = kinds.back().points;
        const std::optional next =
            exact_hundredths(parse_number(part.substr(space + 1)).value_or(2 * most), -most, most);
        if (!next || (!points.empty() && *next > points.back()) || names.size() < kinds.size() ||
            (kinds.size() > 1 && kinds[0].name.empty())) {
            throw BadInput(fmt::format(
                "points must be falling numbers from {0} to -{0} with at most two decimals, as in "
                "25/18/15 or race 25/18/15/sprint 8/7/6, not {1}; or else points=score",
                most, quote(text)));
        }
        points.push_back(*next);
    }
    return kinds;
}

std::vector<TieBreak> parse_heat_tiebreaks(std::string_view text) {
    std::vector<TieBreak> tiebreaks;
    for (const std::string& part : split(text, '/')) {
        const std::string name = fold(part);
        const bool is_shared = name == "seed" || name == "lot" || !columns_named_in(part).empty();
        tiebreaks.push_back(is_shared ? parse_tiebreak(part) : TieBreak{name, "Score", {}});
        heat_step(tiebreaks.back());
    }
    if (tiebreaks.size() > most_tiebreaks) {
        throw BadInput("the limit is " + counted(most_tiebreaks, "tie-break"));
    }
    return tiebreaks;
}

void check_heat_settings(const Spec& spec, const HeatRules& rules) {
    if (rules.knocks_out()) {
        if (rules.through >= rules.size) {
            throw BadInput("through needs a size that is larger, as in heats:size=4,through=2");
        }
        for (const char* key : {"rounds", "points", "shared", "pairing", "starters", "tiebreaks"}) {
            if (spec.sets(key)) {
                throw BadInput(fmt::format(
                    "with through, the heats are a knockout that goes by places, so it takes no {}",
                    key));
            }
        }
    }
    if (rules.size == 0 && spec.sets("pairing")) {
        throw BadInput("pairing needs size; without it, everyone is in each heat");
    }
    if (rules.size > 0 && (rules.keeps_starters || rules.needs_calendar)) {
        throw BadInput("starters=last and rounds=listed are for heats without a size");
    }
}

class HeatStageRules final : public StageRules {
public:
    HeatStageRules(const Spec& spec, const Options& options) {
        const auto count = [&](const char* name) {
            return static_cast<std::uint32_t>(options.integer(name));
        };
        rules_.size = count("size");
        rules_.through = count("through");
        rules_.advance = count("advance");
        rules_.needs_calendar = fold(options.text("rounds")) == "listed";
        if (spec.sets("rounds") && !rules_.needs_calendar) {
            rules_.rounds = static_cast<std::uint32_t>(
                parse_count("heats: rounds", options.text("rounds"), 1, most_heat_rounds));
        }
        rules_.by_score = fold(options.text("points")) == "score";
        rules_.kinds = spec.sets("points") && !rules_.by_score
                           ? parse_heat_points(options.text("points"))
                           : std::vector<HeatRules::Kind>(1);
        rules_.splits_points = options.text("shared") == "split";
        rules_.keeps_starters = options.text("starters") == "last";
        rules_.pairing = static_cast<HeatRules::Pairing>(
            choice_index("pairing", options.text("pairing"), {"score", "spread", "random"}));
        rules_.tiebreaks = parse_heat_tiebreaks(options.text("tiebreaks"));
        check_heat_settings(spec, rules_);
        heats = &rules_;
        frame = {Shape::list};
        needs_winner = rules_.knocks_out();
        uses_seeds = std::ranges::count(rules_.tiebreaks, HeatRules::Step::seed, heat_step) > 0;
    }

    void read_field(const FieldFacts& field, bool opens) override {
        read_columns(rules_.tiebreaks, field);
        if (opens && !rules_.knocks_out()) {
            rules_.start_points = read_start_points(field);
        }
    }

    /// A heat counts as one match. The limit on matches also bounds the seats of a run.
    [[nodiscard]] std::uint64_t count_matches(std::uint32_t entrants, Use use) const override {
        if (rules_.size > 0 && rules_.is_open_ended() && use == Use::simulation) {
            throw BadInput(fmt::format("heats of a set size need rounds=N, or through=K for a "
                                       "knockout, as in heats:size={},rounds=3",
                                       rules_.size));
        }
        if (rules_.pairing == HeatRules::Pairing::spread && entrants > most_spread_entrants) {
            throw BadInput("the limit for pairing=spread is " +
                           counted(most_spread_entrants, "entrant"));
        }
        const std::vector sizes = rules_.knocks_out()
                                      ? heat_knockout_sizes(rules_, entrants)
                                      : std::vector(std::max(rules_.rounds, 1U), entrants);
        if (rules_.advance > sizes.back()) {
            throw BadInput(fmt::format("advance={} is more qualifiers than the {} of the {}",
                                       rules_.advance, counted(sizes.back(), "entrant"),
                                       rules_.knocks_out() ? "final" : "heats"));
        }
        std::uint64_t seats = 0;
        std::uint64_t count = 0;
        for (const std::uint32_t size : sizes) {
            seats += size;
            count += rules_.heats_for(size);
        }
        if (seats > max_matches) {
            throw BadInput(fmt::format("the heats of one run would have {}, and the limit is {}",
                                       counted(seats, "seat"), with_commas(max_matches)));
        }
        return count;
    }

    [[nodiscard]] std::unique_ptr<Stage> make_stage(std::uint32_t /*field*/) const override {
        if (rules_.knocks_out()) {
            return std::make_unique<HeatKnockout>(rules_);
        }
        return std::make_unique<HeatTable>(rules_, *spreader_);
    }

    [[nodiscard]] std::uint32_t qualifiers(std::uint32_t /*entrants*/) const override {
        return rules_.advance;
    }

private:
    HeatRules rules_;
    std::unique_ptr<Spreader> spreader_ = std::make_unique<Spreader>();
};

}  // namespace

extern const StageKind heats_kind{"heats", "Heats",
                                  "Races or tables of any number of entrants, with points by place",
                                  heats_options,
                                  [](const Spec& spec, const Options& options,
                                     MatchRules& /*match_rules*/) -> std::unique_ptr<StageRules> {
                                      return std::make_unique<HeatStageRules>(spec, options);
                                  }};

}  // namespace tourney
