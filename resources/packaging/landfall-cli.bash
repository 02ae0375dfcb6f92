# Bash completion for landfall-cli. It reads the program's own help, so it knows whatever that version has.

_landfall_cli() {
    local program=$1 current=$2 previous=$3 words=''
    local typed=" ${COMP_WORDS[*]:1:COMP_CWORD-1} " command found=''

    while read -r command; do
        if [[ $typed == " $command "* ]]; then
            found=$command
        elif ((COMP_CWORD == 1)); then
            words+=" ${command%% *}"
        elif [[ " $command" == "$typed"* ]]; then
            words+=" ${command#* }"
        fi
    done < <("$program" --help 2>/dev/null | sed -nE 's/^  ([a-z][a-z-]*( [a-z]+)?)  .*/\1/p')

    if [[ $found ]]; then
        local entries # One line for each option.
        # shellcheck disable=SC2086  # A command may be two words.
        entries=$("$program" $found --help | sed -zE 's/\n {4,}/ /g' | sed -nE 's/^  (-., )?(--[a-z])/\2/p')
        if [[ $current == -* ]]; then
            words="--help $(cut -d ' ' -f 1 <<<"$entries")"
        elif [[ $previous =~ ^--[a-z-]+$ ]]; then
            words=$(sed -nE "s/^$previous .*One of: ([^.]*)\..*/\1/p" <<<"$entries" | tr -d ,)
        fi
    fi
    mapfile -t COMPREPLY < <(compgen -W "$words" -- "$current" | sort -u)
}

complete -o default -F _landfall_cli landfall-cli
