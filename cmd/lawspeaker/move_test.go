package main

import (
	"bytes"
	"compress/gzip"
	"crypto/rand"
	"crypto/sha256"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"lawspeaker/bot/discordtest"
	"lawspeaker/commands"
	"lawspeaker/commands/console"
	"lawspeaker/storage"
)

// says plays a line that must succeed, and meet some of a transcript's expectations.
func (p player) says(line string, expectations ...string) {
	p.Helper()
	got := p.must(line)
	for _, expectation := range expectations {
		if !meets(got, nil, expectation) {
			p.Fatalf("%s: not met: %s\n%s\n%s\n%q", line, expectation, got.Text, got.Data, got.Posts)
		}
	}
}

func (p player) script(lines string) {
	p.Helper()
	for line := range strings.Lines(strings.TrimSpace(lines)) {
		p.must(line)
	}
}

// exportRoad returns the file of a campaign with a schedule, secrets, and fights in two channels.
func exportRoad(t *testing.T) string {
	t.Helper()
	p := newPlayer(t)
	p.script(`
		:time 2027-03-12T19:00:00Z
		/campaign new Road
		/campaign settings ties_stand:true
		/campaign homebrew ../../examples/homebrew.toml
		/session schedule when:Fridays 22:30 timezone:UTC
		:as ann
		/character import ../../examples/priscus.toml
		/roll 1d6 secret:me note:for my eyes
		/roll 1d6 secret:gm note:for the GM
		:as gm
		/combat start legendary:true
		/combat join Priscus
		/combat add marsh wyrm
		/combat add ork hidden:true
		/combat next
		:channel cellar
		/campaign use Road
		/combat start
		/combat add troll
		:channel table`)
	return p.must("/campaign export").Files[0]
}

func TestACampaignMovesToAnotherHost(t *testing.T) {
	t.Parallel()
	file, p := exportRoad(t), newPlayer(t)
	if bytes.Contains(unzip(t, file), []byte("for my eyes")) {
		t.Error("the file has a roll that the GM may not see")
	}
	// The same ids and the same name are in use here.
	p.script(":time 2027-03-12T20:00:00Z\n/campaign new Road\n/campaign sample\n:channel hall")
	p.says("/campaign import "+file, "#= Road 2 is here", "#= 1 other channel is waiting, with 1 fight", "#> Marsh Wyrm", "#! Ork")
	p.says("/combat status", "#= on d30", `#data {"round":1,"phase":"melee","combatants":["Priscus","Marsh Wyrm","Ork"]}`)
	p.says("/campaign settings", `#data {"ties_stand":true}`)
	p.says("/log", "#= for the GM")
	if got := p.try("/undo"); got.OK {
		t.Errorf("the import was undone: %s", got.Text)
	}
	p.must(":as ann")
	p.says("/rule creatures", "#! Wyrm")
	p.script("/combat attack marsh wyrm\n:as gm\n/character new name:Brand archetype:warrior")
	p.says("/character list", "#= Priscus", "#= Brand", "#! Zenobia")

	p.script(":channel yard\n/campaign use Road 2")
	p.says("/campaign import", "#> Troll")
	p.script("/combat end\n:channel hall\n/combat end")
	p.says(":time 2027-03-12T23:00:00Z", "#> Session 1")
	p.says("/session status", `#data {"ended":1}`)
	p.must(":channel table")
	p.says("/character list", "#= Zenobia", "#! Brand")
}

func unzip(t *testing.T, path string) []byte {
	t.Helper()
	file, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	reader, err := gzip.NewReader(bytes.NewReader(file))
	if err != nil {
		t.Fatal(err)
	}
	text, err := io.ReadAll(reader)
	if err != nil {
		t.Fatal(err)
	}
	return text
}

func TestADamagedFileImportsNothing(t *testing.T) {
	t.Parallel()
	text, p := string(unzip(t, exportRoad(t))), newPlayer(t)
	lines := text[:strings.LastIndexByte(strings.TrimSpace(text), '\n')+1]
	// A forgery has the right digest.
	forge := func(pattern, with string) string {
		changed := regexp.MustCompile(pattern).ReplaceAllString(lines, with)
		return fmt.Sprintf("%s\"%x\"\n", changed, sha256.Sum256([]byte(changed)))
	}
	for _, c := range []struct{ file, want string }{
		{"", "not a campaign's file"},
		{text[:len(text)/2], "is damaged"},
		{text + "{}", "has changed"},
		{strings.Replace(text, `"silver":50`, `"silver":51`, 1), "has changed"},
		{forge(`"version":1`, `"version":2`), "version 2"},
		{forge(`"game":"fire-and-sword"`, `"game":"chess"`), "chess"},
		{forge(`"entries":\d+`, `"entries":9999999`), "at most"},
		{forge(`"last_id":\d+`, `"last_id":0`), "does not agree"},
		{forge(`"checks_deadline":0`, `"checks_deadline":-1`), "out of bounds"},
		{forge(`"round":1`, `"round":"one"`), `fight "cellar" cannot be read`},
		{forge(`"character":\d+`, `"character":999`), "its fight makes no sense"},
		{forge(`"Spot":\d+`, `"Spot":99999`), "Spot must be a whole number from 0 to 1000"},
		{forge(`"silver":50`, `"silver":-50`), `character "Priscus" is unsound. Silver must be`},
		{forge(`"round":1`, `"round":-1`), "The round must be from 1"},
		{forge(`"side":"foes"`, `"side":"neither"`), "party or foes"},
		{forge(`"species":"Troll"`, `"species":"Troll","hit_points":-3,"size_class":"vast"`), "Troll: There is no size class"},
		{forge(`size = 'large'`, `size = 'vast'`), "Marsh Wyrm: size"},
		{forge(`\{"number":3,"author"`, `{"number":1,"author"`), "out of order"},
	} {
		path := filepath.Join(t.TempDir(), "road")
		if err := os.WriteFile(path, []byte(c.file), 0o600); err != nil {
			t.Fatal(err)
		}
		if got := p.try("/campaign import " + path); got.OK || !strings.Contains(got.Text, c.want) {
			t.Fatalf("want a refusal with %q, got: %s", c.want, got.Text)
		}
		p.says("/campaign list", "#= 0 campaigns")
	}
}

func TestAnExportThatAnEditorSavedStillImports(t *testing.T) {
	t.Parallel()
	path := filepath.Join(t.TempDir(), "road.jsonl")
	saved := "\ufeff" + strings.ReplaceAll(string(unzip(t, exportRoad(t))), "\n", "\r\n") + " \r\n\r\n"
	if err := os.WriteFile(path, []byte(saved), 0o600); err != nil {
		t.Fatal(err)
	}
	newPlayer(t).says("/campaign import "+path, "#= Road is here")
}

func TestASheetThatPlayTookOutOfRangeStillMoves(t *testing.T) {
	t.Parallel()
	p := newPlayer(t)
	p.script(`
		/campaign sample
		/campaign homebrew ../../examples/homebrew.toml
		/character set field:species value:Marsh Wyrm character:Priscus
		/campaign homebrew remove:marsh wyrm`)
	file := p.must("/campaign export").Files[0]
	p.script(":server away\n/campaign import " + file)
	p.says("/character show Priscus", "#= Marsh Wyrm")
}

// lengthen gives the campaign in a server's first channel a long log, in part of text that does not compress.
func lengthen(t testing.TB, store *storage.Store, server string, entries int) {
	t.Helper()
	err := store.Write(t.Context(), server, func(tx *storage.Tx) error {
		tx.Enter(*commands.Bindings.Get(tx, commands.Bindings.Headings(tx)[0].Key))
		for range entries {
			tx.CopyEntry(storage.Entry{
				Number: tx.NextNumber(), Author: "1050133483593991112", At: time.Unix(1_800_000_000+7*tx.NextNumber(), 0), Command: "combat attack",
				Dice: "d20 15 8, d10 4 7", Public: strings.Repeat("Priscus → Ork (Sword) · Hit · 5 damage, 2 through\n", 6) + rand.Text(),
			})
		}
		return nil
	})
	if err != nil {
		t.Fatal(err)
	}
}

func TestALongCampaignMovesThroughDiscord(t *testing.T) {
	t.Parallel()
	p, m := newPlayer(t), newMirror(t)
	p.must("/campaign sample")
	lengthen(t, p.dispatcher.Store, storage.TerminalPrefix+console.FirstServer, 12_000)
	file, err := os.ReadFile(p.must("/campaign export").Files[0])
	if err != nil || len(file) <= commands.MaxFileSize {
		t.Fatalf("the file has %d bytes, which is within the usual limit: %v", len(file), err)
	}
	if _, err := m.Command(m.caller, "campaign import", discordtest.Option{Name: "file", Value: "long.jsonl.gz", File: file}); err != nil {
		t.Fatal(err)
	}
	m.WaitFor("the import", patience, func() bool {
		return slices.ContainsFunc(m.Messages(m.caller.Guild, m.caller.Channel), func(message discordtest.Message) bool {
			return strings.Contains(fmt.Sprint(message), "a log of 12001 events")
		})
	})
}

// 150 sessions of 400 commands are three years of weekly play.
func BenchmarkMove(b *testing.B) {
	p, file := newPlayer(b), ""
	p.must("/campaign sample")
	lengthen(b, p.dispatcher.Store, storage.TerminalPrefix+console.FirstServer, 150*400)
	b.Run("export", func(sub *testing.B) {
		for sub.Loop() {
			file = p.must("/campaign export").Files[0]
		}
		if info, err := os.Stat(file); err == nil {
			sub.ReportMetric(float64(info.Size()), "bytes")
		}
	})
	b.Run("import", func(sub *testing.B) {
		for sub.Loop() {
			p.must("/campaign import " + file)
		}
	})
}
