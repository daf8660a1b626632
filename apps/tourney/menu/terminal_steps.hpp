/// What each option does on a terminal.
#pragma once

#include "tourney/menu/session.hpp"

namespace tourney::menu {

struct Step {
    Session& session;
    const Output& terminal;  // for questions
    const Output& result;    // is shown once the step is done
};

void create_step(const Step& step);
void assign_step(const Step& step);
void compete_step(const Step& step);
void table_step(const Step& step);
void round_step(const Step& step);
void bracket_step(const Step& step);
void odds_step(const Step& step);
void container_step(const Step& step);
void draw_step(const Step& step);
void format_step(const Step& step);

}  // namespace tourney::menu
