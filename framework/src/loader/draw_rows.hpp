#pragma once

#include "loader/plugin_field.hpp"

#include <functional>
#include <optional>
#include <string>
#include <vector>

namespace tourney {

/// Returns the names of each column that a draw declares, such as "country/nation". A column "$key"
/// is named by the value of the option `key`, which may be empty.
std::vector<std::string> draw_columns(const Plugin& draw);

/// The host's side of a draw's tourney_rows. The declared columns are read at once and never
/// change, so that any number of threads may ask for their cells in every run.
class DrawRows {
public:
    /// Without a roster there are no rows.
    DrawRows(RosterPointer roster, PluginPointer draw);
    DrawRows(const DrawRows&) = delete;
    DrawRows& operator=(const DrawRows&) = delete;
    ~DrawRows() = default;

    [[nodiscard]] const tourney_rows* table() const { return &table_; }
    [[nodiscard]] const std::uint32_t* const* labels() const { return labels_.data(); }

    /// Makes a call to a draw. If the draw fails because of a cell, this throws the host's original
    /// error, which says more than the plugin's copy of it.
    static void watch(const std::function<void()>& call);

private:
    struct Cells {
        std::string names;                 // in the table
        std::vector<std::string> asked;    // the names by which the plugin may ask
        std::optional<std::size_t> index;  // in the table
        std::vector<std::string> texts;
        std::vector<std::optional<double>> numbers;
        Labels labels;
    };

    static const DrawRows& of(const tourney_rows* rows) {
        return *static_cast<const DrawRows*>(rows->host);
    }

    void read(Cells& cells) const;
    [[nodiscard]] const Cells& declared(const char* name) const;
    [[nodiscard]] bool has(std::uint32_t row, const char* name) const noexcept;
    [[noreturn]] void refuse_absent(const Cells& cells) const;

    template <class Read>
    tourney_status answer(std::uint32_t row, const char* name, tourney_error* error,
                          const Read& read) const;

    RosterPointer roster_;
    PluginPointer draw_;
    std::vector<Cells> columns_;
    std::vector<const std::uint32_t*> labels_;
    tourney_rows table_{};
};

}  // namespace tourney
