#include "events/odds.hpp"

#include "events/draw.hpp"

namespace tourney::events {
namespace {

/// Starts where the event stands, whatever draw it is given, and decides the walkovers itself.
class Resumed final : public Machine {
public:
    explicit Resumed(std::shared_ptr<const Script> script)
        : script_(std::move(script)),
          stages_(script_->format().make_stages()),
          is_out_(script_->ids().size()) {
        for (const Entrant entrant : script_->withdrawn()) {
            is_out_[entrant] = true;
        }
    }

    void start(std::span<const Entrant> /*places*/,
               std::span<const std::uint32_t> /*seeds*/) override {
        script_->perform(*stages_);
        const std::size_t stage = script_->stages() - 1;
        if (std::holds_alternative<RoundRobinRules>(script_->format().stages()[stage])) {
            forfeit_among_withdrawn(stages_->stage(stage));
        }
    }

    std::span<const Fixture> next(Random& lots) override {
        for (;;) {
            const std::span all = stages_->next(lots);
            played_.clear();
            fixtures_.clear();
            outcomes_.resize(all.size());
            for (std::size_t index = 0; index < all.size(); ++index) {
                const Status status = walkover(is_out_[all[index].left], is_out_[all[index].right]);
                outcomes_[index] = {status == Status::second_won_by_forfeit ? Winner::second
                                                                            : Winner::first};
                if (status == Status::open) {
                    played_.push_back(index);
                    fixtures_.push_back(all[index]);
                }
            }
            if (all.empty() || !fixtures_.empty()) {
                return fixtures_;
            }
            stages_->record(outcomes_);
        }
    }

    void record(std::span<const Outcome> outcomes) override {
        for (std::size_t index = 0; index < outcomes.size(); ++index) {
            outcomes_[played_[index]] = outcomes[index];
        }
        stages_->record(outcomes_);
    }

    [[nodiscard]] std::string match_name(std::size_t index) const override {
        return stages_->match_name(played_[index]);
    }

    std::optional<Refusal> accept(const Result& result, Random& lots) override {
        return stages_->accept(result, lots);
    }
    std::span<const Entrant> finish(Random& lots) override { return stages_->finish(lots); }
    [[nodiscard]] Outline outline() const override { return stages_->outline(); }
    [[nodiscard]] std::span<const Scorebook* const> scorebooks() const override {
        return stages_->scorebooks();
    }
    [[nodiscard]] std::vector<Entrant> tree() const override { return stages_->tree(); }
    [[nodiscard]] std::uint32_t rematches() const override { return stages_->rematches(); }

private:
    /// Both lose such a match, which no outcome can say.
    void forfeit_among_withdrawn(Machine& round_robin) const {
        const auto& withdrawn = script_->withdrawn();
        Random unused;
        for (auto one = withdrawn.begin(); one != withdrawn.end(); ++one) {
            for (auto other = withdrawn.begin(); other != one; ++other) {
                const Result forfeit{*one, *other, {Winner::first},          false,
                                     0,    0,      Result::Kind::both_absent};
                while (!round_robin.accept(forfeit, unused)) {
                }
            }
        }
    }

    std::shared_ptr<const Script> script_;
    std::unique_ptr<Stages> stages_;
    std::vector<bool> is_out_;
    std::vector<std::size_t> played_;  // which of the round's matches are in `fixtures_`
    std::vector<Fixture> fixtures_;
    std::vector<Outcome> outcomes_;
};

}  // namespace

Design rest_of(const Event& event, const PluginPointer& container, double unrated,
               std::uint64_t seed, const SearchPath& search) {
    if (!container->can(TOURNEY_READS)) {
        throw BadInput("the container " + container->name() + " reads no table of players");
    }
    Event drawn = event;
    if (drawn.stages.empty()) {
        drawn.stages.push_back(first_draw(event, search));
    }
    const auto script = std::make_shared<const Script>(drawn);
    Contest contest{read_field(container, roster_of(event, script->ids(), unrated)), {}, seed};
    // With nothing to take into account, the odds are over every draw that might be made.
    if (event.stages.empty() && event.matches.empty()) {
        return {std::move(contest), open_plugin(Kind::draw, draw_of(event), search), event.format};
    }
    for (const Match& match : event.matches) {
        if (match.has_result()) {
            contest.results.played.push_back(script->result(match));
        }
    }
    Lineup lineup(contest.field, script->places(0), script->seeds(0));
    return {std::move(contest), script->format(), std::move(lineup),
            [script] { return std::make_unique<Resumed>(script); }};
}

}  // namespace tourney::events
