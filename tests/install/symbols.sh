#!/usr/bin/env bash
# The library keeps its soname, and exports what the list says and nothing else. A line may be added
# to the list, and never taken out of it. The headers name no other library.
source "$(dirname "$0")/prepare.sh"
library=$build_folder/lib/libtourney.so

readelf --dynamic "$library" | has "soname: [libtourney.so.1]"

# A weak function is an inline one, of which every program has its own copy.
nm --dynamic --defined-only "$library" >exported
awk '$2 != "W" { print $3 }' exported | LC_ALL=C sort | diff "$source_folder/tests/install/symbols.txt" -
if grep -vE ' _Z(NK?|T[ISV]N)7tourney' exported || grep -E 'Options|Monitor|Reading' exported ||
    grep -rniE 'boost|fmt|nlohmann' "$source_folder/framework/include"; then
    echo "these are not ours, or would keep a struct from growing" >&2
    exit 1
fi
