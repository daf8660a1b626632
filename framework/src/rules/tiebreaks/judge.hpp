/// Working out any measure from a record of matches. Unplayed rounds follow FIDE's C.07, article
/// 16, as in force from March 2026.
#pragma once

#include "rules/match/scorebook.hpp"
#include "rules/tiebreaks/direct_encounter.hpp"
#include "rules/tiebreaks/opponents.hpp"
#include "rules/tiebreaks/tie_breaker.hpp"

namespace tourney {

/// The record gives each entrant an id below `ids()`, and its meetings name opponents by that id.
/// `BookRecord` shows the members that a record must have.
template <class Record> class RecordJudge final : public Judge {
public:
    RecordJudge()
        requires std::default_initializable<Record>
    = default;
    explicit RecordJudge(Record given) : record(std::move(given)) {}

    /// Call this whenever the record has changed.
    void forget() {
        if (marks_.size() < record.ids()) {
            marks_.resize(record.ids());
        }
        remembered_ = nullptr;
        has_unrated_.reset();
    }

    void measure(const TieBreak& step, std::span<const Entrant> level,
                 std::span<const Entrant> mini_table, double* values) override {
        const Measure& measure = step.measure;
        step_ = &step;
        ids_.clear();
        for (const Entrant entrant : level) {
            ids_.push_back(record.id_of(entrant));
        }
        mark_opponents(measure.scope.against, mini_table);
        if (is_void(step)) {
            std::fill_n(values, level.size(), 0.0);
            return;
        }
        if (measure.kind == Measure::Kind::direct_encounter) {
            encounters_.rank(record, ids_, values);
        } else {
            std::ranges::transform(ids_, values, [&](Id id) { return value_of(measure, id); });
        }
        for (std::size_t index = 0; measure.less_is_better && index < level.size(); ++index) {
            values[index] = -values[index];
        }
    }

    [[nodiscard]] std::uint32_t group_of(Entrant entrant) const override {
        return record.group_of(record.id_of(entrant));
    }

    /// The tie-breaks on ratings do not apply where anyone is unrated (C.07, article 10).
    bool is_dropped(const TieBreak& step) {
        if (step.figures == nullptr || !step.reads_ratings()) {
            return false;
        }
        if (!has_unrated_) {
            has_unrated_ =
                record.any_member([&](Entrant member) { return (*step.figures)[member] == 0; });
        }
        return *has_unrated_;
    }

    Record record;

private:
    using Id = std::uint32_t;

    /// An entrant's totals of a figure's part and whole, and its opponents' in the same games.
    struct Sums {
        double part = 0, whole = 0, their_part = 0, their_whole = 0;
    };

    /// Gives the mark `mark_` to the opponents who count, where that depends on who is level.
    void mark_opponents(Scope::Against against, std::span<const Entrant> table) {
        using enum Scope::Against;
        if (against == the_level || against == mini_table) {
            ++mark_;
            marked_.clear();
            for (const Entrant entrant : table) {
                marked_.push_back(record.id_of(entrant));
                marks_[marked_.back()] = mark_;
            }
        } else if (against == common_opponents) {
            // Each of the level passes the mark on only to those who had it from the one before.
            for (const Id id : ids_) {
                const std::uint64_t before = mark_++;
                const bool is_first = id == ids_[0];
                record.for_each_meeting(id, [&](const Meeting& meeting) {
                    if (meeting.opponent != nobody) {
                        std::uint64_t& mark = marks_[meeting.opponent];
                        mark = is_first || mark == before ? mark_ : mark;
                    }
                });
            }
        }
    }

    /// Calls `visit` with each of an entrant's meetings that is in the scope.
    template <class Visit> void for_each_in(const Scope& scope, Id id, const Visit& visit) const {
        using enum Scope::Against;
        const auto if_it_counts = [&](const Meeting& meeting) {
            if ((scope.ground == Ground::neither || scope.ground == meeting.ground) &&
                (!scope.only_played || meeting.kind == Meeting::Kind::played)) {
                visit(meeting);
            }
        };
        const auto against = [&](const auto& counts) {
            record.for_each_against(id, counts, if_it_counts);
        };
        const auto is_marked = [&](Id other) { return marks_[other] == mark_; };
        if (scope.against == anyone) {
            record.for_each_meeting(id, if_it_counts);
        } else if (scope.against == the_level || scope.against == mini_table) {
            record.for_each_among(id, marked_, is_marked, if_it_counts);
        } else if (scope.against == common_opponents) {
            against(is_marked);
        } else if (scope.against == same_value) {
            const double value = figure_of(id);
            against([&](Id other) { return figure_of(other) == value && value != 0; });
        } else {
            against([&](Id other) {
                const Scorebook::Line line = record.line(other);
                return 2.0 * line.points >= 1.0 * line.matches() * record.scale().points[0];
            });
        }
    }

    bool is_void(const TieBreak& step) {
        const Scope& scope = step.measure.scope;
        const auto has_too_few = [&](Id id) {
            std::uint32_t matches = 0;
            for_each_in(scope, id,
                        [&](const Meeting& meeting) { matches += meeting.is_game() ? 1U : 0U; });
            return matches < scope.least_matches;
        };
        return is_dropped(step) ||
               (scope.least_matches > 0 && std::ranges::any_of(ids_, has_too_few));
    }

    [[nodiscard]] double figure_of(Id id) const { return (*step_->figures)[record.entrant_of(id)]; }

    /// A match that lacks one of a figure's quantities adds nothing to it.
    [[nodiscard]] Sums sums_of(const Measure& measure, Id id) const {
        const Figure& figure = measure.figure;
        const Scale scale = record.scale();
        const auto sums_in = [&](const auto& read) {
            const auto both = [&](const Quantity& quantity) {
                return std::pair(read(quantity), figure.is_net ? read(quantity.of_opponent()) : 0);
            };
            const auto [part, their_part] = both(figure.part);
            const auto [whole, their_whole] =
                figure.whole ? both(*figure.whole) : std::pair(0.0, 0.0);
            return Sums{part, whole, their_part, their_whole};
        };
        if (measure.is_in_line()) {
            const Scorebook::Line line = record.line(id);
            return sums_in([&](const Quantity& quantity) { return line.total(quantity, scale); });
        }
        Sums all;
        for_each_in(measure.scope, id, [&](const Meeting& meeting) {
            const Sums one =
                sums_in([&](const Quantity& quantity) { return quantity.in(meeting, scale); });
            if (!std::isnan(one.part + one.whole)) {
                all = {all.part + one.part, all.whole + one.whole, all.their_part + one.their_part,
                       all.their_whole + one.their_whole};
            }
        });
        return all;
    }

    /// It divides only once, so that equal fractions give equal values.
    static double value_of(const Figure& figure, const Sums& sums) {
        if (!figure.whole) {
            return sums.part - sums.their_part;
        }
        if (sums.whole == 0) {
            return sums.part > 0 && !figure.is_net ? endless_ratio : 0;
        }
        const double theirs = sums.their_whole != 0 ? sums.their_whole : 1;
        return figure.times * ((sums.part * theirs) - (sums.their_part * sums.whole)) /
               (sums.whole * theirs);
    }

    double value_of(const Measure& measure, Id id) {
        const double value = raw_value_of(measure, id);
        return measure.floor ? std::max(value, *measure.floor * measure.unit()) : value;
    }

    double raw_value_of(const Measure& measure, Id id) {
        using enum Measure::Kind;
        switch (measure.kind) {
            case figure:
                return value_of(measure.figure, sums_of(measure, id));
            case opponents:
                return measure.opponents.as == OverOpponents::As::joint
                           ? joint_rate(measure, id)
                           : over_opponents(measure, id);
            case adjusted_points:
                return record.adjusted_points(id);
            case performance:
                return performance_of(measure, id);
            case cumulative: {
                double sum = 0;
                record.for_each_meeting(id, [&](const Meeting& meeting) {
                    sum += 1.0 * meeting.repeats * meeting.points;
                });
                return sum;
            }
            case sweep:
                return sweep_of(measure, id);
            case seed:
                return record.seed(id) + 1.0;
            default:
                return figure_of(id);
        }
    }

    /// An opponent's value. One that takes a pass over its games is worked out only once.
    double value_of_opponent(const Measure& inner, Id id) {
        if (&inner != step_->measure.of_each.data() || inner.is_in_line() ||
            inner.kind > Measure::Kind::opponents) {
            return value_of(inner, id);
        }
        if (std::exchange(remembered_, &inner) != &inner) {
            memory_.assign(record.ids(), not_counted);
        }
        if (std::isnan(memory_[id])) {
            memory_[id] = value_of(inner, id);
        }
        return memory_[id];
    }

    /// A round that was not played counts in FIDE's way with adjusted points: as a game against a
    /// dummy with the entrant's own score, up to a cap. In any other total, a forfeit counts its
    /// opponent.
    double over_opponents(const Measure& measure, Id id) {
        const Measure& inner = measure.of_each[0];
        OpponentSum sum(measure, parts_[&measure == &step_->measure ? 0 : 1]);
        for_each_in(measure.scope, id, [&](const Meeting& meeting) {
            if (measure.opponents.only_beaten && meeting.ending != Meeting::win) {
                return;
            }
            const bool has_opponent = meeting.opponent != nobody;
            if (!meeting.is_game() && inner.kind == Measure::Kind::adjusted_points) {
                const double cap = has_opponent ? record.adjusted_points(meeting.opponent)
                                                : 1.0 * record.scale().points[1] * record.rounds();
                sum.add(std::min<double>(record.line(id).points, cap), meeting);
            } else if (meeting.is_game() ||
                       (has_opponent && measure.opponents.as == OverOpponents::As::total)) {
                sum.add(value_of_opponent(inner, meeting.opponent), meeting);
            }
        });
        return sum.value();
    }

    [[nodiscard]] double joint_rate(const Measure& measure, Id id) const {
        const Measure& inner = measure.of_each[0];
        Sums all;
        for_each_in(measure.scope, id, [&](const Meeting& meeting) {
            if (meeting.is_game() &&
                (!measure.opponents.only_beaten || meeting.ending == Meeting::win)) {
                const Sums one = sums_of(inner, meeting.opponent);
                all.part += one.part;
                all.whole += one.whole;
            }
        });
        return value_of(inner.figure, all);
    }

    /// Only games that were played count, in a round robin too (C.07, 15.2).
    double performance_of(const Measure& measure, Id id) {
        double halves = 0;
        double games = 0;
        for_each_in(measure.scope, id, [&](const Meeting& meeting) {
            halves += Meeting::loss - meeting.ending;
            ++games;
        });
        return games > 0 ? over_opponents(measure, id) + rating_difference(halves / 2 / games) : 0;
    }

    [[nodiscard]] double sweep_of(const Measure& measure, Id id) {
        const double rate = value_of(measure.figure, sums_of(measure, id));
        if (ids_.size() <= 2) {
            return rate;
        }
        if (rate > 0 && rate < 1) {
            return 0;
        }
        met_.clear();
        for_each_in(measure.scope, id,
                    [&](const Meeting& meeting) { met_.push_back(meeting.opponent); });
        std::ranges::sort(met_);
        const auto others = std::unique(met_.begin(), met_.end()) - met_.begin();
        return others + 1 == std::ssize(ids_) ? (2 * rate) - 1 : 0;
    }

    /// Stands for something over nothing, as for a side that has lost no set.
    static constexpr double endless_ratio = 1e9;

    const TieBreak* step_ = nullptr;  // it holds within `measure`, as do the next two
    std::vector<Id> ids_;             // of the level
    std::vector<Id> marked_;          // of the mini-table
    std::vector<std::uint64_t> marks_;
    std::uint64_t mark_ = 0;
    std::vector<Id> met_;
    std::array<std::vector<OpponentSum::Part>, 2> parts_;  // for opponents, and for theirs
    const Measure* remembered_ = nullptr;
    std::vector<double> memory_;  // its values, by id
    std::optional<bool> has_unrated_;
    DirectEncounter encounters_;
};

}  // namespace tourney
