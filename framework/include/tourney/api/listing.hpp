/// A report as a range of items with named members.
#pragma once

#include <tourney/api/report.hpp>

#include <map>
#include <mutex>
#include <optional>
#include <ostream>

namespace tourney {

/// What users name is in this namespace, so that it cannot collide with a type inside the library.
inline namespace api {

/// A 95% interval. Both ends of an exact figure are that figure.
struct Interval {
    double low = 0;
    double high = 0;

    friend std::ostream& operator<<(std::ostream& stream, const Interval& interval) {
        return stream << interval.low << " to " << interval.high;
    }
};

}  // namespace api

namespace detail {

template <class T> T converted(const Value& value) {
    if constexpr (std::derived_from<T, Value>) {
        return T{{value}};
    } else if constexpr (std::same_as<T, bool>) {
        return value.flag();
    } else if constexpr (std::same_as<T, std::uint64_t>) {
        return value.count();
    } else if constexpr (std::same_as<T, double>) {
        return value.number();
    } else if constexpr (std::same_as<T, std::string>) {
        return value.text();
    } else if constexpr (std::same_as<T, Interval>) {
        return {value[0].number(), value[1].number()};
    } else if constexpr (requires { typename T::mapped_type; }) {
        T members;
        for (const std::string& key : value.keys()) {
            members.emplace(key, converted<typename T::mapped_type>(value[key]));
        }
        return members;
    } else if constexpr (std::ranges::range<T>) {
        T items;
        items.reserve(value.size());
        for (const Value& item : value) {
            items.push_back(converted<typename T::value_type>(item));
        }
        return items;
    } else {
        return converted<typename T::value_type>(value);  // an optional
    }
}

/// The base of a typed item. Its members are read from the Value that it still is.
struct Item : Value {
    /// Throws if the member is absent.
    template <class T> [[nodiscard]] T needed(std::string_view key) const {
        return converted<T>((*this)[key]);
    }

    /// It is empty if the member is absent or null.
    template <class T> [[nodiscard]] T if_any(std::string_view key) const {
        return has(key) && !(*this)[key].is_null() ? needed<T>(key) : T();
    }
};

}  // namespace detail

inline namespace api {

/// A report that is also the range of the items in its JSON's list `Item::list`. They are read when
/// they are first asked for, and last as long as the report or a copy of it.
template <class Item> class Listing : public Report {
public:
    explicit Listing(const Report& report) : Report(report) {}

    // A move is a copy, as for any report.
    Listing(const Listing&) = default;
    Listing& operator=(const Listing&) = default;
    ~Listing() = default;

    [[nodiscard]] auto begin() const { return items().begin(); }
    [[nodiscard]] auto end() const { return items().end(); }
    [[nodiscard]] std::size_t size() const { return items().size(); }
    [[nodiscard]] bool empty() const { return items().empty(); }

    using Report::operator[];
    const Item& operator[](std::size_t index) const { return items().at(index); }

    /// The item of this name. Throws std::out_of_range if there is none.
    [[nodiscard]] Item at(std::string_view name) const {
        return detail::converted<Item>((*this)[Item::list][name]);
    }

protected:
    /// Another list of the report.
    template <class Other> [[nodiscard]] std::vector<Other> list(std::string_view key) const {
        return detail::converted<std::vector<Other>>((*this)[key]);
    }

private:
    struct Items {
        std::mutex mutex;
        std::optional<std::vector<Item>> read;
    };

    [[nodiscard]] const std::vector<Item>& items() const {
        const std::scoped_lock lock(items_->mutex);
        std::optional<std::vector<Item>>& read = items_->read;
        return read ? *read : read.emplace(list<Item>(Item::list));
    }

    std::shared_ptr<Items> items_ = std::make_shared<Items>();
};

}  // namespace api
}  // namespace tourney
