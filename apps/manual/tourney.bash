# Bash completion for tourney. Commands, options, plugins and formats come from the program itself.

_tourney_plugins() {
    local index folders=()
    for ((index = 1; index < COMP_CWORD - 1; ++index)); do
        [[ ${COMP_WORDS[index]} == --plugin-path ]] && folders+=(--plugin-path "${COMP_WORDS[index + 1]}")
    done
    "${COMP_WORDS[0]}" plugin list --output csv "${folders[@]}" 2>/dev/null |
        sed -En "s/^($1),([[:alnum:]_-]+),ok,.*/\2/p"
}

_tourney_formats() {
    "${COMP_WORDS[0]}" format list --output csv 2>/dev/null | sed -En "s/^($1),([[:alnum:]_-]+),.*/\2/p"
}

_tourney() {
    local current=${COMP_WORDS[COMP_CWORD]} previous=${COMP_WORDS[COMP_CWORD - 1]}
    local word verbs=() choices= files=
    for word in "${COMP_WORDS[@]:1:COMP_CWORD-1}"; do
        [[ $word == -* ]] && break
        verbs+=("$word")
    done
    case $previous in
    --container | --draw) choices=$(_tourney_plugins "${previous#--}") ;;
    --format) choices=$(_tourney_formats "stage|competition") files=yes ;;
    --encoding) choices="utf-8 windows-1250 windows-1251 windows-1252 iso-8859-2 macintosh shift_jis gb18030" ;;
    --*) choices=$("${COMP_WORDS[0]}" "${verbs[@]}" --help 2>/dev/null |
        sed -En "s/^  ${previous//[^a-z-]/} ([a-z+-]+\|[a-z|+-]+) .*/\1/p" | tr '|' ' ') ;;
    esac
    case "${verbs[*]} $previous" in
    "plugin show show" | "plugin check check") choices=$(_tourney_plugins "container|draw") ;;
    "format show show") choices=$(_tourney_formats "stage|file-stage|competition") ;;
    "format check check") choices=$(_tourney_formats competition) files=yes ;;
    "plugin new new") choices="container draw" ;;
    esac
    if [[ -z $choices || $current == -* ]]; then
        local pattern='s/^  ([a-z]+)  .*/\1/p'
        [[ $current == -* ]] && pattern='s/^  (--[a-z-]+).*/\1/p'
        choices=$("${COMP_WORDS[0]}" "${verbs[@]}" --help 2>/dev/null | sed -En "$pattern")
    fi
    mapfile -t COMPREPLY < <(compgen -W "$choices" -- "$current")
    [[ -z $files ]] || mapfile -t -O "${#COMPREPLY[@]}" COMPREPLY < <(compgen -f -X '!*.toml' -- "$current")
}

complete -o default -F _tourney tourney
