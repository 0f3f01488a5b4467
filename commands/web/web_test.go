package web_test

import (
	"context"
	"encoding/json"
	"io"
	"math/rand/v2"
	"net/http"
	"net/http/httptest"
	"net/url"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"lawspeaker/commands/web"
	"lawspeaker/storage"

	"lawspeaker/commands/commandtest"
	"lawspeaker/commands/console"
)

func TestEachSeesAndPressesOnlyWhatIsTheirs(t *testing.T) {
	t.Parallel()
	gm := newTable(t)
	ann := gm.as("ann")
	gm.must("/campaign sample", "/roll 1d6 note:in the open", "/campaign export")
	export := "file?file=0&entry=" + gm.newest()[0]
	gm.must("/showcase panel")
	panel := gm.newest()

	ann.mustSee("in the open")
	if ann.sees("The panel") || ann.sees("download=") || strings.Contains(gm.get("?channel=tavern").body, "in the open") {
		t.Error("a message shows where it should not")
	}
	if own, other := gm.get(export).status, ann.get(export).status; own != http.StatusOK || other != http.StatusBadRequest {
		t.Errorf("the GM's file is %d for them and %d for a player", own, other)
	}
	ann.wantRefusal(ann.post("press", url.Values{"entry": panel, "button": {"0"}}), "changed or gone")
	ann.wantRefusal(ann.post("dismiss", url.Values{"entry": panel}), "changed or gone")
	ann.post("dismiss", url.Values{"entry": ann.newest()})
	ann.mustSee("in the open")
	gm.post("dismiss", url.Values{"entry": panel})
	if gm.sees("The panel") {
		t.Error("a dismissed message stays")
	}
}

func TestAPanelChangesInPlace(t *testing.T) {
	t.Parallel()
	gm := newTable(t)
	gm.must("/showcase panel")
	shout := url.Values{"entry": gm.newest(), "button": {"0"}}
	gm.must("later words")
	gm.post("press", shout)
	gm.wantRefusal(gm.post("press", shout), "changed or gone")
	page := gm.get("").body
	order := []int{strings.LastIndex(page, "The panel"), strings.Index(page, "later words"), strings.Index(page, "Echo loud=true.")}
	if !slices.IsSorted(order) || order[0] < 0 || strings.Count(page, "Echo") != 1 {
		t.Errorf("the panel, the chat and the result are at %v", order)
	}
}

func TestButtonsMenusAndContextMenus(t *testing.T) {
	t.Parallel()
	gm := newTable(t)
	gm.must("/showcase card hi")
	card := gm.newest()
	pick := func(menu string, choices ...string) answer {
		return gm.post("pick", url.Values{"entry": card, "menu": {menu}, "choice": choices})
	}
	pick("0", "ann")
	gm.mustSee("Echo friend=ann.")
	pick("1", "r", "b")
	gm.mustSee("Echo colours=r, b.")
	gm.wantRefusal(pick("1", "r", "g", "b"), "at most 2")
	gm.wantRefusal(pick("1", "pink"), "no such choice")
	gm.wantRefusal(pick("1"), "at least one")
	gm.wantRefusal(pick("2", "r"), "changed or gone")
	gm.post("press", url.Values{"entry": card, "button": {"0"}})
	gm.as("ann").mustSee("disabled>Once<")

	shortcuts := len(gm.Catalog.Shortcuts())
	gm.post("shortcut", url.Values{"shortcut": {strconv.Itoa(shortcuts - 2)}, "member": {"bo"}})
	gm.mustSee("Echo friend=bo.")
	gm.as("ann").must("good evening")
	gm.post("shortcut", url.Values{"shortcut": {strconv.Itoa(shortcuts - 1)}, "entry": gm.newest()})
	gm.mustSee("Echo words=good evening.")
}

func TestAFormStaysOpenUntilItIsAccepted(t *testing.T) {
	t.Parallel()
	gm := newTable(t)
	gm.must("/showcase form")
	form := gm.newest()
	with := func(words string) url.Values {
		return url.Values{"entry": form, "field-words": {words}, "field-colours": {"r", "g"}, "field-friend": {"ann"}}
	}
	gm.wantRefusal(gm.post("form", with("")), "needs words")
	gm.wantRefusal(gm.post("form", with("no")), "Not that word")
	gm.wantRefusal(gm.post("form", with("hi"), upload{"field-scroll", "long.txt", strings.Repeat("x", 1025)}), "larger than 1 KiB")
	gm.post("form", with("two\r\nlines"), upload{"field-scroll", "old.txt", "runes"})
	gm.mustSee("Echo words=two\nlines colours=r, g loud=false friend=ann scroll=old.txt(runes).")
	if gm.sees("<dialog") {
		t.Error("the form is still open")
	}
}

func TestALineReadsItsUploadAndNeverTheDisk(t *testing.T) {
	t.Parallel()
	gm := newTable(t)
	gm.must("/campaign new Road")
	path := commandtest.Root() + "examples/priscus.toml"
	priscus := upload{"file", "priscus.toml", commandtest.ReadFile(t, path)}
	line := func(text string, files ...upload) answer {
		return gm.post("line", url.Values{"line": {text}}, files...)
	}

	gm.wantRefusal(line("/character import "+path), "Attach the file")
	gm.must("/showcase form")
	gm.wantRefusal(line(":form words:hi scroll:"+path), "Attach the file")
	gm.wantRefusal(line("/roll 1d6", priscus), "takes no file")
	if got := gm.hints("/character import " + path[:len(path)-3]); len(got) > 0 {
		t.Errorf("paths are suggested: %v", got)
	}
	line("/character import", priscus)
	gm.mustSee("Priscus")
	line("/showcase echo words:hi scroll:", upload{"file", "old.txt", "runes"})
	gm.mustSee("Echo words=hi scroll=old.txt(runes).")
}

func TestARequestHasALimit(t *testing.T) {
	t.Parallel()
	world := commandtest.NewWorld(t, storage.Terminal)
	server := web.NewServer(world.Dispatcher, world.Stage)
	start := strings.NewReader("--part\r\nContent-Disposition: form-data; name=file; filename=endless\r\n\r\n")
	request := httptest.NewRequest(http.MethodPost, server.URL(loopback)+"line", io.MultiReader(start, rand.NewChaCha8([32]byte{})))
	request.Header.Set("Content-Type", "multipart/form-data; boundary=part")
	got := httptest.NewRecorder()
	server.Handler().ServeHTTP(got, request)
	if got.Code != http.StatusBadRequest || !strings.Contains(got.Body.String(), "larger than") {
		t.Errorf("got %d %s", got.Code, got.Body)
	}
}

const hostile = `"'><img src=x onerror=alert(1)>`

func TestUsersTextStaysText(t *testing.T) {
	t.Parallel()
	rogue := newTable(t).as(hostile)
	rogue.must(hostile, "/showcase card "+hostile)
	file := "file?entry=" + rogue.newest()[0] + "&file="
	rogue.must("/showcase form")
	rogue.mustSee("&lt;img src=x")
	page := rogue.get("").body + rogue.get("?channel="+url.QueryEscape(hostile)).body
	if strings.Contains(page, "<img src=x") {
		t.Errorf("it is markup in\n%s", page)
	}
	picture, html := rogue.get(file+"0").header, rogue.get(file+"1").header
	if picture.Get("Content-Type") != "image/png" || html.Get("Content-Type") != "application/octet-stream" ||
		html.Get("Content-Disposition") != "attachment; filename=page.html" {
		t.Errorf("files are sent with %v and %v", picture, html)
	}
}

func (b tab) hints(line string) (lines []string) {
	b.Helper()
	var hints []console.Hint
	b.Check(json.Unmarshal([]byte(b.get("hints?line="+url.QueryEscape(line)).body), &hints))
	for _, hint := range hints {
		lines = append(lines, hint.Line)
	}
	return lines
}

func TestHints(t *testing.T) {
	t.Parallel()
	gm := newTable(t)
	if got := gm.hints("/combat at"); slices.Contains(got, "/combat attack ") {
		t.Errorf("without a campaign, it offers %q", got)
	}
	gm.must("/campaign sample", "/combat start", "/combat join", "/combat add ork count:2", "/combat add troll hidden:true")
	for line, want := range map[string]string{
		"/combat at":               "/combat attack ",
		"/roll rid":                "/roll Ride ",
		"/roll Ride mod":           "/roll Ride modifier:",
		"/roll Ride difficulty:h":  "/roll Ride difficulty:heroic ",
		"/combat attack target:or": "/combat attack target:Ork 1 ",
		"/combat attack tro":       "/combat attack Troll ",
		"/showcase echo friend:a":  "/showcase echo friend:ann ",
		":di":                      ":dice ",
	} {
		if got := gm.hints(line); len(got) == 0 || got[0] != want {
			t.Errorf("%q offers %q, want %q first", line, got, want)
		}
	}
	if got := gm.as("ann").hints("/combat attack tro"); slices.Contains(got, "/combat attack Troll ") {
		t.Errorf("a player is offered %q", got)
	}
}

func TestASessionEndsWhileNobodyMoves(t *testing.T) {
	t.Parallel()
	gm := newTable(t)
	gm.must(":time 2027-03-12T19:00:00Z", "/campaign sample", "/session schedule when:fri 22:30 timezone:utc", "/roll ride")
	ctx, cancel := context.WithTimeout(t.Context(), commandtest.Patience)
	defer cancel()
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, gm.url+"changes", nil)
	gm.Check(err)
	stream, err := http.DefaultClient.Do(request)
	gm.Check(err)
	defer func() { gm.Check(stream.Body.Close()) }()

	await := func() {
		_, err := io.ReadFull(stream.Body, make([]byte, len("data: changed\n\n")))
		gm.Check(err)
	}
	await()
	gm.Stage.Stop(time.Date(2027, 3, 13, 12, 0, 0, 0, time.UTC))
	await()
	gm.mustSee("has ended")
}

func TestARestartKeepsMembersChannelsAndTheTracker(t *testing.T) {
	t.Parallel()
	before := newTable(t)
	before.must("/campaign sample", "/combat start", "/combat join", "/combat add ork")
	before.as("bo").must("/character claim Zenobia")
	before.post("line?channel=tavern", url.Values{"line": {"/campaign new Inn"}})
	before.stop()

	gm := serve(before.World)
	for _, want := range []string{`id="member-bo"`, `id="channel-tavern"`, `id="pin-`, "Ork"} {
		gm.mustSee(want)
	}
	gm.must("/combat end")
	if gm.sees(`id="pin-`) {
		t.Error("the tracker stays pinned after its fight")
	}
}
