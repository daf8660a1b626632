#pragma once

#include "competitions/format.hpp"
#include "reports/pictures/brackets/tree.hpp"
#include "simulation/plain/stepped_run.hpp"
#include "tourney/menu/questions.hpp"

#include <optional>
#include <ostream>

namespace tourney::menu {

struct Settings {
    std::string container;
    std::string draw;  // if empty: manual where the table of players has the groups, else random
    std::string format;
    std::optional<std::string> players;  // a table's file
    TableOptions tables;
    SearchPath search;
    std::uint64_t seed = 0;
    bool marks_equals = false;  // entrants with the same name get (a), (b) and so on

    [[nodiscard]] const std::string& spec(Kind kind) const {
        return kind == Kind::container ? container : draw;
    }
};

/// What the menu acts on: two plugins, a format and a tournament. A step that comes too early
/// throws BadInput, which names the option to take first.
class Session {
public:
    explicit Session(Settings settings);

    [[nodiscard]] const Settings& settings() const { return settings_; }

    /// Takes another container, draw or format. The field stays, unless the container is new or the
    /// format needs another number of entrants. If anything is at fault, nothing changes.
    void change(std::string Settings::* setting, const std::string& spec);

    /// The levels that the table of players or the competition needs; 0 if any number will do.
    [[nodiscard]] int needed_levels() const { return needed_levels_; }

    /// The question of option 1, without its colon.
    [[nodiscard]] std::string levels_question() const;

    /// Makes an empty tournament from the answer to that question.
    void create(const std::string& levels);

    /// Whether `assign` has questions: it asks for each leaf where the draw is manual.
    [[nodiscard]] bool asks_for_leaves() const { return !listed_ && draw_->declares("slot"); }
    void assign(const Ask& ask);

    std::span<const SteppedRun::Played> play_round();

    /// 0 until a tournament has been created.
    [[nodiscard]] int levels() const { return levels_; }
    [[nodiscard]] std::uint32_t places() const;
    [[nodiscard]] bool has_players() const { return run_ != nullptr; }
    [[nodiscard]] const SteppedRun& run() const;
    [[nodiscard]] bool is_seeded() const { return draw_->declares("seed"); }

    /// Whether the format is one knockout, and so a tree says it all.
    [[nodiscard]] bool is_a_tree() const { return is_a_tree_; }

    /// It lasts for as long as the field does.
    [[nodiscard]] Namer namer() const;

    /// The champion's name, once there is one.
    [[nodiscard]] std::optional<std::string> winner() const;

    /// Writes the tree of a knockout, and for any other format its standings.
    void write_table(const Output& output) const;

private:
    void load();
    void start(int levels, std::uint32_t size);
    void take_field(FieldPointer field);
    void make_draw();
    void check_created() const;
    [[nodiscard]] std::string levels_needed() const;

    Settings settings_;
    PluginPointer container_;
    PluginPointer draw_;
    Format format_;
    bool is_a_tree_ = false;
    FieldPointer listed_;  // from the table of players
    std::uint32_t needed_size_ = 0;
    int needed_levels_ = 0;
    Random seeds_;  // one for each tournament
    Random random_;
    int levels_ = 0;
    std::uint32_t size_ = 0;
    FieldPointer field_;
    std::vector<Entrant> typed_order_;  // the entrants by leaf, where the user has placed them
    std::vector<std::uint32_t> marks_;  // by entrant: from 1 among those of one name, or else 0
    std::shared_ptr<SteppedRun> run_;
};

}  // namespace tourney::menu
