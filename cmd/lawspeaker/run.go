package main

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"os"
	"os/signal"
	"runtime/debug"
	"sync"
	"syscall"

	"lawspeaker/bot"
	"lawspeaker/commands"
	"lawspeaker/commands/all"
	"lawspeaker/rules/dice"
	"lawspeaker/storage"
)

// gcPercent trades two megabytes for about a tenth of a roll's CPU time.
const gcPercent = 150

func run(ctx context.Context, args []string) (err error) {
	settings, _, err := configure(args, 0)
	if err != nil {
		return err
	}
	if err := settings.checkToken(); err != nil {
		return err
	}
	log := settings.logger()
	// discordgo writes to the standard logger, which then goes the same way.
	slog.SetDefault(log)
	if os.Getenv("GOGC") == "" {
		debug.SetGCPercent(gcPercent)
	}

	ctx, stop := signal.NotifyContext(ctx, os.Interrupt, syscall.SIGTERM)
	defer stop()
	ignoreEnd := context.AfterFunc(ctx, func() {
		// From here on, a signal has its usual effect.
		stop()
		log.Info("stopping once what is under way is done; a second signal does not wait")
	})
	defer ignoreEnd()

	store, err := storage.Open(settings.Database, storage.Discord)
	if err != nil {
		return err
	}
	var chores sync.WaitGroup
	defer func() {
		ignoreEnd()
		stop()
		chores.Wait()
		err = errors.Join(err, store.Close())
	}()
	status := new(bot.Status)
	if settings.Health != "" {
		serve, err := listenForHealth(settings.Health, status, store, log)
		if err != nil {
			return err
		}
		chores.Go(func() { serve(ctx) })
	}
	clock := bot.NewClock(log)
	if settings.KeepBackups > 0 {
		chores.Go(func() { keepBackups(ctx, settings, clock, log) })
	}
	return bot.Run(ctx, bot.Config{
		Token: settings.Token, API: settings.api, Log: log, UserLimit: settings.userLimit(), Status: status, Clock: clock,
		Dispatcher: &commands.Dispatcher{Catalog: all.Catalog(), Store: store, Clock: clock.Now, Dice: dice.NewRandom(), Log: log},
		Ready: func(invite string) {
			fmt.Println("Lawspeaker is running. Add it to a server with this link:\n" + invite)
		},
	})
}

func (c *config) logger() *slog.Logger {
	options := &slog.HandlerOptions{Level: c.level}
	if c.LogFormat == "json" {
		return slog.New(slog.NewJSONHandler(os.Stderr, options))
	}
	return slog.New(slog.NewTextHandler(os.Stderr, options))
}
