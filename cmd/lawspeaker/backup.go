package main

import (
	"context"
	"fmt"
	"log/slog"
	"time"

	"lawspeaker/bot"
	"lawspeaker/storage"
)

const backupInterval = 24 * time.Hour

// keepBackups goes by the newest daily backup's age, so that restarts neither skip one nor rotate the good ones away.
func keepBackups(ctx context.Context, settings config, clock *bot.Clock, log *slog.Logger) {
	// Each start with another wrong time would otherwise seem to be a new day.
	select {
	case <-ctx.Done():
		return
	case <-clock.Checked():
	}
	for {
		if err := backUpIfDue(settings, clock.Now(), log); err != nil {
			log.Error("the backup failed, and will be tried again in an hour", "error", err)
		}
		if err := storage.RotateBackups(settings.Database, settings.KeepBackups, clock.Now()); err != nil {
			log.Error("old backups could not be deleted", "error", err)
		}
		select {
		case <-ctx.Done():
			return
		case <-time.After(time.Hour):
		}
	}
}

func backUpIfDue(settings config, now time.Time, log *slog.Logger) error {
	backups, err := storage.DailyBackups(settings.Database, now)
	if err != nil || (len(backups) > 0 && now.Sub(backups[len(backups)-1].Taken).Abs() < backupInterval) {
		return err
	}
	path, err := storage.BackUp(settings.Database, storage.Daily, now)
	if err == nil {
		log.Info("backed up", "to", path)
	}
	return err
}

func backup(args []string) error {
	settings, files, err := configure(args, 1)
	if err != nil {
		return err
	}
	var to string
	if len(files) > 0 {
		to, err = files[0], storage.Copy(settings.Database, files[0])
	} else {
		to, err = storage.BackUp(settings.Database, storage.Manual, time.Now())
	}
	if err != nil {
		return fmt.Errorf("back up %s: %w", settings.Database, err)
	}
	fmt.Println("Backed up", settings.Database, "to", to)
	return nil
}

func restore(args []string) error {
	settings, files, err := configure(args, 1)
	if err != nil {
		return err
	}
	if len(files) == 0 {
		return fmt.Errorf("name the backup to restore; %w", errUsage)
	}
	aside, err := storage.Restore(settings.Database, files[0], time.Now())
	if err != nil {
		return fmt.Errorf("restore: %w", err)
	}
	fmt.Println("Restored", settings.Database, "from", files[0])
	if aside != "" {
		fmt.Println("What it replaced is in", aside+". Delete that once you are content.")
	}
	return nil
}
