package main

import (
	"cmp"
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"log/slog"
	"os"
	"os/signal"
	"path/filepath"
	"strings"
	"sync"
	"syscall"

	"golang.org/x/term"

	"lawspeaker/commands"
	"lawspeaker/commands/all"
	"lawspeaker/commands/console"
	"lawspeaker/commands/web"
	"lawspeaker/rules/dice"
	"lawspeaker/rules/table/textfile"
	"lawspeaker/storage"
)

// playDatabase keeps a terminal user's game apart from the bot's.
const playDatabase = "lawspeaker-play.db"

func play(ctx context.Context, args []string) error {
	flags := flag.NewFlagSet("play", flag.ContinueOnError)
	path, asJSON, inBrowser := flags.String("db", "", ""), flags.Bool("json", false, ""), flags.Bool("web", false, "")
	others, err := parse(flags, args, 1)
	switch {
	case err != nil:
		return err
	case *inBrowser && *asJSON:
		return fmt.Errorf("--web and --json do not go together; %w", errUsage)
	case *inBrowser:
		return playInBrowser(ctx, cmp.Or(*path, playDatabase), cmp.Or(others...))
	default:
		return playInTerminal(ctx, *path, cmp.Or(others...), *asJSON)
	}
}

func playInBrowser(ctx context.Context, path, address string) (err error) {
	listener, err := web.Listen(address)
	if err != nil {
		return err
	}
	store, err := storage.Open(path, storage.Terminal)
	if err != nil {
		return errors.Join(err, listener.Close())
	}
	defer func() { err = errors.Join(err, store.Close()) }()

	ctx, stop := signal.NotifyContext(ctx, os.Interrupt, syscall.SIGTERM)
	defer stop()
	server := web.NewServer(localGame(store))
	fmt.Println("The table is at", server.URL(listener.Addr()))
	fmt.Println("Your game is kept in", path+". Ctrl-C stops.")
	return server.Serve(ctx, listener)
}

// localGame returns a dispatcher whose clock and dice can be set.
func localGame(store *storage.Store) (*commands.Dispatcher, *console.Stage) {
	stage := console.NewStage(dice.NewRandom())
	return &commands.Dispatcher{Catalog: all.Catalog(), Store: store, Clock: stage.Now, Dice: stage, Log: slog.Default()}, stage
}

func playInTerminal(ctx context.Context, path, scriptPath string, asJSON bool) (err error) {
	script := os.Stdin
	if scriptPath != "" && scriptPath != "-" {
		script, err = os.Open(scriptPath)
		if err != nil {
			return err
		}
		defer func() { err = errors.Join(err, script.Close()) }()
	}
	interactive := script == os.Stdin && isTerminal(os.Stdin) && isTerminal(os.Stdout)
	switch {
	case path != "":
	case script == os.Stdin && isTerminal(os.Stdin):
		path = playDatabase
		fmt.Fprintln(os.Stderr, "Your game is kept in", playDatabase)
	default:
		var folder string
		folder, err = os.MkdirTemp("", "lawspeaker")
		if err != nil {
			return err
		}
		defer func() { err = errors.Join(err, os.RemoveAll(folder)) }()
		path = filepath.Join(folder, playDatabase)
	}
	store, err := storage.Open(path, storage.Terminal)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, store.Close()) }()

	table := console.NewTable(localGame(store))
	printer := console.Printer{Out: os.Stdout, JSON: asJSON, Styled: isTerminal(os.Stdout) && os.Getenv("NO_COLOR") == ""}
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
