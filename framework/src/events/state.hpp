#pragma once

#include "events/names.hpp"
#include "events/rules.hpp"
#include "rules/machine/history.hpp"

#include <functional>

namespace tourney::events {

/// An event's facts, with the one machine that has taken them. The facts change only through its
/// members, which keep the machine in step. After one of them has thrown, the state is of no use.
class EventState {
public:
    /// Throws BadInput unless the facts are sound and fit the format.
    explicit EventState(Event event);

    [[nodiscard]] const Event& event() const { return event_; }
    [[nodiscard]] const Names& names() const { return names_; }
    [[nodiscard]] bool is_drawn() const { return machine_.has_value(); }
    [[nodiscard]] bool is_chess() const { return is_chess_; }
    [[nodiscard]] bool has_goals() const { return has_goals_; }

    // Changing the facts

    /// Adds a match or a bye that has its stage and round. In a Swiss, that must be the round to be
    /// paired next. Throws BadInput if the stage has no place for it.
    const Match& add(Match match);

    /// Replaces an open match with a copy that has a further game or its result.
    const Match& update(Match match);

    void begin_stage(std::uint32_t stage, StageDraw draw);
    void close_round(std::uint32_t stage);
    void withdraw(Id player);

    /// Gives every match the label that `pair` would have given it.
    void label_matches();

    enum class Misfits : std::uint8_t { refuse, drop };

    /// Makes any other change, and then gives the facts to a new machine. Returns the matches that
    /// it has dropped because they no longer fit.
    std::vector<Match> rewrite(const std::function<void(Event&)>& edit,
                               Misfits misfits = Misfits::refuse);

    // The rules

    /// The competition for the field. Throws BadInput if the field cannot play it yet.
    [[nodiscard]] const CompetitionPointer& competition() const;

    /// The rules of each stage. Until the field can play them, only those with matches are known.
    [[nodiscard]] std::span<const std::shared_ptr<const StageRules>> all_rules() const {
        return rules_;
    }
    [[nodiscard]] const StageRules& rules(std::size_t stage) const { return *rules_[stage]; }

    /// Such as "stage 2", or "play-offs, East".
    [[nodiscard]] std::string stage_title(std::uint32_t stage) const;

    /// The competition's name for a group of a stage, or else its letter.
    [[nodiscard]] std::string group_title(std::uint32_t stage, std::size_t group) const;

    // The machine, which needs the draw. Its entrants are the field, in the order of their ids.

    [[nodiscard]] const Machine& machine() const { return machine_.value(); }
    [[nodiscard]] const Stage& stage(std::size_t index) const { return machine().stage(index); }

    [[nodiscard]] std::span<const Id> ids() const { return ids_; }
    [[nodiscard]] Id id(Entrant entrant) const { return entrant == bye ? no_one : ids_[entrant]; }
    [[nodiscard]] std::vector<Id> ids_of(std::span<const Entrant> entrants) const;

    /// `nobody` for a player who is not in the field.
    [[nodiscard]] Entrant entrant(Id player) const;

    /// The result with entrants in place of players' ids.
    [[nodiscard]] Result for_machine(Result result) const;

    /// A draw as the event stores it.
    [[nodiscard]] StageDraw draw_of(const Placing& placing) const;

    /// The event's lots, which are the same whenever they are asked for.
    [[nodiscard]] Lots lots() const;

    // Stages

    /// Whether a stage has been drawn that had to wait for this one.
    [[nodiscard]] bool has_ended(std::uint32_t stage) const { return stages_[stage].has_ended; }

    /// The stages that have been drawn, have matches, and have not ended.
    [[nodiscard]] std::vector<std::uint32_t> stages_in_play() const;

    /// The latest stage with matches that the player has entered, or else the first.
    [[nodiscard]] std::uint32_t stage_of(Id player) const;

    /// False once withdrawals have left nobody to play against in the stage.
    [[nodiscard]] bool has_two_left(std::uint32_t stage) const;

    /// Whether it can be given more rounds than its rules say, as a last Swiss can.
    [[nodiscard]] bool can_be_extended(std::uint32_t stage) const;

    /// Whether it goes on for as long as it is paired.
    [[nodiscard]] bool is_open_ended(std::uint32_t stage) const;

    /// What to add to a stage's rounds to count them through the whole event. Stages that are
    /// played side by side share their rounds.
    [[nodiscard]] std::uint32_t rounds_before(std::uint32_t stage) const {
        return stages_[stage].rounds_before;
    }
    [[nodiscard]] std::uint32_t round_of(const Match& match) const {
        return rounds_before(match.stage) + match.round;
    }

    // Matches

    /// The player's matches, heats and byes by id, or only the matches against an opponent.
    [[nodiscard]] std::vector<const Match*> matches_of(Id player, Id opponent = nobody) const;

    /// A match as its stage has it, with its sides in the stage's order.
    [[nodiscard]] Fixture fixture(const Match& match) const {
        return stage(match.stage).fixture(match.match);
    }
    [[nodiscard]] const MatchRule& rule_of(const Match& match) const {
        return competition_->match_rules[fixture(match).rule];
    }
    [[nodiscard]] std::string label_of(const Match& match) const;

    /// Who is at home in one game of a match, counted from 0. It is no one on neutral ground, and
    /// nothing where a lot is still to say.
    [[nodiscard]] std::optional<Id> home_in(const Match& match, std::size_t game) const;

    /// Whether the player loses each further match by forfeit.
    [[nodiscard]] bool is_out(Id player) const;

    /// Decides an open match by forfeit if a side is out, and says whether it did.
    bool give_walkover(Match& match) const;

    /// Whether the match has a game or a result that somebody reported, as a walkover has not.
    [[nodiscard]] bool was_reported(const Match& match) const;

    /// Whether the stage would take a further match of these two.
    [[nodiscard]] bool has_room_for(const Match& match) const;

    /// The message of a stage's refusal of this match or heat.
    [[nodiscard]] std::string explain(const Refusal& refusal, const Match& match) const;

    /// An open match of a stage that has ended, which only a correction leaves; or else null.
    [[nodiscard]] const Match* reopened_match() const;

private:
    struct StageProgress {
        std::vector<std::uint32_t> waits_for;
        bool is_last = true;  // no stage waits for it
        bool has_ended = false;
        std::uint32_t last_round = 0;
        std::uint32_t rounds_before = 0;
    };

    void compile();
    std::vector<Id> replay();
    [[nodiscard]] Placing placing_of(const StageDraw& draw) const;
    [[nodiscard]] Result offer_of(const Match& match) const;
    void index_stage(std::uint32_t stage);
    void index_match(const Match& match);
    void count_rounds();

    Event event_;
    Names names_;
    bool is_chess_ = false;
    bool has_goals_ = false;
    std::vector<Id> ids_;
    CompetitionPointer competition_;
    std::string unfit_;  // why the field cannot play the format, where there is no competition
    std::vector<std::shared_ptr<const StageRules>> rules_;
    std::optional<Machine> machine_;
    std::vector<StageProgress> stages_;
    std::vector<std::uint32_t> latest_stages_;  // by entrant
    std::vector<std::vector<Id>> match_ids_;    // by entrant
};

/// The message of a stage's refusal, with the names of the match's sides in it.
std::string explain(const std::string& why, const Result& match, const Names& names);

}  // namespace tourney::events
