#include "rules/stages/swiss/swiss.hpp"

#include <fmt/core.h>

#include <numeric>

namespace tourney {

using ResultKind = Result::Kind;

Swiss::Swiss(const SwissRules& rules, std::uint32_t field)
    : CopyableStage(*rules.table, 1, field),
      rules_(&rules),
      units_(rules.table->points),
      players_(field),
      history_(field, rules.paired.count(field)) {
    const std::int32_t unit = std::gcd(units_[0], std::gcd(units_[1], units_[2]));
    for (std::int32_t& award : units_) {
        award /= unit;
    }
}

void Swiss::begin() {
    for (const Entrant earlier : book()->members()) {
        players_[earlier] = {};
    }
    open_book([&](std::uint32_t size) { return rules_->paired.count(size); });
    active_.assign(members().begin(), members().end());
    for (std::uint32_t position = 0; position < active_.size(); ++position) {
        players_[active_[position]] = {.position = position, .active = true};
        history_.forget(active_[position]);
    }
    rounds_ = rules_->paired.count(static_cast<std::uint32_t>(active_.size()));
    history_.rounds = 0;
    withdrawn_.clear();
    boards_.clear();
    requested_.clear();
    booked_.clear();
    round_begin_ = first_waiting_ = waiting_ = rematches_ = 0;
    has_given_ = false;
}

void Swiss::withdraw(Entrant entrant) {
    if (rules_->lets_leave() && std::erase(active_, entrant) > 0) {
        players_[entrant].active = false;
        withdrawn_.push_back(entrant);
    }
}

/// An entrant's match or bye in the open round, or null.
const Swiss::Board* Swiss::seat_of(Entrant entrant) const {
    const MatchId board = players_[entrant].board;
    return board != no_match && board >= round_begin_ ? &boards_[board] : nullptr;
}

/// Whether the entrant would leave the Swiss after `to_come` more wins, or as many more losses.
bool Swiss::has_left(Entrant entrant, std::uint32_t to_come) const {
    return static_cast<std::uint32_t>(book()->wins(entrant)) + to_come >= rules_->paired.wins ||
           static_cast<std::uint32_t>(book()->losses(entrant)) + to_come >= rules_->paired.losses;
}

std::optional<Refusal> Swiss::misfit(const Result& result) const {
    const std::uint32_t round = rounds_closed() + 1;
    if (result.round > round) {
        return Refusal{fmt::format("{{0}} and {{1}} meet in round {}, but round {} lacks results",
                                   result.round, round),
                       true};
    }
    for (const auto& [entrant, mark] : {std::pair(result.first, "{0}"), {result.second, "{1}"}}) {
        if (entrant == bye) {
            continue;
        }
        if (!players_[entrant].active || round > rules_->paired.most) {
            return Refusal{fmt::format("{} is not in the Swiss in round {}", mark, round), true};
        }
        if (seat_of(entrant) != nullptr || (result.round != 0 && result.round < round)) {
            return Refusal{fmt::format("{} already has a match in round {}", mark,
                                       result.round != 0 ? result.round : round),
                           result.round == 0};
        }
    }
    return std::nullopt;
}

/// Adds a board to the open round. A match is then a fixture, until it is settled.
MatchId Swiss::seat(Entrant left, Entrant right, Opener opener, ResultKind kind) {
    const auto id = static_cast<MatchId>(boards_.size());
    const bool decider = by_record() && right != bye && (has_left(left, 1) || has_left(right, 1));
    boards_.push_back({{left, right, rules_->rule_for(decider, opener != Opener::right), id},
                       static_cast<std::uint8_t>(rounds_closed()),
                       opener,
                       kind,
                       Winner::first,
                       {kind == ResultKind::pairing_bye ? table_rules().pairing_bye() : 0, 0}});
    players_[left].board = id;
    if (right != bye) {
        players_[right].board = id;
        ++waiting_;
    } else if (kind == ResultKind::pairing_bye) {
        book_to_write().add(
            {left, rounds_closed(), Scorebook::Reason::pairing_bye, boards_.back().points[0]});
    }
    return id;
}

void Swiss::settle(MatchId match, const Result& result) {
    Board& board = boards_[match];
    if (result.kind == ResultKind::fixture) {
        note_start(match, result, false);
        board.fixture.start = start_of(match);
        return;
    }
    board.kind = result.kind;
    board.winner =
        board.fixture.left == result.first ? result.outcome.winner : turned(result.outcome).winner;
    const bool is_turned = board.fixture.left != result.first;
    if (result.kind == ResultKind::played) {
        const std::array points = book()->points_for(result);
        board.points = {points[is_turned ? 1 : 0], points[is_turned ? 0 : 1]};
        if (result.match != no_match && board.opener == Opener::right) {
            book_to_write().add(turned(result), board.round + 1U);
        } else {
            book_to_write().add(result, board.round + 1U);
        }
    } else {
        board.points.fill(table_rules().forfeit_loss());
        if (result.kind == ResultKind::forfeit) {
            board.points[board.winner == Winner::first ? 0 : 1] = table_rules().points[0];
        }
        book_to_write().add_forfeit(result, board.round);
        if (match < round_begin_) {
            count_sides_again(result.first);
            count_sides_again(result.second);
        }
    }
    if (--waiting_ == 0 && match < round_begin_) {
        retire();
    }
}

/// A board that was open when its round was closed has been counted as a game.
void Swiss::count_sides_again(Entrant entrant) {
    history_.leans[entrant] = 0;
    for (const Board& board : std::span(boards_).first(round_begin_)) {
        const bool is_left = board.fixture.left == entrant;
        if ((is_left || board.fixture.right == entrant) && board.fixture.right != bye &&
            board.is_game() && board.opener != Opener::by_lot) {
            history_.note_side(entrant, is_left == (board.opener == Opener::left) ? 1 : -1);
        }
    }
}

void Swiss::seat_request(const Scorebook::Unplayed& request) {
    const MatchId match = seat(request.entrant, bye, Opener::by_lot, ResultKind::requested_bye);
    boards_[match].points[0] = request.points;
    requested_.push_back(request);
}

/// Notes a bye that is requested for a later round. The bye gets its id when that round opens.
Receipt Swiss::book_ahead(const Result& request) {
    const auto is_same = [&](const Scorebook::Unplayed& other) {
        return other.entrant == request.first && other.round + 1 == request.round;
    };
    if (!players_[request.first].active || request.round > rules_->paired.most || by_record()) {
        return Receipt::refused(
            fmt::format("{{0}} is not in the Swiss in round {}", request.round));
    }
    if (std::ranges::any_of(booked_, is_same)) {
        return Receipt::refused(fmt::format("{{0}} already has a bye in round {}", request.round));
    }
    booked_.push_back(book()->requested_bye(request.first, request.round - 1, request.points));
    return {};
}

Receipt Swiss::take(const Result& result) {
    if (result.match != no_match) {
        settle(result.match, result);
        return {result.match};
    }
    if (result.kind == ResultKind::played && result.outcome.winner == Winner::tie &&
        rules_->needs_winner && (!result.no_result || rules_->rounds->by_record())) {
        return Receipt::refused("{0} and {1} are level, but a match in this Swiss needs a winner");
    }
    if (result.kind == ResultKind::requested_bye &&
        (result.points < 0 || result.points > table_rules().points[0])) {
        return Receipt::refused("the bye of {0} must score from nothing to as much as a win");
    }
    if (result.kind == ResultKind::requested_bye && result.round > rounds_closed() + 1) {
        return book_ahead(result);
    }
    MatchId match = players_[result.first].board;
    const bool was_announced = result.is_decided() && match != no_match &&
                               boards_[match].kind == ResultKind::fixture &&
                               players_[result.second].board == match &&
                               (result.round == 0 || result.round == boards_[match].round + 1U);
    if (!was_announced) {
        if (std::optional refusal = misfit(result)) {
            return {no_match, std::move(refusal)};
        }
        if (result.kind == ResultKind::requested_bye) {
            seat_request(book()->requested_bye(result.first, rounds_closed(), result.points));
            return {players_[result.first].board};
        }
        match =
            seat(result.first, result.second, result.first_at_home ? Opener::left : Opener::by_lot,
                 result.second == bye ? result.kind : ResultKind::fixture);
        has_given_ = true;
        rounds_ = std::max(rounds_, rounds_closed() + 1);
    }
    if (result.second != bye) {
        settle(match, result);
    }
    return {match};
}

void Swiss::note_absences() {
    for (const std::vector<Entrant>* entrants : {&active_, &withdrawn_}) {
        for (const Entrant entrant : *entrants) {
            if (seat_of(entrant) == nullptr) {
                book_to_write().add({entrant, rounds_closed(), Scorebook::Reason::absence, 0});
            }
        }
    }
}

void Swiss::close_round() {
    history_.meetings.make_room(rounds_closed() + 1);
    std::size_t seated = 0;
    for (const Board& board : std::span(boards_).subspan(round_begin_)) {
        const Entrant left = board.fixture.left;
        const Entrant right = board.fixture.right;
        seated += right == bye ? 1 : 2;
        if (right == bye) {
            history_.byes[left] += board.kind == ResultKind::pairing_bye ? 1 : 0;
            continue;
        }
        history_.meetings.add(left, right);
        if (board.is_game() && board.opener != Opener::by_lot) {
            const std::int32_t side = board.opener == Opener::left ? 1 : -1;
            history_.note_side(left, side);
            history_.note_side(right, -side);
        }
    }
    if (seated < active_.size() + withdrawn_.size()) {
        note_absences();
    }
    for (const Scorebook::Unplayed& requested : requested_) {
        book_to_write().add(requested);
    }
    requested_.clear();
    round_begin_ = static_cast<MatchId>(boards_.size());
    has_given_ = false;
    book_to_write().end_round();
    rounds_ = std::max(rounds_, ++history_.rounds);
    retire();
    std::erase_if(booked_, [&](const Scorebook::Unplayed& request) {
        if (request.round == rounds_closed() && players_[request.entrant].active) {
            seat_request(request);
        }
        return request.round == rounds_closed();
    });
}

void Swiss::retire() {
    if (by_record()) {
        std::erase_if(active_, [&](Entrant entrant) {
            players_[entrant].active = !has_left(entrant, 0);
            return !players_[entrant].active;
        });
    }
}

void Swiss::pair_and_close(Random& lots) {
    pair(lots);
    const Boards& boards = memory_.boards;
    for (std::size_t board = 0; board < boards.left_opens.size(); ++board) {
        seat(boards.seats[2 * board], boards.seats[(2 * board) + 1],
             boards.left_opens[board] != 0 ? Opener::left : Opener::right, ResultKind::fixture);
    }
    if (boards.resting != nobody) {
        seat(boards.resting, bye, Opener::by_lot, ResultKind::pairing_bye);
    }
    rematches_ += boards.rematches;
    close_round();
}

std::span<const Fixture> Swiss::next_round(Random& lots) {
    const auto is_waiting = [&](MatchId match) {
        return boards_[match].kind == ResultKind::fixture;
    };
    fixtures_.clear();
    while (!is_over() && fixtures_.empty()) {
        while (first_waiting_ < round_begin_ && !is_waiting(first_waiting_)) {
            ++first_waiting_;
        }
        if (first_waiting_ == round_begin_) {
            pair_and_close(lots);
        }
        for (MatchId match = first_waiting_; match < round_begin_; ++match) {
            if (is_waiting(match)) {
                fixtures_.push_back(boards_[match].fixture);
            }
        }
    }
    return fixtures_;
}

void Swiss::refine_by_merit(TableOrder& order) const {
    if (by_record()) {
        order.refine([&](Entrant entrant) { return book()->wins(entrant); });
        order.refine([&](Entrant entrant) { return -book()->losses(entrant); });
    } else {
        TableStage::refine_by_merit(order);
    }
}

std::string Swiss::merit_name(Entrant ahead, Entrant behind) const {
    if (!by_record()) {
        return "points";
    }
    return book()->line(ahead).results != book()->line(behind).results ? "record" : "pairing order";
}

void Swiss::refine_by_custom(TableOrder& order) const {
    if (rules_->ranks_as_it_pairs) {
        order.refine([&](Entrant entrant) {
            std::int32_t lead = 0;
            for (const Entrant opponent : history_.meetings.opponents(entrant)) {
                lead += book()->wins(opponent) - book()->losses(opponent);
            }
            return lead;
        });
        order.refine(
            [&](Entrant entrant) { return -static_cast<double>(players_[entrant].position); });
    }
}

/// The open round counts in full, whatever it has been given so far.
std::vector<std::uint32_t> Swiss::matches_to_come() const {
    if (by_record()) {
        return {};
    }
    std::vector<std::uint32_t> counts(players_.size(), rounds_ - rounds_closed());
    for (const Board& board : std::span(boards_).first(round_begin_)) {
        if (board.kind == ResultKind::fixture) {
            ++counts[board.fixture.left];
            ++counts[board.fixture.right];
        }
    }
    return counts;
}

std::vector<Entrant> Swiss::unpaired() const {
    std::vector<Entrant> free;
    std::ranges::copy_if(active_, std::back_inserter(free),
                         [&](Entrant entrant) { return seat_of(entrant) == nullptr; });
    return free;
}

std::vector<ListedMatch> Swiss::matches() const {
    std::vector<ListedMatch> listed;
    for (const auto& [pairing, round, opener, kind, winner, points] : boards_) {
        ListedMatch match{pairing.id,
                          round + 1U,
                          {{{pairing.left}, {pairing.right}}},
                          pairing.rule,
                          kind == ResultKind::fixture ? ListedMatch::State::announced
                                                      : ListedMatch::State::decided};
        match.start = pairing.start;
        const bool has_winner = kind == ResultKind::played || kind == ResultKind::forfeit ||
                                kind == ResultKind::pairing_bye;
        if (has_winner && winner != Winner::tie) {
            match.winner = winner == Winner::first ? pairing.left : pairing.right;
        }
        listed.push_back(match);
    }
    return listed;
}

/// It pairs the open round on the results so far, even if the rules have no more rounds.
Upcoming Swiss::upcoming(Random lots) const {
    Swiss copy = *this;
    Random first_lots = lots;
    copy.pair_and_close(first_lots);
    Upcoming next{{}, copy.memory_.boards.resting, copy.memory_.boards.rematches};
    next.is_legal = copy.memory_.boards.is_legal;
    for (const Board& board : std::span(copy.boards_).subspan(boards_.size())) {
        if (board.fixture.right != bye) {
            next.matches.push_back(board.fixture);
        }
    }
    if (next.is_legal && next.rematches > 0 && next.resting != nobody) {
        copy = *this;
        std::ranges::fill(copy.history_.byes, 0U);
        copy.pair(lots);
        next.second_bye_spares_rematch = copy.memory_.boards.rematches == 0;
    }
    return next;
}

/// A requested bye rests on no result.
std::vector<MatchId> Swiss::resting_on(MatchId match) const {
    const std::uint32_t next = boards_[match].round + 1U;
    std::vector<MatchId> later;
    for (const Board& board : boards_) {
        if (board.round >= next && board.kind != ResultKind::requested_bye) {
            later.push_back(board.fixture.id);
        }
    }
    return later;
}

std::string Swiss::match_name(MatchId match) const {
    return "Round " + std::to_string(boards_[match].round + 1);
}

std::vector<StandingsLine> Swiss::standings(const StandingsQuery& query, Random lots) const {
    std::vector<StandingsLine> lines = TableStage::standings(query, lots);
    if (!query.for_pairing) {
        return lines;
    }
    Swiss copy = *this;
    copy.order(members(), false);
    std::vector<std::uint32_t> place(players_.size());
    for (std::uint32_t index = 0; index < lines.size(); ++index) {
        place[copy.memory_.order[index]] = index;
    }
    std::ranges::sort(lines, {}, [&](const StandingsLine& line) { return place[line.entrant]; });
    const auto level = [&](std::size_t index) {
        return std::pair(lines[index].points, book()->losses(lines[index].entrant));
    };
    for (std::uint32_t index = 0; index < lines.size(); ++index) {
        const bool shares = index > 0 && level(index) == level(index - 1);
        lines[index].rank = shares ? lines[index - 1].rank : index + 1;
        lines[index].parted_by.clear();
    }
    return lines;
}

}  // namespace tourney
