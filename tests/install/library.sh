#!/usr/bin/env bash
# The examples of docs/library.md: from the headers alone, with find_package, and with FetchContent.
source "$(dirname "$0")/prepare.sh"
install_and_move
examples=$source_folder/docs/examples

c++ -std=c++20 -I "$prefix/include" "$examples/own-types.cpp" -o own-types
./own-types | has "Bolt wins"

# The library serves a program from another compiler too.
clang++ -std=c++20 -Wall -Wextra -Werror -I "$prefix/include" "$examples/forecast.cpp" -o forecast \
    -L "$prefix/lib" -ltourney "-Wl,-rpath,$prefix/lib"
./forecast >said
for line in "Ada, at least 0." stopped "Ada leads"; do
    has "$line" <said
done

# make_program FOLDER HOW
make_program() (
    mkdir "$1"
    cd "$1"
    cat >CMakeLists.txt <<END
cmake_minimum_required(VERSION 3.25)
project(Mine LANGUAGES CXX)
$2
add_executable(mine [=[$examples/loaded.cpp]=])
target_link_libraries(mine PRIVATE Tourney::framework)
add_executable(batch [=[$examples/batch.cpp]=])
target_link_libraries(batch PRIVATE Tourney::framework)
END
    cmake -B build -DCMAKE_EXPORT_COMPILE_COMMANDS=ON \
        "-DCMAKE_CXX_COMPILER_LAUNCHER=bash;$source_folder/tests/install/reuse.sh;$build_folder" >/dev/null
    cmake --build build --target mine batch --parallel 2 >/dev/null
    build/mine | has " wins"
    build/batch | has "d20"
)

make_program found "find_package(Tourney 0.1 REQUIRED)"
make_program fetched "include(FetchContent)
FetchContent_Declare(Tourney SOURCE_DIR [=[$source_folder]=])
FetchContent_MakeAvailable(Tourney)"
if grep -E -m 1 -e '-Wconversion|-Werror|tourney-test-support' fetched/build/compile_commands.json; then
    echo "FetchContent brought in our warnings or tests" >&2
    exit 1
fi
cmp <(found/build/mine) <(fetched/build/mine)
cmp <(found/build/batch) <(fetched/build/batch)
