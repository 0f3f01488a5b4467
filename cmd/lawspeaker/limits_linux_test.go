package main

import (
	"bytes"
	"compress/gzip"
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"lawspeaker/bot/discordtest"
	"lawspeaker/commands"
	"lawspeaker/commands/commandtest"
	"lawspeaker/rules/table/sheetfile"
)

// peakMemory is the most that a running process has held, in MiB.
func (p *process) peakMemory(t *testing.T) int {
	t.Helper()
	status := commandtest.ReadFile(t, fmt.Sprintf("/proc/%d/status", p.Process.Pid))
	kib, err := strconv.Atoi(regexp.MustCompile(`VmHWM:\s*(\d+)`).FindStringSubmatch(status)[1])
	if err != nil {
		t.Fatal(err)
	}
	return kib >> 10
}

// bomb is a small file that unzips to its start and then a GiB of a filler.
func bomb(t *testing.T, start, filler string) []byte {
	t.Helper()
	zip := func(text string) []byte {
		var file bytes.Buffer
		packer := gzip.NewWriter(&file)
		if _, err := packer.Write([]byte(text)); err != nil || packer.Close() != nil {
			t.Fatal(err)
		}
		return file.Bytes()
	}
	return append(zip(start), bytes.Repeat(zip(strings.Repeat(filler, 1<<20/len(filler))), 1024)...)
}

// The stand-in fails any command that is not answered in Discord's three seconds.
func TestWhatIsBeyondALimitIsRefusedInLittleMemory(t *testing.T) {
	// An export may unzip to 96 MiB, and the collector lets the heap grow to two and a half times what is live.
	const mostMiB = 300
	gm, bot := runningTable(t, "")
	for line, want := range map[string]string{
		"/roll 999999999d999999":                 "10,000",
		"/roll (9999d9999)d6":                    "10,000",
		"/roll 1d1!":                             "never",
		"/odds 10000d1000000":                    "too",
		"/roll " + strings.Repeat("(", 40) + "1": "32",
	} {
		gm.Do(line, want)
	}
	const header = `{"format":"lawspeaker campaign","version":1,"documents":%d}` + "\n"
	for _, c := range []struct {
		command, want string
		file          []byte
	}{
		{"character import", "larger than", make([]byte, sheetfile.MaxFile+1)},
		{"character import", "256 KiB of text", bytes.Repeat([]byte("a"), sheetfile.MaxFile)},
		{"character import", "deep", []byte("a = " + strings.Repeat("[", commands.MaxFileSize-4))},
		{"character import", "too long", bytes.Repeat([]byte("a,1\n"), commands.MaxFileSize/4)},
		{"campaign homebrew", "more than", []byte("a = " + strings.Repeat("{a=", 80_000))},
		{"campaign import", "not a campaign's file", bomb(t, "", "x")},
		{"campaign import", "at most", bomb(t, fmt.Sprintf(header, 1<<30), "{}\n")},
		{"campaign import", "damaged", bomb(t, fmt.Sprintf(header, 1), " ")},
		{"campaign import", "damaged", bomb(t, fmt.Sprintf(header, 50000), `{"body":"`+strings.Repeat("x", 60000)+`"}`+"\n")},
	} {
		answer, err := gm.Command(gm.Caller, c.command, discordtest.Option{Name: "file", Value: "big", File: c.file})
		if err != nil || !answer.Message.Private || !strings.Contains(answer.Message.Content, c.want) {
			t.Errorf("/%s gave %+v and %v, want %q", c.command, answer, err, c.want)
		}
	}
	gm.Do("/character set hide +1", "10 → 11")
	if peak := bot.peakMemory(t); peak > mostMiB {
		t.Errorf("it took %d MiB", peak)
	}
}
