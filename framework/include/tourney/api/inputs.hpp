/// The kinds of option that are more than a text or a number: tables, choices, containers and
/// draws.
#pragma once

#include <tourney/api/call.hpp>
#include <tourney/sdk/input.hpp>

#include <concepts>
#include <filesystem>
#include <initializer_list>
#include <optional>

namespace tourney {

namespace detail {
class Request;
}  // namespace detail

/// A text or a number in a table that is written out in code.
struct Cell {
    Cell(std::string words) : text(std::move(words)) {}
    Cell(const char* words) : text(words) {}
    Cell(char letter) : text(1, letter) {}
    template <std::integral Number> Cell(Number number) : text(std::to_string(number)) {}
    Cell(double number) : text(to_text(number)) {}

    std::string text;
};

/// A table: the path of a file, or rows of which the first is the header.
class TableSource {
public:
    TableSource() = default;
    TableSource(const char* file) : file_(file) {}
    TableSource(std::string file) : file_(std::move(file)) {}
    TableSource(const std::filesystem::path& file) : file_(file.string()) {}
    TableSource(std::vector<std::vector<std::string>> rows) : rows_(std::move(rows)) {}

    /// As in {{"name", "rating"}, {"Ada", 1900}, {"Bram", 1750}}.
    TableSource(std::initializer_list<std::initializer_list<Cell>> rows) {
        auto& texts = rows_.emplace();
        for (const std::initializer_list<Cell>& row : rows) {
            texts.emplace_back();
            for (const Cell& cell : row) {
                texts.back().push_back(cell.text);
            }
        }
    }

private:
    friend class detail::Request;
    std::optional<std::string> file_;
    std::optional<std::vector<std::vector<std::string>>> rows_;
};

/// One name, or a list of them.
struct OneOrMore {
    OneOrMore(const char* name) : names{name} {}
    OneOrMore(std::string name) : names{std::move(name)} {}
    OneOrMore(std::vector<std::string> list) : names(std::move(list)) {}
    OneOrMore(std::initializer_list<std::string> list) : names(list) {}

    std::vector<std::string> names;
};

inline namespace api {

/// An option that is one of a few: a value of its enum, or that value's word on the command line.
template <class Enum> class Choice {
public:
    Choice() = default;
    Choice(Enum value) : word_(word_of(value)) {}
    Choice(const char* word) : word_(word) {}
    Choice(std::string word) : word_(std::move(word)) {}

    /// It is empty for the default.
    [[nodiscard]] const std::string& word() const { return word_; }

    bool operator==(const Choice&) const = default;

private:
    std::string word_;
};

}  // namespace api

/// Which event of a database is meant.
struct EventOptions {
    std::string event = {};  // its name, where the database holds several
    std::vector<std::string> plugin_path = {};
};

/// A container or a draw: a plugin's spec, such as "elo:ties=0.2", or what `container_of` or
/// `draw_of` makes of a type of your own.
class PluginChoice {
public:
    PluginChoice() = default;
    PluginChoice(const char* spec) : text_(spec) {}
    PluginChoice(std::string spec) : text_(std::move(spec)) {}

    /// For `container_of` and `draw_of`. `names` stands in where no table of players is given.
    PluginChoice(const tourney_plugin* plugin, std::string settings,
                 detail::FieldBuilder build = {}, TableSource names = {})
        : text_(std::move(settings)),
          plugin_(plugin),
          build_(std::move(build)),
          names_(std::move(names)) {}

private:
    friend class detail::Request;
    std::string text_;
    const tourney_plugin* plugin_ = nullptr;
    detail::FieldBuilder build_;
    TableSource names_;
};

namespace detail {

/// Fills in a Call from the members of a struct. What is empty or false is left out.
class Request {
public:
    explicit Request(std::string_view command) : call_(command, Caller::cpp) {}

    Request& set(const char* option, const std::string& text) {
        return text.empty() ? *this : need(option, text);
    }

    /// It is given even if it is empty.
    Request& need(const char* option, const std::string& text) {
        call_.add(option, text);
        return *this;
    }

    Request& set(const char* option, std::same_as<bool> auto is_on) {
        return is_on ? need(option, "") : *this;
    }

    Request& set(const char* option, std::uint64_t count) {
        return need(option, std::to_string(count));
    }

    template <class Item> Request& set(const char* option, const std::optional<Item>& item) {
        return item ? need(option, Cell(*item).text) : *this;
    }

    template <class Item> Request& set(const char* option, const std::vector<Item>& items) {
        for (const Item& item : items) {
            set(option, item);
        }
        return *this;
    }

    template <class Enum> Request& set(const char* option, const Choice<Enum>& choice) {
        return set(option, choice.word());
    }

    Request& set(const char* option, const TableSource& table) {
        if (std::string_view(option) == "players") {
            lacks_players_ = !table.rows_ && !table.file_;
        }
        if (table.rows_) {
            call_.add_table(option, *table.rows_);
        }
        return set(option, table.file_);
    }

    Request& set(const char* option, const PluginChoice& choice) {
        if (choice.plugin_ == nullptr) {
            return set(option, choice.text_);
        }
        // The table is static, so nothing owns it.
        call_.add_own(option, {std::shared_ptr<void>(), choice.plugin_}, choice.text_,
                      choice.build_);
        if (choice.names_.rows_) {
            object_names_ = choice.names_;
        }
        return *this;
    }

    [[nodiscard]] Report run(const Monitor& monitor = {}) {
        if (lacks_players_) {
            set("players", object_names_);
        }
        return watched(monitor, [&](const Watcher& watcher) { return call_.run(watcher); });
    }

private:
    Call call_;
    bool lacks_players_ = false;  // the command takes a table of players, and none is given
    TableSource object_names_;    // of a container of objects, which then stand in for it
};

/// What every verb of an Event is given.
class EventLocation {
public:
    EventLocation(std::string db, EventOptions options)
        : db_(std::move(db)), options_(std::move(options)) {}

protected:
    [[nodiscard]] Request request_for(std::string_view command) const {
        Request request(command);
        request.set("db", db_)
            .set("event", options_.event)
            .set("plugin-path", options_.plugin_path);
        return request;
    }

private:
    std::string db_;
    EventOptions options_;
};

}  // namespace detail
}  // namespace tourney
