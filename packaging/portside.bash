# SPDX-License-Identifier: GPL-3.0-or-later
# shellcheck shell=bash
# Completes from the program's own --help, so it knows each release's subcommands and options.

_portside() {
    local program=$1 current=$2 previous=$3 help words=
    help=$("$program" --language en --help 2>/dev/null)
    local subcommands
    subcommands=$(sed -nE '/^Subcommands:/,$ s/^  ([a-z]+) .*/\1/p' <<<"$help")
    if ((COMP_CWORD > 1)) && grep -qxF -- "${COMP_WORDS[1]}" <<<"$subcommands"; then
        help=$("$program" "${COMP_WORDS[1]}" --language en --help 2>/dev/null)
    fi

    if [[ $current == -* ]]; then
        words=$(grep -oE '^ +-[^ ]+' <<<"$help" | tr -d ' ' | tr , '\n')
    elif ((COMP_CWORD == 1)); then
        words=$subcommands
    elif [[ $previous =~ ^--[a-z-]+$ ]]; then
        words=$(sed -nE "s/^ +([^ ]+,)?$previous [^ ]*\{([^}]*)\}.*/\2/p" <<<"$help" | tr , '\n')
    fi

    local word
    COMPREPLY=()
    while read -r word; do
        [[ -z $word || $word != "$current"* ]] || COMPREPLY+=("$(printf %q "$word")")
    done <<<"$words"
}

complete -o default -F _portside portside
