/// One lane of a table's kernel, as the tie-breaks read it. book-inl.hpp describes the rows.
#pragma once

#include "rules/tiebreaks/judge.hpp"
#include "simulation/kernels/tables/game_masks.hpp"

namespace tourney {

/// A game's record, from its left side's view. It is 0 for a tie.
inline constexpr std::int32_t a_win = 1;
inline constexpr std::int32_t a_loss = 1 << 16;

/// Beside a Winner, a result in a round that is paired in lanes may be one of these.
inline constexpr std::int32_t had_no_match = 3;
inline constexpr std::int32_t had_the_bye = 4;

/// The rows of BookLanes, for code that is the same on every vector target.
struct BookRows {
    std::size_t width;
    const std::int32_t *points, *wins, *losses, *played, *scored, *conceded;
    const std::int32_t *records, *goals;
    const std::int32_t *opponents, *results, *round_goals, *round_openers;
    const std::int32_t *details, *round_details;
};

/// An entrant's id is its position in the draw.
class LaneRecord {
public:
    /// A meeting that has the same sides in every lane.
    struct Link {
        std::uint32_t opponent;
        std::uint32_t game;   // its row in the book
        std::uint32_t known;  // its index among the known meetings, or `nobody`
        std::uint32_t repeats;
        bool is_left;
        Ground ground;
    };

    LaneRecord(const TablePlan& plan, const BookRows& book, std::uint32_t field);

    void connect(const StageRows& rows) { rows_ = &rows; }
    /// Call this when the plan's fixtures have other sides.
    void forget_fixtures() { begins_.clear(); }

    /// Makes the links, unless they are up to date.
    void link() {
        if (begins_.empty()) {
            link_meetings();
        }
    }

    /// In the order of the opponents.
    [[nodiscard]] std::span<const Link> links(std::uint32_t id) const {
        return {links_.data() + begins_[id * row_], links_.data() + begins_[(id + 1) * row_]};
    }
    [[nodiscard]] std::span<const Link> links(std::uint32_t id, std::uint32_t opponent) const {
        const std::uint32_t* const begin = &begins_[(id * row_) + opponent];
        return {links_.data() + begin[0], links_.data() + begin[1]};
    }

    /// Rows by entrant, with its id.
    [[nodiscard]] const std::int32_t* positions() const { return rows_->positions(field_)[0]; }
    [[nodiscard]] const TablePlan& plan() const { return *plan_; }
    [[nodiscard]] const BookRows& book() const { return book_; }

    void read_lane(std::size_t lane) {
        link();
        lane_ = lane;
        positions_ = positions();
    }

    [[nodiscard]] std::size_t ids() const { return plan_->size; }
    [[nodiscard]] std::uint32_t id_of(Entrant entrant) const {
        return static_cast<std::uint32_t>(at(positions_, entrant));
    }
    [[nodiscard]] Entrant entrant_of(std::uint32_t id) const {
        return rows_->members.at(id, lane_);
    }

    [[nodiscard]] const Scale& scale() const { return scale_; }
    [[nodiscard]] std::uint32_t rounds() const { return plan_->book.value().rounds(); }
    [[nodiscard]] std::uint32_t seed(std::uint32_t id) const { return rows_->seeds.at(id, lane_); }
    [[nodiscard]] std::uint32_t group_of(std::uint32_t id) const {
        return static_cast<std::uint32_t>(std::ranges::upper_bound(plan_->group_ends, id) -
                                          plan_->group_ends.begin());
    }

    [[nodiscard]] Scorebook::Line line(std::uint32_t id) const {
        const std::int32_t wins = at(book_.wins, id);
        const std::int32_t losses = at(book_.losses, id);
        return {.results = {wins, at(book_.played, id) - wins - losses, losses},
                .points = at(book_.points, id) * plan_->unit,
                .goals = {static_cast<double>(at(book_.scored, id)),
                          static_cast<double>(at(book_.conceded, id))}};
    }

    [[nodiscard]] double adjusted_points(std::uint32_t id) const {
        return 1.0 * (at(book_.points, id) + plan_->lines[id].credit) * plan_->unit;
    }

    template <class Test> [[nodiscard]] bool any_member(const Test& test) const {
        for (std::uint32_t id = 0; id < plan_->size; ++id) {
            if (test(entrant_of(id))) {
                return true;
            }
        }
        return false;
    }

    template <class Visit> void for_each_meeting(std::uint32_t id, const Visit& visit) const {
        visit_links(links(id), visit);
        visit_rounds(id, [](std::uint32_t /*opponent*/) { return true; }, visit);
    }

    template <class Test, class Visit>
    void for_each_against(std::uint32_t id, const Test& counts, const Visit& visit) const {
        for (const Link& link : links(id)) {
            if (link.opponent != nobody && counts(link.opponent)) {
                visit_links({&link, 1}, visit);
            }
        }
        visit_rounds(
            id, [&](std::uint32_t other) { return other != nobody && counts(other); }, visit);
    }

    template <class Test, class Visit>
    void for_each_among(std::uint32_t id, std::span<const std::uint32_t> all, const Test& counts,
                        const Visit& visit) const {
        for (const std::uint32_t other : all) {
            visit_links(links(id, other), visit);
        }
        visit_rounds(
            id, [&](std::uint32_t other) { return other != nobody && counts(other); }, visit);
    }

    std::optional<GameMasks> masks;  // where some step is handed over, and they suit the table

private:
    [[nodiscard]] std::int32_t at(const std::int32_t* rows, std::size_t row) const {
        return rows[(row * book_.width) + lane_];
    }

    /// `goals` has the entrant's own in the low half.
    [[nodiscard]] Meeting game(std::uint32_t opponent, std::uint32_t ending, std::uint32_t goals,
                               std::int32_t detail) const {
        Meeting meeting{.opponent = opponent,
                        .ending = static_cast<Meeting::Ending>(ending),
                        .points = scale_.points[ending],
                        .their_points = scale_.points[Meeting::loss - ending]};
        if (has_goals_) {
            meeting.score = goals & 0xFFFFU;
            meeting.their_score = goals >> 16U;
        }
        if (plan_->counts_games) {
            meeting.drawn_games = static_cast<std::uint8_t>(detail);
        } else {
            meeting.decided = static_cast<Decided>(detail);
        }
        if (const std::optional<MatchPoints>& points = plan_->match_points) {
            const auto [own, theirs] = points->of(ending, goals, goals >> 16U, meeting.decided);
            meeting.points = own * plan_->unit;
            meeting.their_points = theirs * plan_->unit;
        }
        return meeting;
    }

    template <class Visit> void visit_links(std::span<const Link> some, const Visit& visit) const {
        for (const Link& link : some) {
            if (link.known != nobody) {
                visit(known_[link.known]);
                continue;
            }
            const auto as_own = [&](const std::int32_t* rows) {
                return std::rotl(static_cast<std::uint32_t>(at(rows, link.game)),
                                 link.is_left ? 0 : 16);
            };
            const std::uint32_t record = as_own(book_.records);
            Meeting meeting = game(link.opponent, 1 - (record & 1U) + (record >> 16U),
                                   has_goals_ ? as_own(book_.goals) : 0,
                                   plan_->keeps_details ? at(book_.details, link.game) : 0);
            meeting.ground = link.ground;
            meeting.repeats = link.repeats;
            visit(meeting);
        }
    }

    template <class Test, class Visit>
    void visit_rounds(std::uint32_t id, const Test& counts, const Visit& visit) const {
        for (std::uint32_t round = 0; round < later_rounds_; ++round) {
            const std::size_t cell = (std::size_t{round} * plan_->size) + id;
            const std::int32_t result = at(book_.results, cell);
            const std::uint32_t opponent =
                result == had_the_bye ? nobody
                                      : static_cast<std::uint32_t>(at(book_.opponents, cell));
            if (result != had_no_match && counts(opponent)) {
                visit(in_round(round, cell, opponent));
            }
        }
    }

    [[nodiscard]] Meeting in_round(std::uint32_t round, std::size_t cell,
                                   std::uint32_t opponent) const;
    void link_meetings();

    const TablePlan* plan_;
    BookRows book_;
    std::uint32_t field_;
    Scale scale_;
    bool has_goals_;
    std::uint32_t later_rounds_;
    std::size_t row_;  // one cell for each opponent, and one for none
    const StageRows* rows_ = nullptr;
    std::size_t lane_ = 0;
    const std::int32_t* positions_ = nullptr;
    std::vector<Meeting> known_;
    std::vector<Link> links_;
    std::vector<std::uint32_t> begins_;  // by id and opponent: where their links begin
};

extern template class RecordJudge<LaneRecord>;
using LaneJudge = RecordJudge<LaneRecord>;

}  // namespace tourney
