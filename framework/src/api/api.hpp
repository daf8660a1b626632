/// All that a front end needs: requests in, result values out.
///
/// The API holds every default, check and warning. It prints nothing, installs no signal handler
/// and has no global state, so calls may run on any number of threads at once. Its messages name
/// options in marks, which each front end words with `word_options`.
#pragma once

#include "api/error.hpp"
#include "api/formats.hpp"
#include "api/knockout_position.hpp"
#include "api/live_event.hpp"
#include "api/rank.hpp"
#include "api/schedule.hpp"
#include "api/simulate.hpp"
#include "core/option_marks.hpp"
