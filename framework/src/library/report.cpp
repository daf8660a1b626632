#include "reports/report.hpp"
#include "commands/options.hpp"
#include "commands/wording.hpp"
#include "core/text.hpp"
#include "library/states.hpp"
#include "reports/renderers/renderers.hpp"
#include "simulation/answers/run_places.hpp"

#include <fmt/core.h>

#include <cmath>
#include <numeric>
#include <sstream>

namespace tourney {
namespace {

/// So many places take 4 GiB.
constexpr std::uint64_t most_places = std::uint64_t{1} << 30U;

template <class Read> auto read_locked(detail::ReportState& state, const Read& read) try {
    const std::scoped_lock lock(state.mutex);
    return read();
} catch (...) {
    rethrow_worded(state.arguments);
}

std::string written(detail::ReportState& state, const std::function<void(std::ostream&)>& write) {
    return read_locked(state, [&] {
        std::ostringstream stream;
        stream.exceptions(std::ios::badbit);  // or a lack of memory would cut the text short
        write(stream);
        return std::move(stream).str();
    });
}

std::string in_form(detail::ReportState& state, Form form) {
    return written(state, [&](std::ostream& stream) {
        reports::document_of(state.result)
            .write({.stream = stream,
                    .form = form,
                    .word = wording_for(state.arguments.front_end()),
                    .width = 100});
    });
}

pictures::Page page_of(const detail::ReportState& state) {
    const std::function make_page = reports::page_of(state.result);
    if (!make_page) {
        throw BadInput("this report has no page; a forecast, a replay, a comparison and an event's "
                       "`show` have one");
    }
    return make_page(wording_for(state.arguments.front_end()));
}

/// The table that has this key, or else the main one.
Document::TablePointer table_of(const detail::ReportState& state, std::string_view key) {
    if (!std::holds_alternative<commands::ForecastResult>(state.result) &&
        !std::holds_alternative<commands::SweepResult>(state.result) && !key.empty()) {
        throw BadInput("this report has only one table, so leave out " + quote(key));
    }
    std::vector<std::string> keys;
    for (const Document::TablePointer& table : reports::document_of(state.result).csv) {
        if (key.empty() || key == table->key) {
            return table;
        }
        keys.push_back(table->key);
    }
    throw BadInput(
        fmt::format("this forecast has no table {}, but only {}; `total_by`, `meetings`, "
                    "`leverage`, `needs` and `timeline` each ask for one more",
                    quote(key), list_of(keys, "and")));
}

std::shared_ptr<const nlohmann::ordered_json> whole_json(const detail::ReportState& state) {
    return std::make_shared<nlohmann::ordered_json>(
        json_value(reports::document_of(state.result).json));
}

/// The report keeps its JSON from the first time that a member is asked for.
Value kept_json(detail::ReportState& state) {
    return read_locked(state, [&] {
        if (!state.document) {
            state.document = whole_json(state);
        }
        return Value({state.document, "the report"});
    });
}

std::uint64_t runs_to_list(const detail::ReportState& state,
                           const commands::ForecastResult& result) {
    const Forecast& odds = result.odds;
    if (result.design.contest().field_draw() != nullptr) {
        throw BadInput("each run has other entrants, so write them to a file with ⟨export-runs⟩");
    }
    result.design.contest().field->require_reproducible(
        "⟨export-runs⟩ keeps the places as the runs are played");
    if (odds.is_exact() && !state.arguments.has("runs")) {
        throw BadInput("these odds are exact, so they have no runs; ask for some with ⟨runs N⟩");
    }
    const std::uint64_t runs =
        odds.is_exact() ? state.arguments.count("runs").value() : odds.runs();
    if (runs > most_places / result.design.size()) {
        throw BadInput(fmt::format("{} would take over 4 GiB of memory; ask for fewer ⟨runs⟩, or "
                                   "write them to a file with ⟨export-runs⟩",
                                   counted(runs, "run")));
    }
    return runs;
}

/// Throws unless the replayed runs give the titles that the odds counted. A container of the
/// caller's own may have changed since, or may use another source of chance.
void check_replayed_runs(const Forecast& odds, std::span<const std::uint32_t> places,
                         std::size_t entrants) {
    std::vector<std::int64_t> titles(entrants);
    for (std::size_t cell = 0; cell < places.size(); ++cell) {
        titles[cell % entrants] += places[cell] == 1 ? 1 : 0;
    }
    const bool has_one_winner =
        std::reduce(titles.begin(), titles.end()) == std::ssize(places) / std::ssize(titles);
    for (Entrant entrant = 0; has_one_winner && entrant < entrants; ++entrant) {
        if (titles[entrant] !=
            std::llround(odds.top(entrant, 1) * static_cast<double>(odds.runs()))) {
            throw std::runtime_error(
                "the runs came out otherwise when they were played again: the container has "
                "changed, or does not take all its chance from the stream that it is given");
        }
    }
}

}  // namespace

Report::Report(std::shared_ptr<detail::ReportState> state) : state_(std::move(state)) {}

Value Report::operator[](std::string_view key) const {
    return kept_json(*state_)[key];
}

bool Report::has(std::string_view key) const {
    return kept_json(*state_).has(key);
}

std::vector<std::string> Report::warnings() const {
    std::vector<std::string> worded;
    std::ranges::transform(state_->result.warnings(), std::back_inserter(worded),
                           wording_for(state_->arguments.front_end()));
    return worded;
}

std::string Report::text() const {
    return in_form(*state_, Form::table);
}

std::string Report::json() const {
    return in_form(*state_, Form::json);
}

std::string Report::csv(std::string_view table) const {
    return written(*state_,
                   [&](std::ostream& stream) { write_csv(stream, *table_of(*state_, table)); });
}

std::vector<std::vector<std::string>> Report::rows(std::string_view table) const {
    return read_locked(*state_, [&] {
        const Document::TablePointer typed = table_of(*state_, table);
        std::vector<std::vector<std::string>> rows{csv_header(*typed)};
        for (std::size_t row = 0; row < typed->size; ++row) {
            rows.emplace_back();
            for_each_csv_cell(*typed, row,
                              [&](const TypedCell& cell) { rows.back().push_back(cell.text()); });
        }
        return rows;
    });
}

bool Report::has_page() const {
    return static_cast<bool>(reports::page_of(state_->result));
}

std::string Report::html() const {
    return read_locked(*state_, [&] {
        const pictures::Page page = page_of(*state_);
        return to_html(page, reports::foot_of(page, state_->arguments));
    });
}

std::string Report::svg() const {
    return read_locked(*state_, [&] {
        const pictures::Page page = page_of(*state_);
        return to_svg(page, reports::foot_of(page, state_->arguments));
    });
}

std::ostream& operator<<(std::ostream& stream, const Report& report) {
    return stream << report.text();
}

Value detail::json_of(const Report& report) {
    ReportState& state = ReportState::of(report);
    return read_locked(state, [&] { return Value({whole_json(state), "the report"}); });
}

Value detail::columns_of(const Report& report, std::string_view table) {
    ReportState& state = ReportState::of(report);
    return read_locked(state, [&] {
        return Value(
            {std::make_shared<nlohmann::ordered_json>(json_columns(*table_of(state, table))),
             "the table"});
    });
}

std::vector<std::uint32_t> detail::list_places(const Report& forecast, const Watcher& watcher,
                                               std::size_t& entrants) {
    ReportState& state = ReportState::of(forecast);
    const commands::Control& control = WatcherState::control_of(watcher);
    return read_locked(state, [&] {
        auto* result = std::get_if<commands::ForecastResult>(&state.result);
        if (result == nullptr) {
            throw BadInput("only a forecast has runs");
        }
        const std::uint64_t runs = runs_to_list(state, *result);
        Design& design = result->design;
        if (result->odds.is_exact()) {
            design.tabulate(runs);
        }
        entrants = design.size();
        std::vector<std::uint32_t> places(runs * entrants);
        const Workload workload{runs, 1, threads_or_cores(state.arguments), control.on_progress,
                                [&] { return control.stop.stop_requested(); }};
        if (tourney::list_places(design, workload, places) < runs) {
            throw Cancelled();
        }
        if (!result->odds.is_exact()) {
            check_replayed_runs(result->odds, places, entrants);
        }
        return places;
    });
}

}  // namespace tourney
