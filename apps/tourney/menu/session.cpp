#include "tourney/menu/session.hpp"

#include "command_line/program.hpp"
#include "core/numbers.hpp"
#include "core/text.hpp"
#include "loader/handles.hpp"
#include "loader/plugin_draw.hpp"
#include "reports/pictures/tree.hpp"
#include "tourney/menu/manual_leaves.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <bit>

namespace tourney::menu {

Session::Session(Settings settings) : settings_(std::move(settings)), seeds_(settings_.seed) {
    load();
}

void Session::load() {
    container_ = open_plugin(Kind::container, settings_.container, settings_.search, Probe::first);
    draw_ = open_plugin(Kind::draw, settings_.draw, settings_.search, Probe::first);
    if (settings_.players) {
        listed_ =
            read_field(container_, read_roster(*settings_.players, *container_, settings_.tables,
                                               Roster::Names::optional, draw_columns(*draw_)));
        const PluginDraw trial(draw_, list_entries(*listed_, *draw_), {Shape::bracket});
        needed_levels_ = std::countr_zero(trial.place_count());
    }
}

void Session::change(Kind kind, const std::string& spec) {
    Session changed = *this;
    (kind == Kind::container ? changed.settings_.container : changed.settings_.draw) = spec;
    changed.load();
    if (!listed_ && kind == Kind::container && changed.container_->can(TOURNEY_GENERATES)) {
        // Options that contradict each other show only once a field is built.
        generate_field(changed.container_, 2, Random());
    }
    if (bracket_) {
        changed.start(listed_ ? changed.needed_levels_ : levels());
    }
    *this = std::move(changed);
}

std::string Session::levels_needed() const {
    return fmt::format("{} need {}", counted(listed_->size(), "player"),
                       counted(static_cast<unsigned>(needed_levels_), "level"));
}

std::string Session::levels_question() const {
    return fmt::format("Number of levels ({})",
                       listed_ ? levels_needed() : "the matches that a player must win");
}

void Session::create(const std::string& levels) {
    const auto count = static_cast<int>(parse_count("the number of levels", levels, 1, max_levels));
    if (listed_ && count != needed_levels_) {
        throw BadInput(levels_needed());
    }
    start(count);
}

void Session::start(int levels) {
    const std::uint64_t high = seeds_.word();
    random_ = Random((high << 32U) | seeds_.word());
    bracket_.emplace(levels);
    field_.reset();
}

void Session::check_created() const {
    if (!bracket_) {
        throw BadInput("there is no tournament yet: create one with option 1");
    }
}

/// It takes its chance as Tournament does, so a seed gives the same in both.
void Session::assign(const Ask& ask) {
    check_created();
    Knockout& bracket = bracket_.value();
    const auto leaves = static_cast<std::uint32_t>(bracket.leaf_count());
    Random for_field = random_.split();
    ManualLeaves chosen{listed_, {}};
    if (asks_for_leaves()) {
        chosen = ask_for_leaves(container_, leaves, for_field, ask);
    } else if (!listed_) {
        chosen.field = generate_field(container_, leaves, for_field);
    }
    field_.reset();
    LoadedField field({chosen.field, std::move(chosen.slots)});
    Random for_draw = random_.split();
    bracket.insert_in_leaves(field, LoadedDraw(detail::PluginHandle{draw_}), for_draw);
    const std::span placed = bracket.nodes().last(leaves);
    position_ = {chosen.field, {placed.begin(), placed.end()}, {}};
    field_.emplace(std::move(field));
}

const commands::KnockoutPosition& Session::position() const {
    check_created();
    if (!has_players()) {
        throw BadInput("the tournament has no players yet: assign them with option 2");
    }
    return position_;
}

std::vector<BracketMatch> Session::play_round() {
    std::ignore = position();
    // On a copy, so that a container that refuses a match leaves no round half played.
    Knockout played = bracket_.value();
    std::vector matches = played.play_round(field_.value(), random_);
    bracket_ = std::move(played);
    position_.played.insert(position_.played.end(), matches.begin(), matches.end());
    return matches;
}

std::optional<std::string> Session::winner() const {
    if (!bracket_ || !field_ || bracket_->winner() == nobody) {
        return std::nullopt;
    }
    return field_->describe(bracket_->winner());
}

void Session::write_tree(std::ostream& stream) const {
    check_created();
    tourney::write_tree(stream, bracket_.value().nodes(),
                        [&](Entrant entrant) { return position_.field->label(entrant); });
}

}  // namespace tourney::menu
