#!/bin/bash
# Usage: tests/exercises/drivers.sh [LANGUAGE]...
# Uses `code` as a site would: joins prefix, code and suffix, and runs them with the plain commands.
# The code is every starter, every solution, and a file of pasted/ with the habits of real learners.
# shellcheck source=tests/deploy/common.sh
. "$(dirname "$0")/../deploy/common.sh"
"$root/scripts/need" languages jq time

gridsolve=${GRIDSOLVE_PROGRAM:-$root/build/gridsolve}
mapfile -t problems < <(find "$root/exercises/programs/python" -name starter.py -printf '%h\n' |
    sed 's|.*/||')
export LC_ALL=C.UTF-8
ulimit -s 8192 -c 0 # The hard limit too, so that no driver can raise it.

# build PROBLEM: joins the code on stdin to the driver, and sets `program` to the command for it.
build() {
    local file
    "$gridsolve" code "$1" --language "$language" >code.json
    file=$(jq -r .file_name code.json)
    { jq -j .prefix code.json && cat && jq -j .suffix code.json; } >"$file"
    case $language in
    python) program=(python3 "$file") ;;
    java) javac "$file" && program=(java Main) ;;
    cpp) g++ -std=c++17 -O2 "$file" && program=(./a.out) ;;
    javascript) program=(node "$file") ;;
    esac || fail "$language: $1 does not compile"
}

# Runs the program on stdin. Sets `status`, and writes the files out, err and peak_kib.
run() {
    status=0
    command time --quiet --format %M --output peak_kib "${program[@]}" >out 2>err || status=$?
}

# prints WHAT OUTPUT: the program succeeds on stdin, with that line as all of its output.
prints() {
    run
    ((status == 0)) || fail "$language: $1: status $status, $(head -c 2000 err)"
    cmp --quiet out <(echo "$2") || fail "$language: $1: expected $2, got $(head -c 200 out)"
}

# fails WHAT PATTERN: the program fails on stdin, prints no answer, and says why.
fails() {
    run
    [[ $status != 0 && ! -s out ]] || fail "$language: $1: status $status, output $(cat out)"
    expect "$language: $1" "$2" "$(cat err)"
}

# Each solution takes the strongest tests of its level, which a package has as files.
test_problem() {
    local problem=$1 level input
    build "$problem" < <("$gridsolve" code "$problem" --language "$language" --text)
    prints "the starter of $problem" 0 <"$(find "../$problem-contest" -name '01-*.in')"

    "$gridsolve" code "$problem" --language "$language" --include solutions >solutions.json
    for level in $(jq -r '.solutions[].level' solutions.json); do
        build "$problem" < <(jq -j ".solutions[] | select(.level == \"$level\").code" solutions.json)
        for input in "../$problem-$level"/data/*/*.in; do
            prints "$problem ${input##*/}" "$(cat "${input%.in}.ans")" <"$input"
        done
        echo "ok: $language: the $level solution of $problem"
    done
}

# The x of this input chooses what the pasted function does.
choose() {
    printf '2 2 %d\n8 7\n6 -5\n' "$1"
}

test_pasted_code() {
    local pasted line text
    pasted=$root/tests/exercises/pasted/pasted.$(jq -r '.file_name | split(".")[1]' code.json)
    build uni-value <"$pasted"

    prints "code that prints" -5 < <(choose 1)
    for text in 'at the top' one two three; do
        expect "$language: \"$text\" goes to stderr" "^$text" "$(cat err)"
    done
    prints "a whole number in a float" 10000000000 < <(choose 2)
    prints "a fraction" 2.5 < <(choose 3)
    prints "300,000 calls deep" 42 < <(choose 4)
    prints "an answer past 32 bits" 5000000000 < <(choose 7)

    fails "an endless recursion is named" \
        'RecursionError|StackOverflowError|Maximum call stack|^stack overflow' < <(choose 5)
    holds "$language: it stays within the memory limit, and its message is short" \
        test "$(cat peak_kib)" -lt "$(jq '.memory_limit_mib * 1024' code.json)" \
        -a "$(wc -l <err)" -lt 100

    if [[ $language == cpp ]]; then
        fails "an exception is named" 'std::out_of_range' < <(choose 6)
    else
        line=$(jq -j .prefix code.json | cat - "$pasted" | grep -n 'FAILS HERE' | cut -d: -f1)
        fails "an exception has its line" "(line |:)$line\\b" < <(choose 6)
        prints "true is not 1" "$([[ $language == python ]] && echo True || echo true)" < <(choose 8)
    fi

    if [[ $language == cpp || $language == java ]]; then
        fails "a cell past 32 bits is refused" '5000000000, which does not fit' <<<$'1 1 1\n5000000000'
    else
        prints "a cell past 32 bits" -5000000000 <<<$'1 1 1\n-5000000000'
    fi
}

# Reading <bits/stdc++.h> is most of g++'s time, so that is done once, and g++ finds the result.
precompile_header() {
    mkdir bits
    echo '#include <bits/stdc++.h>' >all.hpp
    g++ -std=c++17 -O2 all.hpp -o bits/stdc++.h.gch
    echo '#include_next <bits/stdc++.h>' >bits/stdc++.h
    export CPLUS_INCLUDE_PATH=$PWD
}

test_language() {
    local language=$1 problem
    mkdir "$language"
    cd "$language" || exit
    [[ $language != cpp ]] || precompile_header
    for problem in "${problems[@]}"; do
        test_problem "$problem"
    done
    test_pasted_code
}

for problem in "${problems[@]}"; do
    for level in textbook contest; do
        "$gridsolve" package "$problem" "$problem-$level" --level "$level" --seed 1 --count 8 \
            &>package.log || fail "$(cat package.log)"
    done
done

(($#)) || set -- python java cpp javascript
started=()
for language; do
    test_language "$language" &
    started+=($!)
done
for job in "${started[@]}"; do
    wait "$job"
done
