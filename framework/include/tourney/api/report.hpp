/// What a call gives back.
#pragma once

#include <tourney/api/monitor.hpp>

#include <iosfwd>
#include <string_view>
#include <vector>

namespace tourney {

namespace detail {
struct ValueState;
struct ReportState;

/// Is told every part of a Value, in the order of its JSON.
class ValueVisitor {
public:
    virtual ~ValueVisitor() = default;

    virtual void null() = 0;
    virtual void flag(bool flag) = 0;
    virtual void count(std::uint64_t count) = 0;
    virtual void integer(std::int64_t integer) = 0;
    virtual void number(double number) = 0;
    virtual void text(const std::string& text) = 0;

    /// A list or an object begins. In an object, each value follows its key.
    virtual void open(bool is_object) = 0;
    virtual void key(const std::string& key) = 0;
    virtual void close() = 0;
};

}  // namespace detail

class Value;

/// A text or a number is printed as the stream prints one, and anything else as JSON.
TOURNEY_EXPORT std::ostream& operator<<(std::ostream& stream, const Value& value);

/// A part of a report's JSON. It may outlive the report. Asking for a member or an item that is not
/// there, or for another kind of value than it is, throws std::out_of_range.
class TOURNEY_EXPORT Value {
public:
    explicit Value(detail::ValueState state);

    /// An object's member, or the item of a list that has this "name".
    Value operator[](std::string_view key) const;
    [[nodiscard]] bool has(std::string_view key) const;

    /// Of a list or an object. Both keep their order. The iterators last as long as this value or a
    /// copy of it.
    [[nodiscard]] const Value* begin() const;
    [[nodiscard]] const Value* end() const;
    Value operator[](std::size_t index) const;
    [[nodiscard]] std::size_t size() const;
    [[nodiscard]] std::vector<Value> items() const { return {begin(), end()}; }

    /// Of an object.
    [[nodiscard]] std::vector<std::string> keys() const;

    [[nodiscard]] bool is_null() const;
    [[nodiscard]] bool flag() const;
    [[nodiscard]] double number() const;
    [[nodiscard]] std::uint64_t count() const;  // a whole number from 0, such as a seed
    [[nodiscard]] std::string text() const;

    /// For a binding to another language.
    void visit(detail::ValueVisitor& visitor) const;

private:
    friend std::ostream& operator<<(std::ostream& stream, const Value& value);
    std::shared_ptr<const detail::ValueState> state_;
};

/// The result of a call, in every form that its command has. A form is made when it is asked for.
/// Copies share the result, and any number of threads may read it.
class TOURNEY_EXPORT Report {
public:
    explicit Report(std::shared_ptr<detail::ReportState> state);

    // A move is a copy, so that no report is ever empty.
    Report(const Report&) = default;
    Report& operator=(const Report&) = default;
    ~Report() = default;

    /// A member of the JSON, as in report["entrants"]["Ada"]["win"].number().
    Value operator[](std::string_view key) const;
    [[nodiscard]] bool has(std::string_view key) const;

    [[nodiscard]] std::vector<std::string> warnings() const;

    [[nodiscard]] std::string text() const;
    [[nodiscard]] std::string json() const;

    /// A forecast's table is that of its entrants, unless "totals", "meetings", "leverage",
    /// "by_points" or "timeline" is named. Other reports have one table.
    [[nodiscard]] std::string csv(std::string_view table = {}) const;

    /// The same table as cells, with the header first. It can be the table of another call.
    [[nodiscard]] std::vector<std::vector<std::string>> rows(std::string_view table = {}) const;

    /// Forecasts, replays, comparisons and `Event::show` have a page. Without one, `html` and `svg`
    /// throw BadInput.
    [[nodiscard]] bool has_page() const;
    [[nodiscard]] std::string html() const;
    [[nodiscard]] std::string svg() const;

private:
    friend struct detail::ReportState;
    std::shared_ptr<detail::ReportState> state_;
};

/// Prints its text.
TOURNEY_EXPORT std::ostream& operator<<(std::ostream& stream, const Report& report);

namespace detail {

/// The whole JSON. The report keeps no copy of it.
TOURNEY_EXPORT Value json_of(const Report& report);

/// The table of `Report::csv` with its types: a list for each column, which begins with its header.
TOURNEY_EXPORT Value columns_of(const Report& report, std::string_view table);

/// Also sets the number of entrants.
TOURNEY_EXPORT std::vector<std::uint32_t> list_places(const Report& forecast,
                                                      const Watcher& watcher,
                                                      std::size_t& entrants);

}  // namespace detail

/// Each entrant's final place in each run. A place counts from 1, and is the best of any band.
struct Places {
    std::size_t entrants = 0;
    std::vector<std::uint32_t> cells = {};  // run by run

    [[nodiscard]] std::size_t runs() const { return entrants == 0 ? 0 : cells.size() / entrants; }

    /// Both count from 0, and the entrants are in the report's order.
    [[nodiscard]] std::uint32_t at(std::size_t run, std::size_t entrant) const {
        return cells.at(entrant < entrants ? (run * entrants) + entrant : cells.size());
    }
};

/// Plays a forecast's runs again. Where its odds are exact, it plays as many as `runs` asked for.
inline Places places_of(const Report& forecast, const Monitor& monitor = {}) {
    return detail::watched(monitor, [&](const detail::Watcher& watcher) {
        Places places;
        places.cells = detail::list_places(forecast, watcher, places.entrants);
        return places;
    });
}

}  // namespace tourney
