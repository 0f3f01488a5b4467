package main

import (
	"bytes"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"syscall"
	"testing"
	"time"

	"lawspeaker/bot/discordtest"
	"lawspeaker/commands/commandtest"
	"lawspeaker/storage"
)

func TestANewerVersionsDatabaseIsRefusedUntouched(t *testing.T) {
	gm, bot := runningTable(t, "keep_backups = 0")
	bot.stop(t, syscall.SIGTERM)
	path := filepath.Join(bot.Dir, "lawspeaker.db")
	file := []byte(commandtest.ReadFile(t, path))
	// SQLite's header has the user's version in its bytes 60 to 63.
	file[63]++
	if err := os.WriteFile(path, file, 0o600); err != nil {
		t.Fatal(err)
	}
	for _, args := range [][]string{{"run"}, {"play", "--db", path}, {"check"}} {
		launch(t, gm.Server, configured(t, "database = '"+path+"'"), args...).ends(t, false, "a newer Lawspeaker wrote it")
		log, _ := os.ReadFile(path + "-wal")
		if _, err := os.Stat(path + ".backups"); err == nil || len(log) > 0 || !bytes.Equal(file, []byte(commandtest.ReadFile(t, path))) {
			t.Errorf("%s touched it", args[0])
		}
	}
	if gm.Identifies() != 1 {
		t.Error("it connected to Discord")
	}
}

func TestASecondSignalDoesNotWait(t *testing.T) {
	gm, bot := runningTable(t, "")
	gm.Do("/character set hide +1", "10 → 11")
	gm.ExpectCrashes()
	release := gm.Inject(discordtest.Fault{Path: "/callback", Delay: longPatience})
	var rolling sync.WaitGroup
	defer rolling.Wait()
	flood(gm, "/character set hide +1", 1, &rolling)
	eventually(t, "the commit", func() bool { return ask(t, bot.Dir, `SELECT count(*) FROM journal`) == 3 })
	if err := bot.Process.Signal(syscall.SIGTERM); err != nil {
		t.Fatal(err)
	}
	bot.awaitLog(t, "a second signal does not wait")
	if err := bot.Process.Signal(syscall.SIGTERM); err != nil {
		t.Fatal(err)
	}
	bot.ends(t, false, "")
	release()
	gm.WaitGone()
	startBot(t, gm.Server, bot.Dir)
	gm.Do("/character set hide +1", "12 → 13")
}

func TestASessionKeepsItsEndAfterTheClockWasAhead(t *testing.T) {
	gm, bot := runningTable(t, "")
	end := time.Now().UTC().Add(12 * time.Hour).Truncate(time.Minute)
	gm.Do("/session schedule when:daily "+end.Format("3:04pm")+" timezone:UTC", "Daily")
	tamper(t, bot.Dir, `UPDATE jobs SET ran = ?`, end.AddDate(1, 0, 0).UnixMilli())
	gm.Do("/session start", "Session 1")
	if due := ask(t, bot.Dir, `SELECT due FROM jobs WHERE name = 'scheduled end'`); due != end.UnixMilli() {
		t.Errorf("it ends at %v, want %v", time.UnixMilli(due).UTC(), end)
	}
}

func TestABackupFolderThatCannotBeWrittenIsReported(t *testing.T) {
	discord, folder := rig(t, "")
	// A link to a disk that is not mounted stops even root.
	if err := os.Symlink(filepath.Join(folder, "unmounted", "backups"), filepath.Join(folder, "lawspeaker.db.backups")); err != nil {
		t.Fatal(err)
	}
	startBot(t, discord, folder).awaitLog(t, "the backup failed")
	commandtest.Seat(t, discord, "gm").Do("/campaign sample", "Priscus")
	launch(t, discord, folder, "check").ends(t, false, "backups   PROBLEM: lawspeaker.db.backups cannot be written")
	launch(t, discord, folder, "backup").ends(t, false, "lawspeaker.db.backups")
}

func TestBackupsAreTakenDailyAndRotated(t *testing.T) {
	t.Parallel()
	const day = 24 * time.Hour
	recent := []time.Duration{day, time.Hour}
	for name, c := range map[string]struct {
		// The backups are named by how long ago they were taken. A fresh one is 0.
		daily, manual, after []time.Duration
		// ahead is how wrong the machine's clock is.
		ahead time.Duration
	}{
		"after two days": {daily: []time.Duration{3 * day, 2 * day}, after: []time.Duration{2 * day, 0}},
		"beside the operator's": {
			daily: []time.Duration{3 * day, 2 * day}, manual: []time.Duration{9 * day, 2 * time.Hour, time.Hour},
			after: []time.Duration{9 * day, 2 * day, 2 * time.Hour, time.Hour, 0},
		},
		"after the clock was a year ahead": {daily: []time.Duration{-365 * day, -366 * day}, after: []time.Duration{-366 * day, 0}},
		"while the clock is ahead":         {daily: recent, after: recent, ahead: 40 * day},
		"while the clock is behind":        {daily: recent, after: recent, ahead: -40 * day},
	} {
		t.Run(name, func(t *testing.T) {
			discord, folder := rig(t, "keep_backups = 2")
			discord.SkewHostClock(c.ahead)
			path, now := filepath.Join(folder, "lawspeaker.db"), time.Now().Add(-c.ahead)
			behind(t, folder, func(*storage.Store) {})
			for origin, ages := range map[storage.Origin][]time.Duration{storage.Daily: c.daily, storage.Manual: c.manual} {
				for _, ago := range ages {
					if _, err := storage.BackUp(path, origin, now.Add(-ago)); err != nil {
						t.Fatal(err)
					}
				}
			}
			// The second start finds a fresh backup, and takes none.
			for start := range 2 {
				bot := startBot(t, discord, folder)
				bot.stop(t, syscall.SIGTERM)
				if start > 0 && strings.Contains(bot.stderr.String(), "backed up") {
					t.Error("a restart took another")
				}
				discord.WaitGone()
			}
			backups, err := storage.Backups(path, now)
			if err != nil || !slices.EqualFunc(backups, c.after, func(kept storage.Backup, ago time.Duration) bool {
				return now.Sub(kept.Taken).Round(time.Hour) == ago && storage.Inspect(kept.Path) == nil
			}) {
				t.Errorf("got %v, %v", backups, err)
			}
		})
	}
}
