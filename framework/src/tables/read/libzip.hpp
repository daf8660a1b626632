#pragma once

#include "core/lazy_library.hpp"

#include <zip.h>

namespace tourney {

/// libzip brings a cryptographic library with it, which would add a third to every command's start.
struct Libzip {
    static constexpr auto library = TOURNEY_LIBZIP;
    static constexpr auto needed_for = "workbooks; or save the sheet as CSV";

    TOURNEY_LAZY_FUNCTION(zip_source_buffer_create);
    TOURNEY_LAZY_FUNCTION(zip_open_from_source);
    TOURNEY_LAZY_FUNCTION(zip_source_free);
    TOURNEY_LAZY_FUNCTION(zip_name_locate);
    TOURNEY_LAZY_FUNCTION(zip_stat);
    TOURNEY_LAZY_FUNCTION(zip_fopen_index);
    TOURNEY_LAZY_FUNCTION(zip_fread);
    TOURNEY_LAZY_FUNCTION(zip_fclose);
    TOURNEY_LAZY_FUNCTION(zip_discard);
};

}  // namespace tourney
