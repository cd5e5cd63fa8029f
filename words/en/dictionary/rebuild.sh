#!/usr/bin/env bash
# Rebuilds common.txt and others.txt from SCOWL 2020.12.07 (Debian's `scowl` package).
set -euo pipefail
export LC_ALL=C
cd "$(dirname "$0")"
scowl=${1:-/usr/share/dict/scowl}

# The American words of the given SCOWL sizes that are all a to z.
sizes() { for size in "$@"; do cat "$scowl"/{english,american}-words."$size"; done | grep -axE '[a-z]+' | sort -u; }

# The block lists are in ROT13, so that nobody reads them by accident.
without() { grep -vxFf <(tr 'a-mn-z' 'n-za-m' <"$1"); }

# Drops each word that is another with -s, -ed or -ing added.
base_forms() {
  awk 'NR == FNR { known[$0]; next }
    { stem = $0
      if (sub(/(ies|ied)$/, "y", stem) && stem in known) next
      stem = $0
      if (stem !~ /ss$/ && sub(/s$/, "", stem) && stem in known) next
      stem = $0
      if (sub(/(es|ed|ing)$/, "", stem) && length(stem) > 1 &&
          (stem in known || stem "e" in known || substr(stem, 1, length(stem) - 1) in known)) next
      print }' <(sizes 10 20 35) -
}

sizes 10 20 | without offensive.rot13 | without not-for-children.rot13 | base_forms >common.txt
sizes 10 20 35 40 50 | without offensive.rot13 | comm -23 - common.txt >others.txt
