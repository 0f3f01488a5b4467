package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"log/slog"
	"os"
	"path/filepath"
	"strings"
	"sync"

	"golang.org/x/term"

	"lawspeaker/commands"
	"lawspeaker/commands/all"
	"lawspeaker/commands/console"
	"lawspeaker/rules/dice"
	"lawspeaker/rules/table/textfile"
	"lawspeaker/storage"
)

// playDatabase keeps a terminal user's game apart from the bot's.
const playDatabase = "lawspeaker-play.db"

func play(ctx context.Context, args []string) (err error) {
	flags := flag.NewFlagSet("play", flag.ContinueOnError)
	path, asJSON := flags.String("db", "", ""), flags.Bool("json", false, "")
	scripts, err := parse(flags, args, 1)
	if err != nil {
		return err
	}
	script := os.Stdin
	if len(scripts) > 0 && scripts[0] != "-" {
		script, err = os.Open(scripts[0])
		if err != nil {
			return err
		}
		defer func() { err = errors.Join(err, script.Close()) }()
	}
	interactive := script == os.Stdin && isTerminal(os.Stdin) && isTerminal(os.Stdout)
	switch {
	case *path != "":
	case script == os.Stdin && isTerminal(os.Stdin):
		*path = playDatabase
		fmt.Fprintln(os.Stderr, "Your game is kept in", playDatabase)
	default:
		var folder string
		folder, err = os.MkdirTemp("", "lawspeaker")
		if err != nil {
			return err
		}
		defer func() { err = errors.Join(err, os.RemoveAll(folder)) }()
		*path = filepath.Join(folder, playDatabase)
	}
	store, err := storage.Open(*path, storage.Terminal)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, store.Close()) }()

	stage := console.NewStage(dice.NewRandom())
	dispatcher := &commands.Dispatcher{Catalog: all.Catalog(), Store: store, Clock: stage.Now, Dice: stage, Log: slog.Default()}
	table := console.NewTable(dispatcher, stage)
	printer := console.Printer{Out: os.Stdout, JSON: *asJSON, Styled: isTerminal(os.Stdout) && os.Getenv("NO_COLOR") == ""}
	// A script's files outlive its database, in a folder made only if there are any.
	printer.Folder = sync.OnceValues(func() (string, error) { return os.MkdirTemp("", "lawspeaker-files") })
	if interactive {
		printer.Folder = os.Getwd
		return table.RunInteractive(ctx, printer)
	}
	text, err := asText(script)
	if err != nil {
		return fmt.Errorf("read %s: %w", script.Name(), err)
	}
	return table.RunScript(ctx, text, printer)
}

// asText decodes a whole file before any of it is played. A pipe is left alone, since its writer may be waiting for answers.
func asText(script *os.File) (io.Reader, error) {
	if info, err := script.Stat(); err != nil || !info.Mode().IsRegular() {
		return script, err
	}
	content, err := io.ReadAll(script)
	text, notText := textfile.Decode(content)
	return strings.NewReader(text), errors.Join(err, notText)
}

func isTerminal(file *os.File) bool { return term.IsTerminal(int(file.Fd())) }
