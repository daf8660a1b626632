/// The standings of a whole competition, from those of its stages.
#include "rules/machine/machine.hpp"

#include <utility>

namespace tourney {
namespace {

/// Lists the stages' lines, each entrant once. The nodes that share a name are listed as one.
class StandingsJoiner {
public:
    StandingsJoiner(const Machine& machine, const StandingsQuery& query, const Lots& lots,
                    std::span<const std::vector<std::uint32_t>> places_by_lot)
        : machine_(&machine),
          lines_(machine.stage_count()),
          latest_(machine.competition().entrants()),
          is_listed_(machine.stage_count()) {
        std::size_t last = 0;
        for (std::size_t index = 0; index < machine.stage_count(); ++index) {
            last = machine.has_begun(index) ? name_of(index) : last;
        }
        for (std::size_t index = 0; index < machine.stage_count(); ++index) {
            if (machine.has_begun(index)) {
                StandingsQuery own =
                    name_of(index) == last ? query : StandingsQuery{query.tiebreaks, true};
                if (!places_by_lot.empty()) {
                    own.places_by_lot = places_by_lot[index];
                }
                read(index, own, lots[index]);
            }
        }
    }

    /// Lists the entrants who went no further than this stage. Each later stage is listed where the
    /// first entrant who went on to it stood.
    void list_from(std::size_t name) {
        if (is_listed_[name]) {
            return;
        }
        is_listed_[name] = true;
        if (const std::optional next = stage_after_first_place(name)) {
            list_from(*next);
        }
        rank_before_ = 0;
        // A bracket that heads the list keeps its ranks, which are the places within reach.
        const bool is_one_node = name + 1 == lines_.size() || name_of(name + 1) != name;
        const bool keeps_ranks =
            all_.empty() && is_one_node && std::ranges::all_of(lines_[name], [&](auto& line) {
                return next_name(line.entrant, name) == name;
            });
        for (const StandingsLine& line : lines_[name]) {
            const std::size_t next = next_name(line.entrant, name);
            if (next == name) {
                append(line, keeps_ranks);
            } else if (!is_listed_[next]) {
                list_from(next);
                rank_before_ = 0;
            } else if (!all_.empty() && latest_[all_.back().entrant].names.back() == name) {
                all_.back().parted_by.clear();
            }
        }
    }

    std::vector<StandingsLine> all() && { return std::move(all_); }

private:
    struct Latest {
        std::vector<std::size_t> names;  // of the stages that it has been in
        StandingsLine table;             // its line in the latest that has points
    };

    [[nodiscard]] std::size_t name_of(std::size_t stage) const {
        return machine_->competition().stages[stage].first_of_name;
    }

    /// The stage that the first place leads to, if that has begun. It comes first even if the
    /// leader on points has withdrawn.
    [[nodiscard]] std::optional<std::size_t> stage_after_first_place(std::size_t name) const {
        const auto is_first = [&](const Source& source) {
            return source.stage == name && source.place == 0;
        };
        for (std::size_t later = name + 1; later < machine_->stage_count(); ++later) {
            if (machine_->has_begun(later) &&
                std::ranges::any_of(machine_->competition().stages[later].entry.sources,
                                    is_first)) {
                return name_of(later);
            }
        }
        return std::nullopt;
    }

    [[nodiscard]] std::size_t next_name(Entrant entrant, std::size_t name) const {
        const std::vector<std::size_t>& names = latest_[entrant].names;
        return name == names.back() ? name : *std::ranges::upper_bound(names, name);
    }

    void read(std::size_t index, const StandingsQuery& query, const Random& lots) {
        const std::size_t name = name_of(index);
        const bool shows_group = machine_->competition().stages[index].groups.size() == 1 &&
                                 !query.across_groups && machine_->stage(index).book() != nullptr;
        std::vector lines = machine_->stage(index).standings(query, lots);
        for (StandingsLine& line : lines) {
            line.group = shows_group ? static_cast<std::uint32_t>(index - name) : line.group;
            latest_[line.entrant].names.push_back(name);
            if (line.points) {
                latest_[line.entrant].table = line;
            }
            lines_[name].push_back(std::move(line));
        }
        if (index != name && !shows_group) {
            std::ranges::stable_sort(lines_[name], {}, &StandingsLine::rank);
            for (StandingsLine& line : lines_[name]) {
                line.parted_by.clear();
            }
        }
    }

    void append(StandingsLine line, bool keeps_rank) {
        if (rank_before_ == 0 && !all_.empty()) {
            all_.back().parted_by.clear();
        }
        const bool shares = std::exchange(rank_before_, line.rank) == line.rank;
        if (line.group == no_group && !keeps_rank) {
            line.rank = shares ? all_.back().rank : static_cast<std::uint32_t>(all_.size() + 1);
        }
        line.points = latest_[line.entrant].table.points;
        line.tiebreaks = latest_[line.entrant].table.tiebreaks;
        all_.push_back(std::move(line));
    }

    const Machine* machine_;
    std::vector<std::vector<StandingsLine>> lines_;  // by the first node of each name
    std::vector<Latest> latest_;                     // by entrant
    std::vector<bool> is_listed_;
    std::vector<StandingsLine> all_;
    std::uint32_t rank_before_ = 0;
};

}  // namespace

std::vector<StandingsLine> Machine::standings(
    const StandingsQuery& query, const Lots& lots,
    std::span<const std::vector<std::uint32_t>> places_by_lot) const {
    if (stages_.size() == 1) {
        return stage(0).standings(query, lots[0]);
    }
    StandingsJoiner joiner(*this, query, lots, places_by_lot);
    joiner.list_from(0);
    return std::move(joiner).all();
}

}  // namespace tourney
