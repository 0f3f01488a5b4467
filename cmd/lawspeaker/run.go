package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"log/slog"
	"os"
	"os/signal"
	"runtime/debug"
	"syscall"
	"time"

	"lawspeaker/bot"
	"lawspeaker/commands"
	"lawspeaker/rules/dice"
	"lawspeaker/storage"
)

func run(ctx context.Context, args []string) (err error) {
	flags := flag.NewFlagSet("run", flag.ContinueOnError)
	path := flags.String("config", "", "")
	if _, err := parse(flags, args, 0); err != nil {
		return err
	}
	settings, err := loadConfig(*path, os.Getenv)
	if err != nil {
		return err
	}
	log := slog.New(slog.NewTextHandler(os.Stderr, &slog.HandlerOptions{Level: settings.level}))
	// discordgo writes to the standard logger, which then goes the same way.
	slog.SetDefault(log)

	tuneCollector()
	store, err := storage.Open(settings.Database, storage.Discord)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, store.Close()) }()

	ctx, stop := signal.NotifyContext(ctx, os.Interrupt, syscall.SIGTERM)
	defer stop()
	return bot.Run(ctx, bot.Config{
		Token: settings.Token, API: settings.api, Log: log,
		Dispatcher: &commands.Dispatcher{Catalog: newCatalog(), Store: store, Clock: time.Now, Dice: dice.NewRandom(), Log: log},
		Ready: func(invite string) {
			fmt.Println("Lawspeaker is running. Add it to a server with this link:\n" + invite)
		},
	})
}

// tuneCollector trades a few megabytes for fewer collections, unless the operator has chosen otherwise.
func tuneCollector() {
	if os.Getenv("GOGC") == "" {
		debug.SetGCPercent(300)
	}
}
