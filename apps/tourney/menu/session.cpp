#include "tourney/menu/session.hpp"

#include "command_line/program.hpp"
#include "competitions/read/description.hpp"
#include "core/numbers.hpp"
#include "core/text.hpp"
#include "reports/results/menu.hpp"
#include "rules/stages/bracket/state.hpp"
#include "tourney/menu/manual_leaves.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <bit>
#include <unordered_map>

namespace tourney::menu {
namespace {

int levels_for(std::size_t places) {
    return static_cast<int>(std::bit_width(std::max<std::size_t>(places, 2) - 1));
}

std::uint64_t new_seed(Random& random) {
    const std::uint64_t high = random.word();
    return (high << 32U) | random.word();
}

}  // namespace

Session::Session(Settings settings) : settings_(std::move(settings)), seeds_(settings_.seed) {
    load();
}

void Session::load() {
    container_ = open_plugin(Kind::container, settings_.container, settings_.search, Probe::first);
    const bool lacks_draw = settings_.draw.empty();
    settings_.draw = lacks_draw ? "random" : settings_.draw;
    draw_ = open_plugin(Kind::draw, settings_.draw, settings_.search, Probe::first);
    format_ = open_format(settings_.format, settings_.tables);
    const Description description = description_of(format_);
    is_a_tree_ = description.stages.size() == 1 && description.stages[0].format.text == "knockout";
    needed_size_ = description.entrants;
    needed_levels_ = needed_size_ > 0 ? levels_for(needed_size_) : 0;
    if (settings_.players) {
        listed_ =
            read_field(container_, read_roster(*settings_.players, *container_, settings_.tables,
                                               Roster::Names::optional, draw_columns(*draw_)));
        const CompetitionPointer competition = compile_format(format_, facts_of(listed_));
        if (lacks_draw && !competition->division.names.empty()) {
            settings_.draw = "manual";
            draw_ = open_plugin(Kind::draw, settings_.draw, settings_.search, Probe::first);
        }
        const Lineup trial(listed_, draw_, *competition);
        needed_size_ = listed_->size();
        needed_levels_ = levels_for(is_a_tree_ ? trial.draw.place_count() : needed_size_);
    }
}

void Session::change(std::string Settings::* setting, const std::string& spec) {
    Session changed = *this;
    changed.settings_.*setting = spec;
    changed.load();
    const bool has_new_container = setting == &Settings::container;
    if (!listed_ && has_new_container && changed.container_->can(TOURNEY_GENERATES)) {
        // Options that contradict each other show only once a field is built.
        generate_field(changed.container_, 2, Random());
    }
    if (levels_ > 0) {
        const bool is_fixed = changed.needed_size_ > 0;
        changed.start(is_fixed ? changed.needed_levels_ : levels_for(size_),
                      is_fixed ? changed.needed_size_ : size_);
    }
    if (run_ && !has_new_container && changed.size_ == size_) {
        changed.take_field(listed_ ? changed.listed_ : field_);
        changed.make_draw();
    }
    *this = std::move(changed);
}

std::string Session::levels_needed() const {
    return fmt::format("{} need {}", counted(needed_size_, "player"),
                       counted(static_cast<unsigned>(needed_levels_), "level"));
}

std::string Session::levels_question() const {
    const char* usual =
        is_a_tree_ ? "the matches that a player must win" : "3 give 8 players, 4 give 16";
    return fmt::format("Number of levels ({})", needed_size_ > 0 ? levels_needed() : usual);
}

void Session::create(const std::string& levels) {
    const auto count = static_cast<int>(parse_count("the number of levels", levels, 1, max_levels));
    if (needed_size_ > 0 && count != needed_levels_) {
        throw BadInput(levels_needed());
    }
    start(count, needed_size_ > 0 ? needed_size_ : 1U << count);
}

void Session::start(int levels, std::uint32_t size) {
    if (!listed_) {
        compile_format(format_, size);  // which refuses a size that it cannot play
    }
    random_ = Random(new_seed(seeds_));
    levels_ = levels;
    size_ = size;
    run_.reset();
}

std::uint32_t Session::places() const {
    return is_a_tree_ ? 1U << levels_ : size_;
}

void Session::check_created() const {
    if (levels_ == 0) {
        throw BadInput("there is no tournament yet: create one with option 1");
    }
}

void Session::assign(const Ask& ask) {
    check_created();
    Random for_field = random_.split();
    ManualLeaves chosen{listed_, {}};
    if (asks_for_leaves()) {
        chosen = ask_for_leaves(container_, size_, for_field, ask);
    } else if (!listed_) {
        chosen.field = generate_field(container_, size_, for_field);
    }
    run_.reset();
    typed_order_.resize(chosen.slots.size());
    for (Entrant entrant = 0; entrant < chosen.slots.size(); ++entrant) {
        typed_order_[chosen.slots[entrant] - 1] = entrant;
    }
    take_field(chosen.field);
    make_draw();
}

void Session::take_field(FieldPointer field) {
    field_ = std::move(field);
    marks_.assign(field_->size(), 0);
    std::unordered_map<std::string, Entrant> latest;
    for (Entrant entrant = 0; settings_.marks_equals && entrant < marks_.size(); ++entrant) {
        if (const auto [same, is_new] = latest.emplace(field_->label(entrant), entrant); !is_new) {
            std::uint32_t& before = marks_[std::exchange(same->second, entrant)];
            before = std::max(before, 1U);
            marks_[entrant] = before + 1;
        }
    }
}

void Session::make_draw() {
    const CompetitionPointer competition =
        compile_format(format_, listed_ ? facts_of(listed_) : FieldFacts(size_));
    const Lineup lineup(field_, draw_, *competition);
    Placing placing{draw_once(lineup.draw, random_.split()), lineup.seeds};
    if (asks_for_leaves() && typed_order_.size() == field_->size()) {
        auto next = typed_order_.begin();
        for (Entrant& place : placing.places) {
            place = place == bye ? bye : *next++;
        }
    }
    run_ = std::make_shared<SteppedRun>(field_, competition, placing, new_seed(random_));
}

const SteppedRun& Session::run() const {
    check_created();
    if (!run_) {
        throw BadInput("the tournament has no players yet: assign them with option 2");
    }
    return *run_;
}

std::span<const SteppedRun::Played> Session::play_round() {
    if (run().winner() != nobody) {
        throw BadInput("the tournament is over: option 2 assigns players for another");
    }
    return run_->play_round();
}

Namer Session::namer() const {
    return [this](Entrant entrant) {
        const std::uint32_t mark = marks_[entrant];
        return field_->label(entrant) + (mark > 0 ? " (" + fold(group_letter(mark - 1)) + ")" : "");
    };
}

std::optional<std::string> Session::winner() const {
    const Entrant first = run_ ? run_->winner() : nobody;
    return first != nobody ? std::optional(namer()(first)) : std::nullopt;
}

void Session::write_table(const Output& output) const {
    check_created();
    if (!is_a_tree_) {
        write_standings(output, run(), namer());
    } else if (run_) {
        write_tree(output.stream, run_->machine().stage(0).bracket()->tree().nodes(), namer());
    } else {
        write_tree(output.stream, detail::BracketTree(levels_).nodes(), namer());
    }
}

}  // namespace tourney::menu
