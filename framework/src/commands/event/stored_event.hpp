/// What the verbs of `event` share.
#pragma once

#include "commands/options.hpp"
#include "commands/results/command_result.hpp"
#include "commands/table.hpp"
#include "events/store/store.hpp"

namespace tourney::commands {

namespace option {

inline constexpr Parameter round{"round", Type::count, "R", "", 1, events::max_id};

/// What a new event is made from.
inline constexpr std::array new_event{
    Parameter{"format", Type::spec, "SPEC",
              "such as swiss or knockout, a competition's name, or FILE.toml"},
    Parameter{"draw", Type::spec, "SPEC",
              "random, seeded, manual, cohort, clubs or pots; by default the players decide"},
    players, seed.with_help("fixes the draw and every lot")};

/// What the page and a TRF say about an event. In `event amend`, a blank clears one.
inline constexpr std::array occasion{
    Parameter{"title", Type::text_or_blank, "TEXT", "the event's full name"},
    Parameter{"place", Type::text_or_blank, "TEXT", "the town in which it is played"},
    Parameter{"start-date", Type::text_or_blank, "DATE", "its first day, such as 2027-03-06"},
    Parameter{"end-date", Type::text_or_blank, "DATE", "its last day"},
    Parameter{"arbiter", Type::text_or_blank, "NAME", "its chief arbiter"}};

}  // namespace option

/// Stores those of the options `occasion` that are given, and says whether any is.
bool describe_event(events::Change& change, const Arguments& arguments);

using EventStep = std::function<void(events::Change& change)>;

/// The event that ⟨db⟩ and ⟨event⟩ name. Each member is one transaction, which leaves no trace if
/// it throws.
class StoredEvent {
public:
    /// Opens nothing yet. The arguments must outlive it.
    explicit StoredEvent(Arguments& arguments);

    events::Store& store() { return store_; }

    /// Empty for the only event there is.
    [[nodiscard]] const std::string& name() const { return name_; }

    [[nodiscard]] events::PluginSource plugins() const;

    events::EventState read() { return store_.read(name_); }
    events::Store::Changed change(const EventStep& step);

    /// The same, for a verb that has nothing to add to what the step says.
    EventChanges take_step(const EventStep& step);

    /// Finds the event, and returns its name as it is spelt. From then on the object stands for
    /// that event alone, so that what a user has confirmed cannot happen to another.
    std::string resolve_name();
    bool exists();

    /// Stores a new event. It also adds ⟨event⟩ to the arguments, so that later hints name it.
    void insert(const events::Archive& archive);

    /// Makes the event, with the players of a table if one is named. Without ⟨event⟩ it is "main".
    EventChanges create(const std::string& format, const std::optional<std::string>& players);

    /// The same, but it gives nothing if another thread or program has just made the event.
    std::optional<EventChanges> create_unless_raced(const std::string& format,
                                                    const std::optional<std::string>& players);

private:
    Arguments* arguments_;
    std::string name_;
    events::Store store_;
};

}  // namespace tourney::commands
