#!/usr/bin/env bash
# Against a moved install: every new project works untouched, and the boundary holds whatever built
# the plugin.
source "$(dirname "$0")/prepare.sh"
install_and_move

# make_plugin FOLDER KIND LANGUAGE [CMAKE OPTION...]
make_plugin() (
    tourney plugin new "$2" mine --language "$3" --dir "$1" >/dev/null
    cd "$1"
    build_here "-DCMAKE_C_FLAGS=-std=c99 -Wall -Wextra -Werror" "${@:4}"
    tourney plugin check mine --plugin-path build | has "0 failed"
    printf '1\n3\n2\n3\n' | tourney menu "--$2" mine --plugin-path build --seed 1 | has Winner
)

odds() {
    tourney simulate "--$2" mine --plugin-path "$1/build" --entrants 11 --runs 2000 --seed 1 --output json \
        --format round-robin:groups=2,advance=3,tiebreaks=goals+knockout:best-of=3 2>/dev/null
}

warnings="-Wall -Wextra -Wconversion -Werror"
make_plugin gcc container c++ "-DCMAKE_CXX_FLAGS=$warnings"
make_plugin c container c
make_plugin clang container c++ -DCMAKE_CXX_COMPILER=clang++ "-DCMAKE_CXX_FLAGS=$warnings"
make_plugin debug container c++ "-DCMAKE_CXX_FLAGS=-D_GLIBCXX_DEBUG -D_GLIBCXX_USE_CXX11_ABI=0"
odds gcc container | tee expected | has '"win":0.'
for other in c clang debug; do
    odds "$other" container | cmp - expected
done

make_plugin draw-gcc draw c++ "-DCMAKE_CXX_FLAGS=$warnings"
make_plugin draw-c draw c
odds draw-gcc draw | tee expected | has '"win":0.'
odds draw-c draw | cmp - expected

# The tennis tutorial has the reader replace a new project's source with its blocks, in order.
edit() {
    cat >>blocks
    cp blocks tennis.cpp
}
export -f edit
CXXFLAGS=$warnings follow <"$source_folder/docs/plugin-tennis.md"
grep 'state within a run' "$scratch/said" | has passed

# The study goes on from the tutorial, in its folder.
edit() {
    c++ -std=c++20 -fsyntax-only -Wall -Wextra -Wconversion -Werror -I "$prefix/include" hog.cpp
    cat >hog.cpp
}
export prefix
cat "$source_folder"/docs/{four-players,studies}.md | CXXFLAGS=$warnings follow
cmp hog/referee.py "$source_folder/docs/examples/referee.py"
has '<svg' <hog/balance.html

# A type that misses a requirement gets one error, which says what to add.
one_error() {
    printf '#include <tourney/sdk.hpp>\nstruct T { %s };\n%s(T)\n' "$2" "$1" >wrong.cpp
    c++ -std=c++20 -fsyntax-only -I "$prefix/include" wrong.cpp 2>errors || true
    [[ $(grep -c 'error:' errors) == 1 ]] || { cat errors >&2 && return 1; }
    grep 'error:' errors | has "$3"
}
name='static constexpr auto name = "t";'
generate='static T generate(tourney::Random&);'
beats='bool beats(const T&) const;'
one_error TOURNEY_CONTAINER "$generate $beats" "needs a name"
one_error TOURNEY_CONTAINER "$name $generate" "needs one of: bool beats"
one_error TOURNEY_CONTAINER "$name $beats" "static T generate"
one_error TOURNEY_CONTAINER "$name $generate $beats std::string describe();" "describe has the wrong form"
one_error TOURNEY_CONTAINER "$name $generate tourney::Outcome play(const T&, tourney::Random&);" "play has the wrong form"
one_error TOURNEY_CONTAINER "$name $generate $beats void after_match(const T&, const tourney::Outcome&) const;" "after_match has the wrong form"
one_error TOURNEY_CONTAINER "$name $generate double odds(const T&, const tourney::Context&) const;" "which parts it heeds"
one_error TOURNEY_CONTAINER "$name $generate void play_heat(std::span<double>);" "play_heat has the wrong form"
one_error TOURNEY_CONTAINER "$name $beats static T generate(tourney::Random& r) { r.between(0.5, 1.5); return {}; }" "deleted"
one_error TOURNEY_DRAW "$name" "fill(entries, places)"
