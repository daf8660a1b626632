#include "loader/host_rows.hpp"

#include "core/text.hpp"
#include "loader/plugin_field.hpp"

#include <fmt/core.h>
#include <tourney/sdk/export.hpp>

#include <limits>

namespace tourney {

template <class Read>
tourney_status HostRows::answer(std::uint32_t row, const char* name, tourney_error* error,
                                const Read& read) {
    error_ = nullptr;
    return detail::guarded(error, [&] {
        if (row >= table_.count || name == nullptr) {
            throw std::out_of_range("it asked for a row or a column that cannot exist");
        }
        require_declared(name);
        try {
            read(roster_->table(), column(name));
        } catch (const BadInput&) {
            error_ = std::current_exception();
            throw;
        }
    });
}

HostRows::HostRows(const Roster* roster, const Plugin& plugin) : roster_(roster), plugin_(&plugin) {
    table_.size = sizeof table_;
    table_.count = roster != nullptr ? roster->size() : 0;
    table_.host = this;
    table_.name = [](const tourney_rows* rows, std::uint32_t row) {
        const bool named = row < rows->count && !of(rows).roster_->names().empty();
        return named ? of(rows).roster_->row_name(row).c_str() : "";
    };
    table_.header = [](const tourney_rows* rows, std::uint32_t column) {
        return of(rows).header(column);
    };
    table_.cell = [](const tourney_rows* rows, std::uint32_t row, std::uint32_t column) {
        return of(rows).cell(row, column);
    };
    table_.has = [](const tourney_rows* rows, std::uint32_t row, const char* name) {
        return row < rows->count && name != nullptr && of(rows).has(row, name) ? 1 : 0;
    };
    table_.text = [](const tourney_rows* rows, std::uint32_t row, const char* name,
                     const char** text, tourney_error* error) {
        return of(rows).answer(row, name, error, [&](const Table& table, std::size_t column) {
            *text = of(rows).texts_.emplace_back(tidy(table.text(row, column))).c_str();
        });
    };
    table_.number = [](const tourney_rows* rows, std::uint32_t row, const char* name,
                       double* number, tourney_error* error) {
        return of(rows).answer(row, name, error, [&](const Table& table, std::size_t column) {
            *number = table.number(row, column);
        });
    };
    table_.integer = [](const tourney_rows* rows, std::uint32_t row, const char* name,
                        std::int32_t* integer, tourney_error* error) {
        using Limits = std::numeric_limits<std::int32_t>;
        return of(rows).answer(row, name, error, [&](const Table& table, std::size_t column) {
            *integer = table.integer(row, column, Limits::min(), Limits::max());
        });
    };
}

const char* HostRows::header(std::uint32_t column) {
    takes_any_column_ = true;
    if (roster_ != nullptr && headers_.empty()) {
        headers_ = roster_->table().all_names();
    }
    return column < headers_.size() ? headers_[column].c_str() : nullptr;
}

/// Past the table's own headers come our names for the columns that are renamed.
const char* HostRows::cell(std::uint32_t row, std::uint32_t column) {
    if (header(column) == nullptr || row >= table_.count) {
        return "";
    }
    const Table& table = roster_->table();
    const std::optional index =
        column < table.headers().size() ? column : table.find_sole(headers_[column]);
    return index ? texts_.emplace_back(tidy(table.cell(row, *index))).c_str() : "";
}

/// `has` cannot return an error to the plugin, so it keeps one for `rethrow_unseen`.
bool HostRows::has(std::uint32_t row, const char* name) noexcept {
    try {
        if (unseen_error_ || absent_.contains(name)) {
            return false;
        }
        require_declared(name);
        if (!columns_.contains(name) && !is_entrant(name) &&
            !roster_->table().find(names_of(name))) {
            absent_.emplace(name);
            return false;
        }
        return !roster_->table().cell(row, column(name)).empty();
    } catch (...) {
        unseen_error_ = std::current_exception();
        return false;
    }
}

/// A container that declares no columns may read any that the table has.
void HostRows::require_declared(const char* name) {
    const auto names_it = [&](const Column& declared) {
        return declared.name == std::string_view(name) ||
               std::ranges::count(split(fold(declared.name), '/'), fold(name)) > 0;
    };
    if (columns_.contains(name) || takes_any_column_ || plugin_->columns().empty() ||
        is_entrant(name) || std::ranges::any_of(plugin_->columns(), names_it) ||
        std::ranges::count(common_roster_columns(), name) > 0) {
        return;
    }
    std::vector<std::string> declared;
    for (const Column& column : plugin_->columns()) {
        declared.push_back(quote(first_name(column)));
    }
    unseen_error_ = std::make_exception_ptr(
        PluginFault(plugin_->file(), fmt::format("it asked for the column {}, and declares only {}",
                                                 quote(name), list_of(declared, "and"))));
    rethrow_unseen();
}

bool HostRows::is_entrant(const char* name) const {
    return plugin_->declares("*") && roster_->find(name);
}

/// A plugin asks by a column's first name, and its declaration may give others.
const char* HostRows::names_of(const char* name) const {
    const std::span declared = plugin_->columns();
    const auto found = std::ranges::find(declared, name, first_name);
    return found != declared.end() ? found->name : name;
}

std::size_t HostRows::column(const char* name) {
    if (const auto known = columns_.find(name); known != columns_.end()) {
        return known->second;
    }
    const Table& table = roster_->table();
    if (is_entrant(name)) {
        return columns_[name] = table.require_titled(name, roster_->names_column().value_or(0));
    }
    try {
        return columns_[name] = table.require(names_of(name));
    } catch (const BadInput& error) {
        throw BadInput(fmt::format(
            "{} (the container is {}{}; ⟨container⟩ chooses another)", error.what(),
            plugin_->name(),
            plugin_->columns().empty() ? ", which asks for it without declaring it" : ""));
    }
}

void HostRows::rethrow_unseen() const {
    if (unseen_error_) {
        std::rethrow_exception(unseen_error_);
    }
}

void HostRows::rethrow() const {
    rethrow_unseen();
    if (error_) {
        std::rethrow_exception(error_);
    }
}

}  // namespace tourney
