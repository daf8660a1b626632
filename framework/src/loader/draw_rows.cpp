#include "loader/draw_rows.hpp"

#include "core/text.hpp"
#include "tables/read/cell_numbers.hpp"

#include <fmt/core.h>
#include <tourney/sdk/export.hpp>

#include <algorithm>
#include <cmath>
#include <limits>

namespace tourney {
namespace {

/// These belong to the call to a draw that this thread is making.
thread_local std::exception_ptr last_cell_error;
thread_local std::exception_ptr unreported_error;  // from `has`, which cannot return an error

std::optional<double> number_if_any(const Table& table, std::size_t row, std::size_t column) {
    const auto [with_point, with_comma] = read_cell_number(table.cell(row, column));
    try {
        return with_point || with_comma ? std::optional(table.number(row, column)) : std::nullopt;
    } catch (const BadInput&) {
        return std::nullopt;
    }
}

}  // namespace

std::vector<std::string> draw_columns(const Plugin& draw) {
    std::vector<std::string> columns;
    for (const Column& column : draw.columns()) {
        std::string& names = columns.emplace_back(column.name);
        if (names.starts_with('$')) {
            try {
                names = Options(draw.options(), draw.values()).text(names.substr(1));
            } catch (const std::logic_error& error) {
                draw.fault(fmt::format("it has the column {}, but {}", names, error.what()));
            }
        }
    }
    return columns;
}

template <class Read>
tourney_status DrawRows::answer(std::uint32_t row, const char* name, tourney_error* error,
                                const Read& read) const {
    last_cell_error = nullptr;
    return detail::guarded(error, [&] {
        try {
            const Cells& cells = declared(name);
            if (!cells.index) {
                refuse_absent(cells);
            }
            if (row >= table_.count) {
                draw_->fault("it asked for a row that cannot exist");
            }
            read(cells, roster_->table());
        } catch (...) {
            last_cell_error = std::current_exception();
            throw;
        }
    });
}

// If a cell lacks the type that the plugin asks for, the table is asked for it, and throws the
// error.
DrawRows::DrawRows(RosterPointer roster, PluginPointer draw)
    : roster_(std::move(roster)), draw_(std::move(draw)) {
    for (std::string& names : draw_columns(*draw_)) {
        const char* declared_names = draw_->columns()[columns_.size()].name;
        Cells& cells = columns_.emplace_back();
        cells.names = std::move(names);
        cells.asked = split(declared_names, '/');
        read(cells);
    }
    for (const Cells& cells : columns_) {
        labels_.push_back(cells.labels.numbers.empty() ? nullptr : cells.labels.numbers.data());
    }
    table_.size = sizeof table_;
    table_.count = roster_ ? roster_->size() : 0;
    table_.host = this;
    table_.name = [](const tourney_rows* rows, std::uint32_t row) {
        const bool named = row < rows->count && !of(rows).roster_->names().empty();
        return named ? of(rows).roster_->names()[row].c_str() : "";
    };
    table_.header = [](auto... /*unused*/) -> const char* { return nullptr; };
    table_.cell = [](auto... /*unused*/) -> const char* { return ""; };
    table_.has = [](const tourney_rows* rows, std::uint32_t row, const char* name) {
        return of(rows).has(row, name) ? 1 : 0;
    };
    table_.text = [](const tourney_rows* rows, std::uint32_t row, const char* name,
                     const char** text, tourney_error* error) {
        return of(rows).answer(row, name, error, [&](const Cells& cells, const Table& table) {
            std::ignore = table.text(row, *cells.index);
            *text = cells.texts[row].c_str();
        });
    };
    table_.number = [](const tourney_rows* rows, std::uint32_t row, const char* name,
                       double* number, tourney_error* error) {
        return of(rows).answer(row, name, error, [&](const Cells& cells, const Table& table) {
            *number = cells.numbers[row] ? *cells.numbers[row] : table.number(row, *cells.index);
        });
    };
    table_.integer = [](const tourney_rows* rows, std::uint32_t row, const char* name,
                        std::int32_t* integer, tourney_error* error) {
        using Limits = std::numeric_limits<std::int32_t>;
        return of(rows).answer(row, name, error, [&](const Cells& cells, const Table& table) {
            const double number = cells.numbers[row].value_or(0.5);
            *integer = number == std::floor(number) && std::abs(number) <= Limits::max()
                           ? static_cast<std::int32_t>(number)
                           : table.integer(row, *cells.index, Limits::min(), Limits::max());
        });
    };
}

/// Reading the numbers here makes the table cache the column's decimal mark before any thread asks.
void DrawRows::read(Cells& cells) const {
    if (!roster_ || cells.names.empty()) {
        return;
    }
    const Table& table = roster_->table();
    cells.index = table.find(cells.names);
    cells.labels = roster_->labels(cells.names);
    for (std::size_t row = 0; cells.index && row < table.size(); ++row) {
        cells.texts.push_back(tidy(table.cell(row, *cells.index)));
        cells.numbers.push_back(number_if_any(table, row, *cells.index));
    }
}

const DrawRows::Cells& DrawRows::declared(const char* name) const {
    const std::string_view wanted = name != nullptr ? name : "";
    const auto found = std::ranges::find_if(columns_, [&](const Cells& cells) {
        return std::ranges::count(cells.asked, wanted) > 0 || cells.names == wanted;
    });
    if (found == columns_.end()) {
        draw_->fault("it asked for the column " + quote(wanted) + ", which it does not declare");
    }
    return *found;
}

bool DrawRows::has(std::uint32_t row, const char* name) const noexcept {
    try {
        const Cells& cells = declared(name);
        return row < cells.texts.size() && !cells.texts[row].empty();
    } catch (...) {
        unreported_error = std::current_exception();
        return false;
    }
}

void DrawRows::refuse_absent(const Cells& cells) const {
    if (cells.names.empty()) {
        throw BadInput(fmt::format("the draw {} needs a column's name in its option {}",
                                   draw_->name(), printable(cells.asked[0].substr(1))));
    }
    const std::string needs = fmt::format("the draw {} reads the column {}", draw_->name(),
                                          quote(split(cells.names, '/')[0]));
    if (!roster_) {
        throw BadInput(needs + ", so it needs ⟨players FILE⟩");
    }
    if (!roster_->table().source().empty()) {
        std::ignore = roster_->table().require(cells.names);
    }
    throw BadInput(needs + ", which no player has");
}

void DrawRows::watch(const std::function<void()>& call) {
    last_cell_error = nullptr;
    unreported_error = nullptr;
    try {
        call();
    } catch (...) {
        if (!last_cell_error && !unreported_error) {
            throw;
        }
        std::rethrow_exception(unreported_error ? unreported_error : last_cell_error);
    }
    if (unreported_error) {
        std::rethrow_exception(unreported_error);
    }
}

}  // namespace tourney
