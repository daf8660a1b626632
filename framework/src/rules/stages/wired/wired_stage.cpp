#include "rules/stages/wired/wired_stage.hpp"

namespace tourney {
namespace {

const StageKind wired_kind{"matches", "Play-off", "Matches that are wired by hand", {}, nullptr};

}  // namespace

WiredRules::WiredRules(std::vector<WiredMatch> given_matches,
                       std::vector<std::uint32_t> given_order,
                       std::vector<std::uint32_t> given_band_ends)
    : matches(std::move(given_matches)),
      order(std::move(given_order)),
      band_ends(std::move(given_band_ends)) {
    kind = &wired_kind;
    names_matches = true;
    frame = {Shape::list};
    for (const WiredMatch& match : matches) {
        if (std::ranges::count(match_rules, match.rule) == 0) {
            match_rules.push_back(match.rule);
        }
    }
}

std::unique_ptr<Stage> WiredRules::make_stage(std::uint32_t /*field*/) const {
    return std::make_unique<WiredStage>(*this);
}

void WiredStage::begin() {
    if (members().size() != rules_->order.size()) {
        throw BadInput("these matches need an entrant in every place");
    }
    matches_left_ = rules_->matches.size();
    holders_.assign(members().begin(), members().end());
    holders_.resize(members().size() + (2 * matches_left_), nobody);
    is_announced_.assign(matches_left_, false);
}

bool WiredStage::can_be_played(MatchId match) const {
    const auto [left, right] = rules_->matches[match].sides;
    return holders_[left] != nobody && holders_[right] != nobody &&
           holders_[winner_slot(match)] == nobody;
}

MatchId WiredStage::find_match(Entrant one, Entrant other) const {
    for (MatchId match = 0; match < rules_->matches.size(); ++match) {
        const auto [left, right] = rules_->matches[match].sides;
        if (can_be_played(match) &&
            std::minmax(holders_[left], holders_[right]) == std::minmax(one, other)) {
            return match;
        }
    }
    return no_match;
}

Receipt WiredStage::take(const Result& result) {
    MatchId match = result.match;
    if (match == no_match) {
        if (result.second == bye) {
            return Receipt::refused("these matches have no bye for {0}");
        }
        match = find_match(result.first, result.second);
        if (match == no_match) {
            return Receipt::not_yet("{0} and {1} have not both reached a match against each other: "
                                    "check the seeds, and the results that lead to it");
        }
        if (result.is_decided() && result.outcome.winner == Winner::tie) {
            return Receipt::refused(needs_a_winner);
        }
    }
    if (result.kind == Result::Kind::fixture) {
        if (is_announced_[match] && result.match == no_match) {
            return Receipt::not_yet("the match of {0} and {1} has been made already");
        }
        is_announced_[match] = true;
        note_start(match, result, true);
        return {match};
    }
    const bool first_wins = result.outcome.winner == Winner::first;
    holders_[winner_slot(match)] = first_wins ? result.first : result.second;
    holders_[winner_slot(match) + 1] = first_wins ? result.second : result.first;
    --matches_left_;
    return {match};
}

std::span<const Fixture> WiredStage::next_round(Random& /*lots*/) {
    fixtures_.clear();
    const std::vector<WiredRules::WiredMatch>& all = rules_->matches;
    for (MatchId match = 0; match < all.size(); ++match) {
        if (!fixtures_.empty() && all[match].round != all[fixtures_[0].id].round) {
            break;
        }
        if (can_be_played(match)) {
            fixtures_.push_back(fixture(match));
        }
    }
    return fixtures_;
}

void WiredStage::rank(Random& /*lots*/, Finish& finish) {
    finish.order.resize(members().size());
    std::ranges::transform(rules_->order, finish.order.begin(),
                           [&](std::uint32_t slot) { return holders_[slot]; });
}

Fixture WiredStage::fixture(MatchId match) const {
    const WiredRules::WiredMatch& wired = rules_->matches[match];
    return seeded_fixture(holders_[wired.sides[0]], holders_[wired.sides[1]], wired.rule, match);
}

Side WiredStage::side_of(std::uint32_t slot) const {
    if (slot < members().size()) {
        return {holders_[slot]};
    }
    const auto after = static_cast<MatchId>(slot - members().size());
    return {holders_[slot], after / 2, after % 2 == 1};
}

std::vector<ListedMatch> WiredStage::matches() const {
    using enum ListedMatch::State;
    std::vector<ListedMatch> listed;
    for (MatchId id = 0; id < rules_->matches.size(); ++id) {
        const WiredRules::WiredMatch& wired = rules_->matches[id];
        ListedMatch match{
            id, wired.round, {side_of(wired.sides[0]), side_of(wired.sides[1])}, wired.rule};
        match.start = start_of(id);
        match.winner = holders_[winner_slot(id)];
        if (match.winner != nobody) {
            match.state = decided;
        } else if (can_be_played(id)) {
            match.state = is_announced_[id] ? announced : ready;
        }
        listed.push_back(match);
    }
    return listed;
}

std::vector<Side> WiredStage::finishers() const {
    std::vector<Side> places(rules_->order.size());
    std::ranges::transform(rules_->order, places.begin(),
                           [&](std::uint32_t slot) { return side_of(slot); });
    return places;
}

}  // namespace tourney
