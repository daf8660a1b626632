/// The ways in which a Swiss is told of rounds that were paired outside.
#include "formats/swiss.hpp"

#include <fmt/core.h>

namespace tourney {

std::optional<Refusal> Swiss::misfit(const Result& result) const {
    const std::uint32_t round = book().rounds() + 1;
    if (is_over() || result.round > rounds_) {
        return Refusal{
            fmt::format("the Swiss ends with round {}, and has no room for {{0}} and {{1}}",
                        rounds_),
            true};
    }
    if (result.round > round) {
        return Refusal{fmt::format("{{0}} and {{1}} meet in round {}, but round {} lacks results",
                                   result.round, round),
                       true};
    }
    for (const auto& [entrant, mark] : {std::pair(result.first, "{0}"), {result.second, "{1}"}}) {
        if (entrant == bye) {
            const bool has_room = active_.size() % 2 == 1 && reported_bye_ == nobody;
            return has_room ? std::nullopt
                            : std::optional(Refusal{
                                  fmt::format("round {} has no bye left for {{0}}", round)});
        }
        if (!players_[entrant].active) {
            return Refusal{fmt::format("{} is not in the Swiss in round {}", mark, round), true};
        }
        if (result.round != 0 &&
            (result.round < round || players_[entrant].reported_against != nobody)) {
            return Refusal{fmt::format("{} already has a result in round {}", mark, result.round)};
        }
        if (players_[entrant].reported_against != nobody) {
            return Refusal{
                fmt::format("{} plays again while round {} still lacks results", mark, round)};
        }
    }
    if (result.outcome.winner == Winner::tie && rules_.terms(Opener::left, false).decisive) {
        return Refusal{"{0} and {1} are level, but a match in this Swiss needs a winner"};
    }
    return std::nullopt;
}

std::optional<Refusal> Swiss::accept(const Result& result, Random& /*lots*/) {
    if (result.second == bye && result.first == unconfirmed_bye_ &&
        result.round <= book().rounds()) {
        unconfirmed_bye_ = nobody;
        return std::nullopt;
    }
    if (std::optional refusal = misfit(result)) {
        return refusal;
    }
    players_[result.first].reported_against = result.second;
    if (result.second == bye) {
        reported_bye_ = result.first;
    } else {
        players_[result.second].reported_against = result.first;
        (result.is_decided() ? reported_ : announced_).push_back(result);
    }
    // A round is complete when at most one is left over, who has had the bye.
    while (!is_over() && reported_.size() == active_.size() / 2) {
        const auto rest = std::ranges::find(
            active_, nobody, [&](Entrant entrant) { return players_[entrant].reported_against; });
        unconfirmed_bye_ = rest != active_.end() ? *rest : nobody;
        resting_ = reported_bye_ != nobody ? reported_bye_ : unconfirmed_bye_;
        end_round();
    }
    return std::nullopt;
}

void Swiss::take_seat(Entrant entrant) {
    players_[entrant].seated = true;
    seated_.push_back(entrant);
}

void Swiss::seat(const Result& match) {
    take_seat(match.first);
    take_seat(match.second);
    note_meeting(match.first, match.second, match.first_at_home ? Opener::left : Opener::by_lot);
    if (match.is_decided()) {
        book_to_write().add(match.first, match.second, match.outcome);
    } else {
        const bool decider = is_decider(match.first, match.second);
        pending_.push_back({match.first, match.second, rules_.terms(Opener::left, decider)});
    }
}

void Swiss::seat(const Scorebook::Unplayed& unplayed) {
    take_seat(unplayed.entrant);
    if (unplayed.reason == Scorebook::Reason::requested_bye) {
        requested_.push_back(unplayed);
        return;
    }
    book_to_write().add(unplayed);
    if (unplayed.reason == Scorebook::Reason::pairing_bye) {
        ++players_[unplayed.entrant].byes;
    }
    if (unplayed.opponent != nobody) {
        meetings_.note(unplayed.entrant, unplayed.opponent);
    }
}

void Swiss::close_round() {
    for (const Entrant entrant : active_) {
        if (!is_seated(entrant)) {
            book_to_write().add({entrant, book().rounds(), Scorebook::Reason::absence, 0});
        }
    }
    resting_ = nobody;
    end_round();
}

std::span<const Fixture> Swiss::propose(Random& lots) {
    order_active(lots);
    pair_with_bye();
    list_fixtures();
    return fixtures_;
}

std::span<const Entrant> Swiss::pairing_order() {
    order(book().members());
    return order_;
}

}  // namespace tourney
