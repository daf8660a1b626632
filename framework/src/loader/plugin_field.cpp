#include "loader/plugin_field.hpp"

#include "core/named_counts.hpp"
#include "core/text.hpp"
#include "loader/host_rows.hpp"
#include "loader/validation.hpp"

#include <fmt/core.h>
#include <tourney/sdk/export.hpp>

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

namespace tourney {

std::vector<std::string> common_roster_columns() {
    return {name_column, "seed", "slot", "group", "club"};
}

std::vector<std::string> roster_columns(const Plugin& container) {
    std::vector<std::string> columns = common_roster_columns();
    for (const Column& column : container.columns()) {
        columns.emplace_back(column.name);
    }
    return columns;
}

RosterPointer read_roster(const std::string& file, const Plugin& container,
                          const TableOptions& options, Roster::Names names,
                          const std::vector<std::string>& for_draws) {
    if (!container.can(TOURNEY_READS)) {
        throw BadInput(
            fmt::format("the container {} reads no table; use ⟨entrants⟩", container.name()));
    }
    std::vector<std::string> columns = roster_columns(container);
    for (const std::string& column : for_draws) {
        if (!column.empty() && std::ranges::count(columns, column) == 0) {
            columns.push_back(column);
        }
    }
    return std::make_shared<const Roster>(
        Roster::read(file, columns, options, "a tournament",
                     container.declares("*") ? Roster::Names::in_corner : names));
}

PluginField::PluginField(PluginPointer container, RosterPointer roster, std::uint32_t count,
                         Random& random, std::uint32_t also_shown)
    : container_(std::move(container)),
      roster_(std::move(roster)),
      table_(at_full_size(*container_->table().container)),
      size_(count),
      also_shown_(also_shown) {
    const HostRows rows(roster_.get(), *container_);
    if (count > rows.table()->count && !container_->can(TOURNEY_GENERATES)) {
        throw BadInput(fmt::format("the container {} cannot generate entrants; use ⟨players⟩",
                                   container_->name()));
    }
    tourney_random stream = random.state();
    try {
        container_->call(roster_.get(), [&](tourney_error* error) {
            if (const auto& build = container_->own_plugin().build) {
                const std::vector<std::string> none;
                return detail::guarded(error, [&] {
                    field_ = build(*rows.table(), roster_ ? roster_->table().all_names() : none,
                                   count, stream);
                });
            }
            return table_.build(container_->values(), rows.table(), count, &stream, &field_, error);
        });
    } catch (const BadInput&) {
        rows.rethrow();
        throw;
    } catch (const PluginFault&) {
        rows.rethrow_unseen();
        throw;
    }
    random = Random(stream);
    try {
        rows.rethrow_unseen();
        container_->call(nullptr, [&](tourney_error* /*error*/) {
            heeds_ = table_.heeds != nullptr ? table_.heeds(field_) : 0;
            is_reproducible_ =
                table_.is_reproducible == nullptr || table_.is_reproducible(field_) != 0;
            return TOURNEY_OK;
        });
        if (keeps_state() && (table_.copy == nullptr || table_.start_run == nullptr ||
                              table_.after_match == nullptr)) {
            container_->fault("it keeps state, and lacks copy, start_run or after_match");
        }
        read_count_names();
        read_heat_form();
    } catch (...) {
        table_.release(field_);
        throw;
    }
}

PluginField::PluginField(const PluginField& original, ForRuns /*tag*/)
    : container_(original.container_),
      roster_(original.roster_),
      table_(original.table_),
      size_(original.size_),
      heeds_(original.heeds_),
      also_shown_(original.also_shown_),
      count_names_(original.count_names_),
      heat_form_(original.heat_form_),
      is_reproducible_(original.is_reproducible_) {
    container_->call(roster_.get(), [&](tourney_error* error) {
        return table_.copy(original.field_, &field_, error);
    });
}

void PluginField::read_count_names() {
    const char* names = nullptr;
    container_->call(nullptr, [&](tourney_error* /*error*/) {
        names = table_.count_names != nullptr ? table_.count_names(field_) : nullptr;
        return TOURNEY_OK;
    });
    if (names == nullptr || *names == '\0') {
        return;
    }
    for (const std::string& given : split(names, '/')) {
        std::string name = is_utf8(given) ? count_name(given) : "";
        if (name.empty() || std::ranges::count(count_names_, name) > 0 ||
            count_names_.size() == TOURNEY_MOST_COUNTS) {
            container_->fault(fmt::format("its counts need different names, and the limit is {}",
                                          counted(TOURNEY_MOST_COUNTS, "count")));
        }
        count_names_.push_back(std::move(name));
    }
}

FieldPointer read_field(const PluginPointer& container, const RosterPointer& roster) {
    Random unused;
    return std::make_shared<const PluginField>(container, roster, roster->size(), unused);
}

FieldPointer generate_field(const PluginPointer& container, std::uint32_t count, Random random) {
    return std::make_shared<const PluginField>(container, nullptr, count, random);
}

PluginField::~PluginField() {
    try {
        table_.release(field_);
    } catch (...) {  // NOLINT(bugprone-empty-catch): the work is done, and no one can be told
    }
}

std::string PluginField::describe(Entrant entrant) const {
    std::array<char, 256> text{};
    container_->call(roster_.get(), [&](tourney_error* error) {
        return table_.describe(field_, entrant, text.data(),
                               static_cast<std::uint32_t>(text.size()), error);
    });
    text.back() = '\0';
    return printable(text.data());
}

void PluginField::require_reproducible(std::string_view way_on) const {
    if (!is_reproducible_) {
        throw BadInput(
            fmt::format("the container {} is not reproducible, so no run can be played again; {}",
                        container_->name(), way_on));
    }
}

bool PluginField::is_named(Entrant entrant) const {
    return roster_ && entrant < roster_->names().size();
}

std::string PluginField::label(Entrant entrant) const {
    return is_named(entrant) ? printable(roster_->names()[entrant]) : describe(entrant);
}

std::vector<double> PluginField::strengths() const {
    if (table_.strengths == nullptr) {
        return has_odds() ? mean_odds() : std::vector<double>();
    }
    std::vector<double> strengths(size_);
    container_->call(roster_.get(), [&](tourney_error* error) {
        return table_.strengths(field_, strengths.data(), error);
    });
    if (!std::ranges::all_of(strengths, [](double value) { return std::isfinite(value); })) {
        container_->fault("it returned a strength that is not a finite number");
    }
    return strengths;
}

std::vector<RunRating> PluginField::run_ratings() const {
    if (table_.run_ratings == nullptr || table_.odds_at_gap == nullptr || reads_progress() ||
        has_scores() || plays_part() || !knows_neutral()) {
        return {};
    }
    std::vector<RunRating> ratings(size_);
    container_->call(roster_.get(), [&](tourney_error* error) {
        return table_.run_ratings(field_, ratings.data(), error);
    });
    for (const auto& [mean, deviation, k, home] : ratings) {
        if (!std::isfinite(mean + deviation + k + home) || deviation < 0) {
            container_->fault("it returned a rating that is not finite, or a deviation below 0");
        }
        if (k != ratings[0].k || home != ratings[0].home) {
            return {};
        }
    }
    return ratings;
}

Odds PluginField::odds_at_gap(double gap) const {
    Odds odds{};
    container_->call(roster_.get(), [&](tourney_error* error) {
        return table_.odds_at_gap(field_, gap, &odds, error);
    });
    check_odds({&odds, 1});
    return odds;
}

double PluginField::effort() const {
    double microseconds = 10;
    container_->call(nullptr, [&](tourney_error* /*error*/) {
        microseconds = table_.effort != nullptr ? table_.effort(field_) : microseconds;
        return TOURNEY_OK;
    });
    return microseconds;
}

/// Beyond 4,096 entrants, each is compared with an evenly spaced sample of the field, to keep the
/// work linear.
std::vector<double> PluginField::mean_odds() const {
    const std::size_t panel =
        std::clamp<std::size_t>((1U << 24U) / size_, std::min(size_, 32U), size_);
    std::vector<double> strengths(size_);
    std::vector<PluginMatch> matches;
    std::vector<Odds> chances;
    for (Entrant entrant = 0; entrant < size_; ++entrant) {
        matches.clear();
        for (std::size_t member = 0; member < panel; ++member) {
            if (const auto other = static_cast<Entrant>(member * size_ / panel); other != entrant) {
                matches.insert(matches.end(), {{entrant, other}, {other, entrant}});
            }
        }
        chances.resize(matches.size());
        odds(matches, chances);
        // Integers add up the same in any order, so equal entrants get equal strengths.
        constexpr double units = 1e12;
        std::int64_t margin = 0;
        for (std::size_t index = 0; index < chances.size(); ++index) {
            const auto lead =
                std::llround((chances[index].first_wins - chances[index].second_wins) * units);
            margin += index % 2 == 0 ? lead : -lead;
        }
        strengths[entrant] =
            0.5 + (static_cast<double>(margin) / units / static_cast<double>(4 * panel));
    }
    return strengths;
}

}  // namespace tourney
