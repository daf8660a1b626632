#pragma once

#include "commands/jobs/knockout_position.hpp"
#include "tourney/menu/questions.hpp"

#include <tourney/loaded.hpp>

#include <optional>
#include <ostream>

namespace tourney::menu {

struct Settings {
    std::string container;
    std::string draw;
    std::optional<std::string> players;  // a table's file
    TableOptions tables;
    SearchPath search;
    std::uint64_t seed = 0;

    [[nodiscard]] const std::string& spec(Kind kind) const {
        return kind == Kind::container ? container : draw;
    }
};

/// What the menu acts on: two plugins, and a knockout. A step that comes too early throws BadInput,
/// which names the option to take first.
class Session {
public:
    explicit Session(Settings settings);

    [[nodiscard]] const Settings& settings() const { return settings_; }

    /// Takes another container or draw, and empties the tournament. If the plugin or the table is
    /// at fault, nothing changes.
    void change(Kind kind, const std::string& spec);

    /// The levels that the table of players needs; 0 without one.
    [[nodiscard]] int needed_levels() const { return needed_levels_; }

    /// The question of option 1, without its colon.
    [[nodiscard]] std::string levels_question() const;

    /// Makes an empty tournament from the answer to that question.
    void create(const std::string& levels);

    /// Whether `assign` has questions: it asks for each leaf where the draw is manual.
    [[nodiscard]] bool asks_for_leaves() const { return !listed_ && draw_->declares("slot"); }
    void assign(const Ask& ask);

    /// Returns the round's matches; none once there is a winner.
    std::vector<BracketMatch> play_round();

    /// 0 until a tournament has been created.
    [[nodiscard]] int levels() const { return bracket_ ? bracket_->levels() : 0; }
    [[nodiscard]] bool has_players() const { return field_.has_value(); }
    [[nodiscard]] const commands::KnockoutPosition& position() const;

    /// The champion's name, once there is one.
    [[nodiscard]] std::optional<std::string> winner() const;

    void write_tree(std::ostream& stream) const;

private:
    using Knockout = Bracket<LoadedField, LoadedDraw>;

    void load();
    void start(int levels);
    void check_created() const;
    [[nodiscard]] std::string levels_needed() const;

    Settings settings_;
    PluginPointer container_;
    PluginPointer draw_;
    FieldPointer listed_;  // from the table of players
    int needed_levels_ = 0;
    Random seeds_;  // one for each tournament
    Random random_;
    std::optional<Knockout> bracket_;
    std::optional<LoadedField> field_;
    commands::KnockoutPosition position_;
};

}  // namespace tourney::menu
