#!/bin/sh
# make.sh PROGRAM stores what that program makes of the scripts beside this one. Run it in this folder.
set -eu
for game in fire-and-sword runequest; do
	work=$(mktemp -d)
	TMPDIR=$work "$1" play --json --db "$work/$game.db" "$game.make.txt" >"$work/said"
	if grep '"ok":false' "$work/said"; then exit 1; fi
	gzip -9n <"$work/$game.db" >"$game.db.gz"
	for format in jsonl.gz toml json csv; do
		cp "$work"/lawspeaker-files*/*."$format" "$game.$format"
	done
	rm -r "$work"
done
