#pragma once

#include "loader/plugin.hpp"

#include <deque>
#include <exception>
#include <map>
#include <set>
#include <string>

namespace tourney {

/// The host's side of tourney_rows, for the length of one `build`.
class HostRows {
public:
    /// Without a roster there are no rows.
    HostRows(const Roster* roster, const Plugin& plugin);
    HostRows(const HostRows&) = delete;
    HostRows& operator=(const HostRows&) = delete;
    ~HostRows() = default;

    [[nodiscard]] const tourney_rows* table() const { return &table_; }

    /// Throws the error of the plugin's last request, if it had one. The original says more than
    /// the plugin's copy of it.
    void rethrow() const;

    /// Throws an error that the plugin could not be told of, such as two columns of one name.
    void rethrow_unseen() const;

private:
    static HostRows& of(const tourney_rows* rows) { return *static_cast<HostRows*>(rows->host); }

    template <class Read>
    tourney_status answer(std::uint32_t row, const char* name, tourney_error* error,
                          const Read& read);
    const char* header(std::uint32_t column);
    const char* cell(std::uint32_t row, std::uint32_t column);
    void require_declared(const char* name);
    bool has(std::uint32_t row, const char* name) noexcept;
    [[nodiscard]] bool is_entrant(const char* name) const;
    [[nodiscard]] const char* names_of(const char* name) const;
    std::size_t column(const char* name);

    const Roster* roster_;
    const Plugin* plugin_;
    tourney_rows table_{};
    std::map<std::string, std::size_t, std::less<>> columns_;
    std::set<std::string, std::less<>> absent_;
    std::deque<std::string> texts_;
    std::vector<std::string> headers_;
    bool takes_any_column_ = false;
    std::exception_ptr error_;
    std::exception_ptr unseen_error_;
};

}  // namespace tourney
