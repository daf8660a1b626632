/// What an organiser does to an event. Each step changes the event in memory and says what it did.
/// One that throws BadInput may have changed it in part: `Store::change` then saves nothing.
#pragma once

#include "events/plugin_source.hpp"
#include "events/state.hpp"
#include "tables/table.hpp"

namespace tourney::events {

struct LogEntry {
    std::string time;
    std::string change;

    friend bool operator==(const LogEntry&, const LogEntry&) = default;
};

struct Change {
    Change(EventState& changed, PluginSource draws, std::string now)
        : state(changed),
          event(changed.event()),
          names(changed.names()),
          plugins(std::move(draws)),
          time(std::move(now)) {}

    /// Adds a line for the log and for the organiser.
    void say(std::string line) { said.push_back(std::move(line)); }

    [[nodiscard]] std::vector<LogEntry> log() const;

    EventState& state;
    const Event& event;  // these two are the state's
    const Names& names;
    PluginSource plugins;
    std::string time;
    std::vector<std::string> said;
    std::vector<std::string> warnings;  // for the organiser alone
};

/// Whether an irregular step is taken, or refused with the reason.
enum class Force : std::uint8_t { no, yes };

/// The time in UTC, as 2026-03-14T19:30:00Z.
std::string time_now();

/// Checks the name, the format and the draw. The event keeps the text of a competition's file.
Event new_event(const std::string& name, const Format& format, const std::string& draw,
                std::uint64_t seed, const PluginSource& plugins);

// Players

/// The columns that have a meaning of their own.
std::vector<std::string> player_columns();

/// One from each row: a name, and any rating, club and other columns. `also_read` are the columns
/// that the event's format and draw read. Refuses a row for one who is `entered` already.
std::vector<Player> read_players(const std::string& file, const TableOptions& options,
                                 const std::vector<std::string>& also_read = {},
                                 std::span<const Player> entered = {});

/// Fills in another column, such as group or seed. An empty value clears it.
void set_detail(Player& player, std::string_view column, std::string_view value);

/// Gives them their ids. After the draw, a first stage takes them if it is a bracket with free
/// byes, or a Swiss. There each round that they have missed scores `missed_points`, if given.
void add_players(Change& change, std::vector<Player> players,
                 std::optional<double> missed_points = {});

/// Warns if the players so far cannot play the format. More may come, so only the draw refuses.
void warn_of_unfit_field(Change& change);

/// Takes the name, rating, club and details of the player with this id.
void edit_player(Change& change, const Player& edited);

/// An open match is lost by forfeit.
void withdraw(Change& change, Id player);
void reenter(Change& change, Id player);

/// In a Swiss: for the next round, or for any that the player has no match in. It scores a tie's
/// points if none are given.
void request_bye(Change& change, Id player, std::optional<double> points,
                 std::optional<std::uint64_t> round = {});
void cancel_bye(Change& change, Id player, std::optional<std::uint64_t> round = {});

/// No two of them are paired in a Swiss from the next round on.
void forbid(Change& change, std::vector<Id> players);
void allow(Change& change, std::vector<Id> players);

void remove_player(Change& change, Id player, Force force);

// Matches

/// Makes the next round, and the draw that it needs. Returns the matches to play, and the bye.
std::vector<Match> pair(Change& change, Force force);

/// Adds one match to a list of fixtures, or to the latest round of a Swiss, and returns it.
Match pair(Change& change, Id home, Id away);

/// Two who meet change sides. In a Swiss, any other two of the latest round change places. Their
/// matches must not have begun.
void swap_players(Change& change, Id one, Id other, Force force);

/// Takes back the pairing of the latest round. Only by force do its results go with it.
void unpair(Change& change, Force force);

struct Verdict {
    Id winner = no_one;
    Id loser = no_one;
    bool tie = false;
    bool forfeit = false;                      // with `tie`, by both
    std::optional<Score> score;                // the winner's first
    bool game = false;                         // it is one game of a series
    Id shootout = no_one;                      // who won one
    Id home = no_one;                          // who was at home, where no pairing says so rightly
    bool is_numbered = false;                  // the match was named by its number
    std::array<bool, 2> penalised{};           // by the sides of that match, in place of a tie
    std::optional<Score> shootout_score = {};  // that of `shootout` first
    Decided decided = Decided::regulation;
    std::uint8_t drawn_games = 0;
    NamedCounts counts = {};  // the winner's first, or the first side's if `is_numbered`
    bool no_result = false;   // it goes with `tie`, and so does the next
    bool is_void = false;
};

/// Decides an open match, one that a round robin has still to come, or one of a bracket whose
/// sides are both known. A leg or a game may leave the match open. A verdict that repeats a match's
/// winner with another score corrects the score.
void report(Change& change, const Verdict& verdict, Force force);

/// Takes back the two's latest result, or that of a `round`, counted through all stages. Of a match
/// that has games, it takes the last. It refuses if other results rest on it, unless `cascade`
/// clears those too.
void unreport(Change& change, Id winner, Id loser, bool cascade,
              std::optional<std::uint64_t> round = {});

/// The same for one match. `cause` must be a copy, since the event's own changes.
void unreport(Change& change, const Match& cause, bool cascade);

/// Clears the draw, the matches and the withdrawals.
void reset(Change& change);

}  // namespace tourney::events
