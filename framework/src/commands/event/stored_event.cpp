#include "commands/event/stored_event.hpp"

#include "commands/event/player_table.hpp"
#include "commands/jobs/fields/as_of.hpp"
#include "core/text.hpp"
#include "events/rules.hpp"
#include "events/schedule.hpp"
#include "events/store/location.hpp"
#include "tables/results/cell_dates.hpp"

#include <fmt/core.h>

namespace tourney::commands {
namespace {

/// A sheet that was printed earlier would send a result to the wrong board.
void warn_of_moved_boards(events::Change& change,
                          const std::map<events::Id, std::uint32_t>& before) {
    const std::map now = boards_of(change.state);
    if (std::ranges::any_of(change.event.matches, [&](const events::Match& match) {
            return match.is_open() && before.contains(match.id) &&
                   before.at(match.id) != now.at(match.id);
        })) {
        change.warnings.emplace_back("some boards have new numbers; `event matches` shows them");
    }
}

}  // namespace

bool describe_event(events::Change& change, const Arguments& arguments) {
    constexpr std::array stored_names{"title", "city", "start date", "end date", "chief arbiter"};
    events::Details details = change.event.details;
    bool has_any = false;
    for (std::size_t index = 0; index < stored_names.size(); ++index) {
        const std::string name(option::occasion.at(index).name);
        if (arguments.command().find(name) == nullptr || !arguments.has(name)) {
            continue;
        }
        has_any = true;
        const std::string what = name.ends_with("date") ? stored_names.at(index) : name;
        if (trim(arguments.text(name)).empty()) {
            details.erase(stored_names.at(index));
            change.say("Cleared the " + what);
            continue;
        }
        const std::string value =
            name.ends_with("date") ? moment_text(day_in(arguments, name) * seconds_a_day)
                                   : events::checked_text(arguments.text(name), "⟨" + name + "⟩");
        details[stored_names.at(index)] = value;
        change.say(fmt::format("The {} is {}", what, value));
    }
    if (has_any) {
        change.state.rewrite([&](events::Event& event) { event.details = details; });
    }
    return has_any;
}

StoredEvent::StoredEvent(Arguments& arguments)
    : arguments_(&arguments),
      name_(arguments.has("event") ? events::checked_text(arguments.text("event"), "⟨event⟩") : ""),
      store_(arguments.text("db", events::default_location())) {}

events::PluginSource StoredEvent::plugins() const {
    return {search_path(*arguments_), plugin_probe(*arguments_)};
}

events::Store::Changed StoredEvent::change(const EventStep& step) {
    return store_.change(name_, plugins(), [&](events::Change& change) {
        const std::map before = boards_of(change.state);
        step(change);
        warn_of_moved_boards(change, before);
    });
}

EventChanges StoredEvent::take_step(const EventStep& step) {
    events::Store::Changed changed = change(step);
    return {std::move(changed.said), std::move(changed.warnings)};
}

std::string StoredEvent::resolve_name() {
    name_ = store_.find(name_);
    return name_;
}

bool StoredEvent::exists() {
    try {
        resolve_name();
        return true;
    } catch (const BadInput&) {
        return false;
    }
}

void StoredEvent::insert(const events::Archive& archive) {
    store_.create(archive);
    name_ = archive.state.event().name;
    if (!arguments_->has("event")) {
        arguments_->add("event", name_);
    }
}

EventChanges StoredEvent::create(const std::string& format,
                                 const std::optional<std::string>& players) {
    const TableOptions tables = table_options(*arguments_);
    const Format opened = open_format(format, tables);
    events::check_rounds_are_set(opened);
    events::EventState state(events::new_event(name_.empty() ? "main" : name_, opened,
                                               arguments_->text("draw"), seed_or_new(*arguments_),
                                               plugins()));
    const events::Event& event = state.event();
    events::Change change(state, plugins(), event.created);
    change.say(
        fmt::format("Made the event {}: {}, seed {}", quote(event.name), event.format, event.seed));
    describe_event(change, *arguments_);
    if (players) {
        add_players(change, players_in(*players, tables, state, plugins()));
        warn_of_unfit_field(change);
    }
    insert({state, change.log()});
    return {with_rounds_needed(state, change.said), change.warnings};
}

std::optional<EventChanges> StoredEvent::create_unless_raced(
    const std::string& format, const std::optional<std::string>& players) {
    try {
        return create(format, players);
    } catch (const BadInput&) {
        if (!exists()) {
            throw;
        }
        return std::nullopt;
    }
}

}  // namespace tourney::commands
