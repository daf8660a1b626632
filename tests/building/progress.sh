#!/usr/bin/env bash
# A build shows its progress on standard error alone, and only while there is work to do.
set -euo pipefail
source "$1/apps/setup.sh"
top=$(mktemp -d)
trap 'rm -rf "$top"' EXIT
cd "$top"
trap 'echo "line $LINENO failed" >&2' ERR

make_lines=$(printf '[%3d%%] Building CXX object a.o\n' 3 7 12 9 19 100 | show_progress 2>&1)
[[ $make_lines == "$(printf 'Building Tourney: %d%%\n' 3 12 100)" ]]
ninja_lines=$(printf '[%d/40] Linking CXX executable a\n' 1 2 20 | show_progress 2>&1)
[[ $ninja_lines == "$(printf 'Building Tourney: %d%%\n' 2 50)" ]]

cat >CMakeLists.txt <<'END'
cmake_minimum_required(VERSION 3.25)
project(Progress C)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY bin)
add_executable(tourney main.c)
END
echo 'int main(void) { return 0; }' >main.c
left=$(echo input | { build "$top/build" tourney 2>errors && cat; })
[[ $left == input ]]
grep -x 'Building Tourney: 100%' errors

said=$(build "$top/build" tourney 2>&1)
[[ -z $said ]]

rm -r build
echo '#error broken on purpose' >main.c
if build "$top/build" tourney 2>errors; then
    exit 1
fi
grep 'broken on purpose' errors
