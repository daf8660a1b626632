#include "library/wording.hpp"

#include "api/error.hpp"
#include "core/option_marks.hpp"
#include "core/text.hpp"

#include <fmt/core.h>
#include <tourney/api/monitor.hpp>

namespace tourney::library {
namespace {

/// A value with no small letter is a number, or stands for one of the user's own.
std::string as_keyword(std::string_view name, std::string_view value) {
    const bool is_text = std::ranges::any_of(value, [](char c) { return c >= 'a' && c <= 'z'; });
    const std::string_view mark = is_text && value.find('\'') == std::string_view::npos ? "\"" : "";
    return fmt::format("{0}{1}{2}{3}{2}", keyword_of(name), value.empty() ? "" : "=", mark, value);
}

}  // namespace

std::string keyword_of(std::string_view option) {
    std::string keyword(option);
    replace_all(keyword, "-", "_");
    return keyword;
}

std::string with_keywords(std::string_view message) {
    const bool has_pairs = std::ranges::count(message, '`') % 2 == 0;
    std::string worded;
    // A mark that stands in a quoted command has that command's backticks around it.
    for (std::size_t index = 0; const std::string& part : split(message, '`')) {
        const std::string_view tick = has_pairs && index % 2 == 1 ? "" : "`";
        worded += index++ > 0 ? "`" : "";
        worded += word_options(part, [&](std::string_view name, std::string_view value) {
            return name == "output" ? fmt::format("the report's {} form", value)
                                    : fmt::format("{0}{1}{0}", tick, as_keyword(name, value));
        });
    }
    return worded;
}

/// An exception with no mark in it may be a caller's own, and so stays as it is.
void rethrow_for_caller() {
    try {
        throw;
    } catch (const api::Cancelled&) {
        throw Cancelled();
    } catch (const std::exception& exception) {
        const std::string worded = with_keywords(exception.what());
        if (worded == exception.what()) {
            throw;
        }
        if (api::error_of(exception).is_bad_input()) {
            throw BadInput(worded);
        }
        throw std::runtime_error(worded);
    }
}

}  // namespace tourney::library
