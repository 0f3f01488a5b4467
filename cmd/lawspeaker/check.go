package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"time"

	"lawspeaker/bot"
	"lawspeaker/storage"
)

// check says of each thing that run needs whether it is in order. It changes nothing.
func check(ctx context.Context, args []string) error {
	settings, _, err := configure(args, 0)
	if errors.Is(err, errUsage) || errors.Is(err, flag.ErrHelp) {
		return err
	}
	var failure error
	report := func(subject string) func(string, error) {
		return func(finding string, err error) {
			if err != nil {
				fmt.Printf("%-9s PROBLEM: %v\n", subject, err)
				failure = errors.New("mend what is marked PROBLEM, and check again")
				return
			}
			fmt.Printf("%-9s ok: %s\n", subject, finding)
		}
	}
	report("config")("every setting is understood", err)
	if err != nil {
		return failure
	}
	report("token")(askAboutToken(ctx, settings))
	report("database")(inspectDatabase(settings.Database))
	report("backups")(inspectBackups(settings.Database))
	return failure
}

func askAboutToken(ctx context.Context, settings config) (string, error) {
	if err := settings.checkToken(); err != nil {
		return "", err
	}
	return bot.Check(ctx, settings.Token, settings.api)
}

func inspectDatabase(path string) (string, error) {
	err := storage.Inspect(path)
	if errors.Is(err, fs.ErrNotExist) || errors.Is(err, storage.ErrEmpty) {
		if err := tryWriting(filepath.Dir(path)); err != nil {
			return "", fmt.Errorf("%s cannot be created: %w", path, err)
		}
		return path + " will be created", nil
	}
	if err == nil {
		err = storage.Writable(path)
	}
	if err != nil {
		return "", fmt.Errorf("%s: %w", path, err)
	}
	return path + " is sound, and can be written", nil
}

func tryWriting(folder string) error {
	probe, err := os.CreateTemp(folder, ".check")
	if err != nil {
		return errors.Unwrap(err)
	}
	return errors.Join(probe.Close(), os.Remove(probe.Name()))
}

func inspectBackups(path string) (string, error) {
	folder := storage.BackupFolder(path)
	if _, err := os.Lstat(folder); err == nil {
		if err := tryWriting(folder); err != nil {
			return "", fmt.Errorf("%s cannot be written: %w", folder, err)
		}
	}
	backups, err := storage.Backups(path, time.Now())
	if len(backups) == 0 {
		return "there are none yet", err
	}
	newest := backups[len(backups)-1]
	if err := storage.Inspect(newest.Path); err != nil {
		return "", fmt.Errorf("%s: %w", newest.Path, err)
	}
	daily, err := storage.DailyBackups(path, time.Now())
	return fmt.Sprintf("%d kept, of which %d stay until you delete them; the newest, %s, is sound and %v old",
		len(backups), len(backups)-len(daily), newest.Path, time.Since(newest.Taken).Round(time.Minute)), err
}
