#!/usr/bin/env bash
# With only the .deb, in an empty folder: the tutorial goes from nothing to a simulated tournament.
source "$(dirname "$0")/prepare.sh"

# The manual's commands write in ./build and in the home folder, so they get stand-ins for both.
mkdir -p "$scratch/source/build"
cp "$build_folder"/{cmake_install.cmake,CPackConfig.cmake} "$scratch/source/build"
(
    cd "$scratch/source"
    sed -n '/^## Install it$/,$p' "$source_folder/docs/install.md" | HOME=$scratch/home follow
)
"$scratch/home/.local/bin/tourney" plugin list | has elo
package=$(echo "$scratch"/source/build/tourney_*.deb)
for library in libc6 libstdc++6 libboost-program-options libcsv3 libfmt libhwy1 libicu \
    libutf8proc libzip; do
    dpkg-deb --field "$package" Depends | has "$library"
done
dpkg-deb --extract "$package" "$scratch/root"
prefix=$scratch/root/usr
PATH=$prefix/bin:$PATH
if grep -rlF -e "$source_folder" -e "$build_folder" "$prefix/lib/cmake" "$prefix/share"; then
    echo "these files point back at the checkout" >&2
    exit 1
fi

tourney plugin show elo | has "$prefix/lib/tourney/plugins"
tourney simulate --players "$prefix/share/doc/tourney/examples/cup.csv" | has "Ashford Arrows"
has ".SS tourney plugin check" <"$prefix/share/man/man1/tourney.1"
has ".SS tourney format check" <"$prefix/share/man/man1/tourney.1"

source "$prefix/share/bash-completion/completions/tourney"
completes() {
    COMP_WORDS=(tourney "$@")
    COMP_CWORD=$#
    _tourney
    echo "${COMPREPLY[*]}"
}
completes sim | has simulate
completes plugin ch | has check
completes simulate --format w | has world-cup-2026
completes format show ra | has ranking
completes simulate --method e | has exact
completes simulate --reg | has --regenerate
completes simulate --seed 1 --draw c | has "clubs cohort"

# The tutorial quotes some code from the new project, and has the reader add the rest to the type.
edit() {
    cat >block
    [[ $(<dice.cpp) == *"$(<block)"* ]] || sed -i '/double strength/r block' dice.cpp
}
export -f edit
follow <"$source_folder/docs/plugin-tutorial.md"
has "16 entrants (dice), swiss" <"$scratch/said"
has "Winner" <"$scratch/said"

# The README's plugin.
c++ -std=c++20 -shared -fPIC -I "$prefix/include" "$source_folder/docs/examples/sumo.cpp" -o sumo.so
printf 'name,weight\nLight,100\nHeavy,300\n' >sumo.csv
tourney simulate --container ./sumo.so --players sumo.csv --draw manual | has "75.00%"
