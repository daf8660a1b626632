#include "core/text.hpp"
#include "rules/stages/bracket/bracket_stage.hpp"

#include <bit>

namespace tourney {
namespace {

constexpr std::array knockout_options{
    text_option("best-of", "1", "the games of a match; in a list, the last is the final's"),
    flag_option("third-place", false, "the losing semi-finalists meet"),
    flag_option("reseed", false, "after the first round, the best seed left meets the worst"),
    choice_option("places", "first", "first/all", "with all, losers play on for every place")};

/// Adds one round of placing matches. A block holds the losers who contest one stretch of places,
/// such as 5th to 8th. Its winners go on for the better half of those places, and its losers for
/// the worse.
void split_blocks(BracketPlan& plan, std::vector<std::vector<Slot>>& blocks) {
    std::vector<std::vector<Slot>> halves;
    for (const std::vector<Slot>& block : blocks) {
        auto [winners, losers] = plan.add_matches(block, "Placing match");
        halves.push_back(std::move(winners));
        halves.push_back(std::move(losers));
    }
    blocks = std::move(halves);
}

class KnockoutRules final : public BracketRules {
public:
    KnockoutRules(const Options& options, MatchRules& all_rules)
        : third_place_(options.flag("third-place")),
          reseed_(options.flag("reseed")),
          every_place_(options.text("places") == "all") {
        uses_seeds = reseed_;
        for (const std::string& games : split(options.text("best-of"), '/')) {
            match_rules.push_back(add_rule(all_rules, {parse_games("best-of", games)}));
        }
    }

    [[nodiscard]] std::uint64_t count_matches(std::uint32_t entrants, Use /*use*/) const override {
        return every_place_ ? std::uint64_t{entrants} * std::bit_width(entrants - 1) / 2
                            : entrants - 1;
    }

    /// The last match rule is the final's, and the first serves every round that has none.
    [[nodiscard]] BracketPlan plan(int levels, const Drops& /*drops*/) const override {
        BracketPlan plan(levels);
        plan.reseed = reseed_;
        plan.every_place = every_place_;
        std::vector<std::vector<Slot>> blocks;  // of losers, the best first
        for (Node level = plan.leaves / 2; level >= root; level /= 2) {
            if (every_place_) {
                split_blocks(plan, blocks);
            } else if (third_place_ && level == root && !blocks.empty()) {
                auto [third, fourth] = plan.add_matches(blocks[0], "Third place");
                blocks[0] = fourth;
                blocks.insert(blocks.begin(), third);
            }
            const std::size_t from_end =
                std::min<std::size_t>(std::bit_width(level), match_rules.size());
            plan.rounds.push_back(
                {level, plan.side.size(), match_rules[match_rules.size() - from_end]});
            blocks.insert(blocks.begin(), BracketPlan::losers_at(level));
        }
        plan.add_band({0});
        for (const std::vector<Slot>& block : blocks) {
            plan.add_band(block);
        }
        return plan;
    }

private:
    bool third_place_;
    bool reseed_;
    bool every_place_;
};

}  // namespace

extern const StageKind knockout_kind{"knockout", "Knockout", "One loss, and an entrant is out",
                                     knockout_options, make_rules<KnockoutRules>};

}  // namespace tourney
