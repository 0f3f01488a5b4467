package main

import (
	"context"
	"fmt"
	"log/slog"
	"time"

	"lawspeaker/storage"
)

const backupInterval = 24 * time.Hour

// keepBackups goes by the newest backup's age, so that restarts neither skip one nor rotate the good ones away.
func keepBackups(ctx context.Context, settings config, log *slog.Logger) {
	for {
		if err := backUpIfDue(settings, log); err != nil {
			log.Error("the backup failed, and will be tried again in an hour", "error", err)
		}
		// An operator who takes backups daily leaves none due, and theirs must not pile up either.
		if err := storage.RotateBackups(settings.Database, settings.KeepBackups, time.Now()); err != nil {
			log.Error("old backups could not be deleted", "error", err)
		}
		select {
		case <-ctx.Done():
			return
		case <-time.After(time.Hour):
		}
	}
}

func backUpIfDue(settings config, log *slog.Logger) error {
	backups, err := storage.Backups(settings.Database, time.Now())
	if err != nil || (len(backups) > 0 && time.Since(backups[len(backups)-1].Taken).Abs() < backupInterval) {
		return err
	}
	path, err := storage.BackUp(settings.Database, time.Now())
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
		to, err = storage.BackUp(settings.Database, time.Now())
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
