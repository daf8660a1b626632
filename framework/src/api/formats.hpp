#pragma once

#include "competitions/catalogue.hpp"
#include "competitions/explanation.hpp"
#include "core/input_error.hpp"
