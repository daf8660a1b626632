/// Turning named matches into slots and rounds.
#include "competitions/compile/stage_rules.hpp"
#include "competitions/read/selector.hpp"
#include "core/text.hpp"
#include "rules/stages/wired/wired_stage.hpp"

#include <fmt/core.h>

#include <numeric>

namespace tourney {
namespace {

/// The matches of a stage that is wired by hand. The winner of match number m in the file is exit
/// 2m, and its loser is exit 2m + 1.
class MatchGraph {
public:
    explicit MatchGraph(const StageText& stage)
        : stage_(&stage), rounds_(stage.matches.size()), uses_(2 * stage.matches.size()) {
        for (const MatchText& match : stage.matches) {
            positions_.emplace(fold(match.name.text), positions_.size());
        }
        for (const Word& side : stage.selectors()) {
            if (const std::optional exit = exit_of(side)) {
                use(*exit, side);
            }
        }
        for (std::size_t match = 0; match < rounds_.size(); ++match) {
            find_round(match);
        }
    }

    /// Nothing for a side that comes from another stage.
    [[nodiscard]] std::optional<std::size_t> exit_of(const Word& word) const {
        const Selector selector(word);
        const bool is_loser = selector.kind == Selector::Kind::loser;
        const auto found = positions_.find(fold(selector.name));
        if ((!is_loser && selector.kind != Selector::Kind::winner) || found == positions_.end()) {
            return std::nullopt;
        }
        return (2 * found->second) + (is_loser ? 1 : 0);
    }

    [[nodiscard]] std::uint32_t round(std::size_t match) const { return rounds_[match]; }

    /// The exits that lead to no match, best first. Those that `places` lists come first. Then
    /// come the winners, the earliest first, and then the losers, the latest first.
    std::vector<std::vector<std::size_t>> bands() {
        std::vector<std::vector<std::size_t>> all;
        for (const Word& word : stage_->places) {
            const std::optional exit = exit_of(word);
            if (!exit) {
                word.refuse(fmt::format("places lists winners and losers of this stage's matches, "
                                        "and {} is neither",
                                        quote(word.text)));
            }
            use(*exit, word);
            all.push_back({*exit});
        }
        std::map<std::pair<bool, std::int64_t>, std::vector<std::size_t>> others;
        for (std::size_t exit = 0; exit < uses_.size(); ++exit) {
            const std::int64_t number = rounds_[exit / 2];
            if (!uses_[exit]) {
                others[{exit % 2 == 1, exit % 2 == 1 ? -number : number}].push_back(exit);
            }
        }
        for (auto& [key, band] : others) {
            all.push_back(std::move(band));
        }
        return all;
    }

private:
    static constexpr std::uint32_t being_found = UINT32_MAX;

    void use(std::size_t exit, const Word& word) {
        if (const std::optional line = std::exchange(uses_[exit], word.line)) {
            word.refuse(fmt::format("the {} would be sent two ways: here, and on line {}",
                                    printable(word.text), *line));
        }
    }

    std::uint32_t find_round(std::size_t match) {
        const MatchText& text = stage_->matches[match];
        if (rounds_[match] == being_found) {
            text.name.refuse(fmt::format("the match {} is in a cycle: it waits for its own result",
                                         quote(text.name.text)));
        }
        if (rounds_[match] == 0) {
            rounds_[match] = being_found;
            std::uint32_t before = 0;
            for (const Word& side : text.sides) {
                const std::optional exit = exit_of(side);
                before = std::max(before, exit ? find_round(*exit / 2) : 0);
            }
            rounds_[match] = before + 1;
        }
        return rounds_[match];
    }

    const StageText* stage_;
    std::map<std::string, std::size_t> positions_;
    std::vector<std::uint32_t> rounds_;               // from 1
    std::vector<std::optional<std::uint32_t>> uses_;  // by exit: the line that takes it
};

}  // namespace

WiredText RulesMaker::wired(const StageText& stage) {
    MatchGraph graph(stage);
    std::vector<std::size_t> by_round(stage.matches.size());
    std::iota(by_round.begin(), by_round.end(), std::size_t{0});
    std::ranges::stable_sort(by_round, {}, [&](std::size_t match) { return graph.round(match); });
    std::vector<std::size_t> ids(by_round.size());
    for (std::size_t id = 0; id < by_round.size(); ++id) {
        ids[by_round[id]] = id;
    }
    const auto members = static_cast<std::size_t>(std::ranges::count_if(
        stage.selectors(), [&](const Word& side) { return !graph.exit_of(side); }));
    const auto slot_of = [&](std::size_t exit) {
        return static_cast<std::uint32_t>(members + (2 * ids[exit / 2]) + (exit % 2));
    };

    WiredText text;
    std::vector<WiredRules::WiredMatch> matches;
    for (const std::size_t position : by_round) {
        const MatchText& written = stage.matches[position];
        const bool is_final =
            stage.last_rounds.contains(0) && graph.round(position) == graph.round(by_round.back());
        std::optional rule = is_final ? stage.last_rounds.at(0) : stage.match;
        rule = written.rule ? written.rule : rule;
        matches.push_back({written.name.text,
                           {},
                           add_rule(*match_rules_, rule ? with_hosts(*rule) : MatchRule()),
                           graph.round(position)});
        for (const std::size_t side : {0U, 1U}) {
            const std::optional exit = graph.exit_of(written.sides[side]);
            matches.back().sides.at(side) =
                exit ? slot_of(*exit) : static_cast<std::uint32_t>(text.entrants.size());
            text.entrants.insert(text.entrants.end(), exit ? 0 : 1, written.sides[side]);
        }
        text.exits[fold(written.name.text)] = {nobody, nobody};
    }
    std::vector<std::uint32_t> order;
    std::vector<std::uint32_t> band_ends;
    for (const std::vector<std::size_t>& band : graph.bands()) {
        for (const std::size_t exit : band) {
            text.exits[fold(stage.matches[exit / 2].name.text)].at(exit % 2) =
                static_cast<std::uint32_t>(order.size());
            order.push_back(slot_of(exit));
        }
        band_ends.push_back(static_cast<std::uint32_t>(order.size()));
    }
    text.rules =
        std::make_unique<WiredRules>(std::move(matches), std::move(order), std::move(band_ends));
    note_seeds(*text.rules);
    return text;
}

}  // namespace tourney
