/// The page of each command.
#pragma once

#include "events/sheet/event_sheet.hpp"
#include "reports/job_text.hpp"
#include "reports/output.hpp"
#include "reports/pictures/page.hpp"

namespace tourney {
class Design;
class Forecast;
struct Comparison;
struct Replay;
}  // namespace tourney

namespace tourney::pictures {

Page forecast_page(const JobText& job, const Design& design, const Forecast& forecast,
                   Wording word = as_marked);
Page replay_page(const JobText& job, const Design& design, const Replay& replay,
                 std::uint64_t number);
Page comparison_page(std::span<const JobText> designs, std::uint32_t entrants,
                     const Comparison& comparison);
Page event_page(const EventSheet& sheet);

}  // namespace tourney::pictures
