#!/usr/bin/env bash
# A layer may include from those below it, and any other include stops the build.
set -euo pipefail
source_folder=$1
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"

for layer in low middle high aside; do
    mkdir -p src/$layer
    touch src/$layer/part.hpp src/$layer/part.cpp
done
cat >CMakeLists.txt <<END
cmake_minimum_required(VERSION 3.25)
project(Layers CXX)
add_library(Tourney::sdk INTERFACE IMPORTED)
add_library(fmt::fmt INTERFACE IMPORTED)
include("$source_folder/framework/cmake/unity.cmake")
include("$source_folder/framework/cmake/layers.cmake")
tourney_add_layer(low)
tourney_add_layer(aside)
tourney_add_layer(middle tourney-low)
tourney_add_layer(high tourney-middle)
END
printf '#include "%s/part.hpp"\n' high middle low >src/high/part.cpp
cmake -B build
cmake --build build

# check_refused FILE INCLUDE MESSAGE
check_refused() {
    echo "#include $2" >"src/$1"
    if cmake --build build >log 2>&1; then
        echo "$1 was allowed to include $2" >&2
        exit 1
    fi
    grep -F "$3" log
    rm "src/$1"
}
check_refused low/new.cpp '"high/part.hpp"' 'low/new.cpp includes high/part.hpp'
check_refused middle/new.hpp '<aside/part.hpp>' 'may include only from middle, low, but'
check_refused high/new.hpp '"../aside/part.hpp"' 'high/new.hpp includes aside/part.hpp'
