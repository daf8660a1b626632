#!/usr/bin/env bash
# The library exports only its own names, and the headers name no other library.
source "$(dirname "$0")/prepare.sh"
library=$build_folder/lib/libtourney.so

nm --dynamic --defined-only "$library" >exported
if grep -vE ' _Z(NK?|T[ISV]N)7tourney' exported || grep -E 'Options|Monitor|Reading' exported ||
    grep -rniE 'boost|fmt|nlohmann' "$source_folder/framework/include" "$build_folder/include"; then
    echo "these are not ours, or would keep a struct from growing" >&2
    exit 1
fi
