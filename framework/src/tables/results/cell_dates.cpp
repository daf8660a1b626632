#include "tables/results/cell_dates.hpp"

#include "core/numbers.hpp"
#include "core/text.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <charconv>
#include <chrono>
#include <cmath>
#include <vector>

namespace tourney {
namespace {

constexpr std::string_view date_digits = "0123456789";
constexpr std::string_view date_letters = "abcdefghijklmnopqrstuvwxyz";

constexpr DateReadings settled(Moment moment) {
    return {moment, moment, moment};
}

int leading_number(std::string_view text) {
    int number = -1;
    std::from_chars(text.data(), text.data() + text.size(), number);
    return number;
}

Moment midnight_of(std::string_view year, int month, int day) {
    int number = leading_number(year);
    if (year.size() == 2) {
        number += number < 69 ? 2000 : 1900;  // as POSIX has it
    }
    if ((year.size() != 2 && year.size() != 4) || month > 12 || day > 31 || month < 1 || day < 1) {
        return no_moment;
    }
    const std::chrono::year_month_day date = std::chrono::year(number) / month / day;
    return date.ok() ? std::chrono::sys_days(date).time_since_epoch().count() * seconds_a_day
                     : no_moment;
}

/// Returns 1 for "jan" or "january", and so on, or 0 if the word names no month.
int month_named(std::string_view word) {
    constexpr std::array<std::string_view, 12> months{
        "january", "february", "march",     "april",   "may",      "june",
        "july",    "august",   "september", "october", "november", "december"};
    const auto* found = std::ranges::find_if(
        months, [&](std::string_view month) { return word.size() > 2 && month.starts_with(word); });
    return found == months.end() ? 0 : static_cast<int>(found - months.begin()) + 1;
}

/// Takes a time such as 19:45, 7:45:10 pm or 19:45:00.000+01:00 out of the text, in seconds.
Moment take_time(std::string& text) {
    const std::size_t colon = text.find(':');
    if (colon == std::string::npos || colon == 0) {
        return 0;
    }
    const std::size_t start = text.find_last_not_of(date_digits, colon - 1) + 1;
    const std::size_t end = std::min(text.size(), text.find(' ', colon));
    std::vector<std::string> parts = split(text.substr(start, end - start), ':');
    parts.resize(3);
    const auto part = [&](std::size_t index) {
        return std::clamp(leading_number(parts[index]), 0, 59);
    };
    const bool afternoon = text.find("pm", colon) != std::string::npos;
    const bool morning = text.find("am", colon) != std::string::npos;
    const int hour = afternoon || morning ? (part(0) % 12) + (afternoon ? 12 : 0) : part(0) % 24;
    text.erase(start, end - start);
    // A zone may follow, as in GMT+0100.
    for (const char* sign : {"+", " -", "gmt-", "utc-"}) {
        text.resize(std::min(text.size(), text.find(sign, start)));
    }
    return (((hour * 60) + part(1)) * 60) + part(2);
}

/// Reads 20240301, a spreadsheet's serial number, or Unix time in seconds or milliseconds.
Moment read_plain_number(std::string text) {
    if (text.size() == 8 && is_digits(text)) {
        return midnight_of(text.substr(0, 4), leading_number(text.substr(4, 2)),
                           leading_number(text.substr(6)));
    }
    if ((text.size() == 10 || text.size() == 13) && is_digits(text)) {
        return std::stoll(text.substr(0, 10));
    }
    replace_all(text, ",", ".");
    const double serial = parse_number(text).value_or(0);
    return serial >= 10'000 && serial < 100'000 ? from_serial(serial) : no_moment;
}

DateReadings read_three_numbers(const std::vector<std::string_view>& numbers, char mark) {
    const int first = leading_number(numbers[0]);
    const int second = leading_number(numbers[1]);
    const Moment year_first = midnight_of(numbers[0], second, leading_number(numbers[2]));
    if (numbers[0].size() == 4) {
        return settled(year_first);
    }
    const Moment day_first = midnight_of(numbers[2], second, first);
    // A date with points, such as 01.02.24, has the day first if it can. Only a date with hyphens,
    // such as 24-02-01, may begin with a year of two digits.
    return {
        day_first,
        mark == '.' && day_first != no_moment ? day_first : midnight_of(numbers[2], first, second),
        mark == '-' && numbers[2].size() == 2 ? year_first : no_moment};
}

/// Reads the numbers and the month's name. Other words, such as "Fri" or the "st" of "1st", are
/// ignored.
DateReadings read_day(std::string_view text) {
    std::vector<std::string_view> numbers;
    int month = 0;
    while (!text.empty()) {
        const std::string_view digits = text.substr(0, text.find_first_not_of(date_digits));
        const std::string_view word = text.substr(0, text.find_first_not_of(date_letters));
        if (!digits.empty()) {
            numbers.push_back(digits);
        }
        month = month_named(word) != 0 ? month_named(word) : month;
        text.remove_prefix(std::max<std::size_t>(1, digits.size() + word.size()));
    }
    if (month != 0 && numbers.size() == 2) {
        const std::size_t year = numbers[0].size() == 4 ? 0 : 1;
        return settled(midnight_of(numbers[year], month, leading_number(numbers[1 - year])));
    }
    return month == 0 && numbers.size() == 3 ? read_three_numbers(numbers, *(numbers[1].data() - 1))
                                             : settled(no_moment);
}

}  // namespace

DateReadings read_cell_date(std::string_view cell) {
    constexpr std::size_t longest = 80;
    if (cell.size() > longest) {
        return settled(no_moment);
    }
    std::string text = fold(cell);
    if (const Moment moment = read_plain_number(text); moment != no_moment) {
        return settled(moment);
    }
    const Moment time = take_time(text);
    DateReadings readings = read_day(text);
    for (Moment& reading : readings) {
        reading += reading != no_moment ? time : 0;
    }
    return readings;
}

std::int32_t day_of(Moment moment) {
    return static_cast<std::int32_t>(
        std::chrono::floor<std::chrono::days>(std::chrono::seconds(moment)).count());
}

Moment from_serial(double days) {
    constexpr double start_of_1970 = 25569;
    return std::llround((days - start_of_1970) * seconds_a_day);
}

std::string moment_text(Moment moment) {
    const std::chrono::year_month_day date{
        std::chrono::sys_days(std::chrono::days(day_of(moment)))};
    const std::string day =
        fmt::format("{:04}-{:02}-{:02}", static_cast<int>(date.year()),
                    static_cast<unsigned>(date.month()), static_cast<unsigned>(date.day()));
    const Moment time = moment - (day_of(moment) * seconds_a_day);
    return time == 0
               ? day
               : fmt::format("{} {:02}:{:02}:{:02}", day, time / 3600, time / 60 % 60, time % 60);
}

}  // namespace tourney
