#pragma once

#include "core/layout.hpp"
#include "loader/draw_rows.hpp"
#include "loader/entry_list.hpp"

#include <span>
#include <vector>

namespace tourney {

/// Sets of places whose entrants are shuffled among themselves, each as Random::shuffle does it.
struct Shuffles {
    struct Set {
        std::uint32_t begin, end;
    };

    std::vector<std::uint32_t> members;  // places, set after set
    std::vector<Set> sets;
};

/// A draw plugin, ready to place one list of entries in one frame. Whatever the plugin returns is
/// checked. Any number of threads may use it at once.
class PluginDraw {
public:
    PluginDraw(PluginPointer draw, EntryList entries, Frame frame, std::uint32_t room = 0);

    /// A draw that has already been made, and has no plugin.
    PluginDraw(EntryList entries, std::vector<Entrant> places)
        : entries_(std::move(entries)), start_(std::move(places)) {}

    /// Prepares the draw again with new strengths for the same entrants.
    void renew(std::vector<double> strengths);

    [[nodiscard]] const PluginPointer& plugin() const { return draw_; }
    [[nodiscard]] const EntryList& entries() const { return entries_; }
    [[nodiscard]] Frame frame() const { return frame_; }
    [[nodiscard]] std::size_t place_count() const { return start_.size(); }

    /// Whether every run has the same draw.
    [[nodiscard]] bool is_fixed() const { return !calls_plugin() && shuffles_.sets.empty(); }

    /// Whether each draw calls the plugin. If not, a draw is `start` with the `shuffles` applied.
    [[nodiscard]] bool calls_plugin() const { return calls_plugin_; }

    /// The places that each draw starts from. Its byes never move. For a fixed draw, this is the
    /// result.
    [[nodiscard]] std::span<const Entrant> start() const { return start_; }
    [[nodiscard]] const Shuffles& shuffles() const { return shuffles_; }

    /// Makes one draw for each stream, end to end. `seen` is working memory that the caller keeps.
    void fill(std::span<tourney_random> streams, std::span<Entrant> places,
              std::vector<std::uint8_t>& seen) const;

private:
    [[nodiscard]] tourney_entries request() const;
    [[nodiscard]] std::uint32_t room_for_entries() const;
    template <class Call> void call(const Call& work) const;
    void arrange();
    void prepare();
    void plan();
    void call_fill(std::span<tourney_random> streams, std::span<Entrant> places) const;
    void check(std::span<const Entrant> places, std::vector<std::uint8_t>& seen) const;

    PluginPointer draw_;
    EntryList entries_;
    Frame frame_;
    std::vector<std::uint32_t> ranks_;
    std::vector<Entrant> start_;
    std::shared_ptr<const DrawRows> rows_;
    std::shared_ptr<tourney_prepared> prepared_;
    std::vector<std::uint32_t> sets_;  // by place, as the plugin gave them
    Shuffles shuffles_;
    bool calls_plugin_ = false;
};

/// Makes a single draw. It allocates, so it is not for a hot loop.
std::vector<Entrant> draw_once(const PluginDraw& draw, Random random);

}  // namespace tourney
