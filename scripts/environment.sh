# Sourced by scripts/run and scripts/test, which set $root and $purpose. Leaves $bin at the environment's programs.
find_bin() {
    bin="$root/.venv/bin"
    [ -d "$bin" ] || bin="$root/.venv/Scripts"
}

find_python() {
    # First a Python that the pins have wheels for. A newer one may have to wait months for them.
    for suits in '(3, 11) <= v < (3, 15)' '(3, 11) <= v'; do
        for python in python3 python3.14 python3.13 python3.12 python3.11 python; do
            "$python" -c "import sys; v = sys.version_info; sys.exit(not $suits)" 2>/dev/null && return
        done
    done
    setting=${RULEBOT_LANG:-${LC_ALL:-${LC_MESSAGES:-${LANG:-}}}}
    case " $* " in
        *" --lang"[\ =]"es "*) setting=es ;;
        *" --lang"[\ =]"en "*) setting=en ;;
    esac
    case $setting in
        es*) echo "rulebot necesita Python 3.11 o posterior, y no encuentra ninguno en el PATH." >&2 ;;
        *) echo "rulebot needs Python 3.11 or later, and found none on the PATH." >&2 ;;
    esac
    exit 1
}

find_bin
if ! { [ -x "$bin/python" ] &&
    cat "$root/pyproject.toml" "$root/scripts/constraints.txt" | cmp -s - "$root/.venv/installed-$purpose"; }; then
    find_python "$@"
    "$python" "$root/scripts/bootstrap.py" "$purpose" "$@"
    find_bin
fi
