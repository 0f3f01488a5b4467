package transfer_test

import (
	"bytes"
	"crypto/sha256"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"lawspeaker/bot/discordtest"
	"lawspeaker/commands"
	"lawspeaker/commands/commandtest"
	"lawspeaker/storage"
)

// exportRoad returns the file of a campaign with a schedule, secrets, and fights in two channels.
func exportRoad(t *testing.T) string {
	t.Helper()
	p := commandtest.NewPlayer(t)
	p.Script(`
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
	return p.Must("/campaign export").Files[0]
}

func TestACampaignMovesToAnotherHost(t *testing.T) {
	t.Parallel()
	file, p := exportRoad(t), commandtest.NewPlayer(t)
	if bytes.Contains(commandtest.Unzip(t, file), []byte("for my eyes")) {
		t.Error("the file has a roll that the GM may not see")
	}
	// The same ids and the same name are in use here.
	p.Script(":time 2027-03-12T20:00:00Z\n/campaign new Road\n/campaign sample\n:channel hall")
	p.Says("/campaign import "+file, "#= Road 2 is here", "#= 1 other channel is waiting, with 1 fight", "#> Marsh Wyrm", "#! Ork")
	p.Says("/combat status", "#= on d30", `#data {"round":1,"phase":"melee","combatants":["Priscus","Marsh Wyrm","Ork"]}`)
	p.Says("/campaign settings", `#data {"ties_stand":true}`)
	p.Says("/log", "#= for the GM")
	if got := p.Try("/undo"); got.OK {
		t.Errorf("the import was undone: %s", got.Text)
	}
	p.Must(":as ann")
	p.Says("/rule creatures", "#! Wyrm")
	p.Script("/combat attack marsh wyrm\n:as gm\n/character new name:Brand archetype:warrior")
	p.Says("/character list", "#= Priscus", "#= Brand", "#! Zenobia")

	p.Script(":channel yard\n/campaign use Road 2")
	p.Says("/campaign import", "#> Troll")
	p.Script("/combat end\n:channel hall\n/combat end")
	p.Says(":time 2027-03-12T23:00:00Z", "#> Session 1")
	p.Says("/session status", `#data {"ended":1}`)
	p.Must(":channel table")
	p.Says("/character list", "#= Zenobia", "#! Brand")
}

func TestADamagedFileImportsNothing(t *testing.T) {
	t.Parallel()
	text, p := string(commandtest.Unzip(t, exportRoad(t))), commandtest.NewPlayer(t)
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
		{forge(`"character":\d+`, `"character":999`), "is a character whom the campaign does not have"},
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
		if got := p.Try("/campaign import " + path); got.OK || !strings.Contains(got.Text, c.want) {
			t.Fatalf("want a refusal with %q, got: %s", c.want, got.Text)
		}
		p.Says("/campaign list", "#= 0 campaigns")
	}
}

func TestAnExportThatAnEditorSavedStillImports(t *testing.T) {
	t.Parallel()
	path := filepath.Join(t.TempDir(), "road.jsonl")
	saved := "\ufeff" + strings.ReplaceAll(string(commandtest.Unzip(t, exportRoad(t))), "\n", "\r\n") + " \r\n\r\n"
	if err := os.WriteFile(path, []byte(saved), 0o600); err != nil {
		t.Fatal(err)
	}
	commandtest.NewPlayer(t).Says("/campaign import "+path, "#= Road is here")
}

func TestASheetThatPlayTookOutOfRangeStillMoves(t *testing.T) {
	t.Parallel()
	p := commandtest.NewPlayer(t)
	p.Script(`
		/campaign sample
		/campaign homebrew ../../examples/homebrew.toml
		/character set field:species value:Marsh Wyrm character:Priscus
		/campaign homebrew remove:marsh wyrm`)
	file := p.Must("/campaign export").Files[0]
	p.Script(":server away\n/campaign import " + file)
	p.Says("/character show Priscus", "#= Marsh Wyrm")
}

func TestALongCampaignMovesThroughDiscord(t *testing.T) {
	t.Parallel()
	p, m := commandtest.NewPlayer(t), commandtest.NewMirror(commandtest.NewWorld(t, storage.Discord))
	p.Must("/campaign sample")
	p.Lengthen(12_000)
	file, err := os.ReadFile(p.Must("/campaign export").Files[0])
	if err != nil || len(file) <= commands.MaxFileSize {
		t.Fatalf("the file has %d bytes, which is within the usual limit: %v", len(file), err)
	}
	if _, err := m.Command(m.Caller, "campaign import", discordtest.Option{Name: "file", Value: "long.jsonl.gz", File: file}); err != nil {
		t.Fatal(err)
	}
	m.WaitFor("the import", commandtest.Patience, func() bool {
		return slices.ContainsFunc(m.Messages(m.Caller.Guild, m.Caller.Channel), func(message discordtest.Message) bool {
			return strings.Contains(fmt.Sprint(message), "a log of 12001 events")
		})
	})
}
