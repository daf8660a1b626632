#include "loader/host_rows.hpp"

#include "core/text.hpp"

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
        return named ? of(rows).roster_->names()[row].c_str() : "";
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

/// `has` cannot return an error to the plugin, so it keeps one for `rethrow_unseen`.
bool HostRows::has(std::uint32_t row, const char* name) noexcept {
    try {
        if (unseen_error_ || absent_.contains(name)) {
            return false;
        }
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
        throw BadInput(error.what() + (" (the container is " + plugin_->name() +
                                       "; ⟨container⟩ chooses another)"));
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
