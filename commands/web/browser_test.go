package web_test

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"lawspeaker/commands/commandtest"
)

// startChromium skips the test where there is none.
func startChromium(t *testing.T) context.Context {
	t.Helper()
	browsers := []string{"chromium", "chromium-browser", "google-chrome"}
	installed := slices.IndexFunc(browsers, func(name string) bool {
		_, err := exec.LookPath(name)
		return err == nil
	})
	if installed < 0 {
		t.Skip("Chromium is not on the PATH")
	}
	options := append(chromedp.DefaultExecAllocatorOptions[:], chromedp.ExecPath(browsers[installed]), chromedp.DisableGPU,
		chromedp.Flag("disable-quic", true), chromedp.Flag("disable-component-update", true))
	if os.Geteuid() == 0 {
		options = append(options, chromedp.NoSandbox)
	}
	ctx, cancel := context.WithTimeout(context.Background(), 3*time.Minute)
	t.Cleanup(cancel)
	ctx, cancel = chromedp.NewExecAllocator(ctx, options...)
	t.Cleanup(cancel)
	ctx, cancel = chromedp.NewContext(ctx)
	t.Cleanup(cancel)
	// The browser lives as long as the context of its first action.
	if err := chromedp.Do(ctx, chromedp.EmulateViewport(390, 844)); err != nil {
		t.Fatal(err)
	}
	return ctx
}

// A window is Chromium on the page of a new table.
type window struct {
	tab
	ctx context.Context
}

func (w window) do(steps ...chromedp.Action[chromedp.Void]) {
	w.Helper()
	ctx, cancel := context.WithTimeout(w.ctx, 3*commandtest.Patience)
	defer cancel()
	w.Check(chromedp.Do(ctx, steps...))
}

// await waits until a condition in JavaScript holds, and no move is under way.
func (w window) await(condition string) {
	w.Helper()
	settled := fmt.Sprintf(`document.readyState === "complete" && document.body.ariaBusy !== "true" && Boolean(%s)`, condition)
	for range 2 * commandtest.Patience / (20 * time.Millisecond) {
		// A page that is being left gives an error.
		if holds, err := chromedp.Run(w.ctx, chromedp.Evaluate[bool](settled)); err == nil && holds {
			return
		}
		time.Sleep(20 * time.Millisecond)
	}
	text, err := chromedp.Run(w.ctx, chromedp.Evaluate[string](`document.body.innerText.slice(-800)`))
	w.Fatalf("never %s (%v) in\n%s", condition, err, text)
}

func (w window) evaluate(statements string) {
	w.Helper()
	_, err := chromedp.Run(w.ctx, chromedp.Evaluate[bool]("{"+statements+"}; true"))
	w.Check(err)
}

func (w window) awaitText(text string) {
	w.Helper()
	w.await(fmt.Sprintf("document.body.innerText.includes(%q)", text))
}

func (w window) keys(keys string) {
	w.Helper()
	w.do(chromedp.KeyEvent(keys))
}

// tabTo presses Tab until the control with this name has the focus.
func (w window) tabTo(name string) {
	w.Helper()
	for range 60 {
		const nameOfFocus = `(e => (e.ariaLabel ?? (e.labels?.[0] ?? e).innerText).trim().split("\n")[0])(document.activeElement)`
		focused, err := chromedp.Run(w.ctx, chromedp.Evaluate[string](nameOfFocus))
		w.Check(err)
		if focused == name {
			return
		}
		w.keys(kb.Tab)
	}
	w.Fatalf("Tab never reaches %q", name)
}

func (w window) enter(name string) {
	w.Helper()
	w.tabTo(name)
	w.keys(kb.Enter)
}

func (w window) click(selector string) {
	w.Helper()
	w.do(chromedp.Click(chromedp.CSS(selector)))
}

func TestInChromium(t *testing.T) {
	commandtest.Lengthy(t)
	ctx := startChromium(t)
	for name, test := range map[string]func(window){
		"by keyboard": byKeyboard, "a form": fillsAForm, "an upload": uploadsAFile, "live": followsTheTable, "text and layout": staysText,
		"late hints": keepsTheChosenHint,
	} {
		t.Run(name, func(t *testing.T) {
			w := window{tab: newTable(t), ctx: ctx}
			w.do(chromedp.Navigate(w.url))
			test(w)
		})
	}
}

func byKeyboard(w window) {
	w.keys("/campaign sam")
	w.await(`document.querySelector("#hints b")?.textContent === "/campaign sample"`)
	w.keys(kb.ArrowDown + kb.Enter + kb.Enter)
	w.awaitText("begins here")

	w.keys("/showcase card hi" + kb.Enter)
	w.awaitText("Heading hi")
	w.enter("Friend")
	w.keys(kb.ArrowDown + kb.ArrowDown + kb.Enter)
	w.awaitText("Echo friend=ann.")
	w.enter("Colours")
	w.keys(kb.ArrowDown + " " + kb.ArrowDown + " " + kb.ArrowDown + kb.Enter)
	w.awaitText("Echo colours=r, g.")

	w.keys("/showcase panel" + kb.Enter)
	w.awaitText("The panel")
	w.enter("Shout")
	w.awaitText("Echo loud=true.")
	w.await(`document.activeElement.textContent === "Shout"`)

	w.enter("You are gm. Switch user or channel")
	w.enter("Context menu of ann")
	w.enter("Greet")
	w.await(`document.querySelector("#log").lastElementChild.innerText.includes("Echo friend=ann.")`)
	w.enter("You are gm. Switch user or channel")
	w.tabTo("New player's name")
	w.keys("Bo" + kb.Enter)
	w.awaitText("You are bo")
	w.await(`document.body.innerText.includes("Heading hi") && !document.body.innerText.includes("The panel")`)
}

func keepsTheChosenHint(w window) {
	w.keys("/campaign sa")
	w.await(`document.querySelector("#hints b")?.textContent === "/campaign sample"`)
	w.evaluate(`const prompt = fetch; const held = new Promise(go => { window.release = go; });
		window.fetch = (...request) => held.then(() => prompt(...request))`)
	w.keys("m" + kb.ArrowDown)
	w.evaluate(`window.chosen = document.getElementById("hint-0"); release()`)
	w.await(`!chosen.isConnected`)
	w.keys(kb.Enter + kb.Enter)
	w.awaitText("begins here")
}

func fillsAForm(w window) {
	path := filepath.Join(w.TempDir(), "old.txt")
	w.Check(os.WriteFile(path, []byte("runes"), 0o600))
	w.must("/showcase panel")
	w.awaitText("The panel")
	w.enter("Ask")
	w.await(`document.querySelector("dialog:modal")`)
	w.keys(kb.Escape)
	w.await(`!document.querySelector("dialog")`)

	w.enter("Ask")
	w.await(`document.activeElement.matches("textarea")`)
	w.keys("no")
	w.enter("Submit")
	w.await(`document.querySelector("dialog:modal [role=alert]").textContent === "Not that word."`)
	w.do(chromedp.SendKeys(chromedp.CSS("textarea"), "w"), chromedp.SetUploadFiles(chromedp.CSS("dialog [type=file]"), []string{path}))
	w.click("dialog [value=b]")
	w.click("dialog [name=field-loud]")
	w.keys(kb.Tab + kb.ArrowDown)
	w.enter("Submit")
	w.awaitText("Echo words=now colours=b loud=false friend=gm scroll=old.txt(runes).")
	w.await(`!document.querySelector("dialog") && document.body.innerText.split("The panel").length === 2`)
}

func uploadsAFile(w window) {
	w.must("/campaign new Road")
	path, err := filepath.Abs(commandtest.Root() + "examples/priscus.toml")
	w.Check(err)
	w.do(chromedp.SetUploadFiles(chromedp.ID("upload"), []string{path}))
	w.awaitText("Attached: priscus.toml")
	w.keys("/character import" + kb.Enter)
	w.await(`document.querySelector("#log").innerText.includes("Priscus") && !document.body.innerText.includes("Attached")`)
}

func followsTheTable(w window) {
	w.must("/campaign sample", "/combat start", "/combat join")
	w.await(`document.querySelector("#pins details")?.textContent.includes("Priscus")`)
	// The tracker can be drawn anew at any moment, so it is found and clicked in one step.
	w.evaluate(`document.querySelector("#pins summary").click()`)
	w.must("/combat add ork")
	w.await(`document.querySelector("#pins").innerText.includes("Ork")`)
	w.as("ann").must("/showcase panel", "good evening")
	w.awaitText("good evening")
	w.await(`!document.body.innerText.includes("The panel")`)
	w.must("/combat end", "/odds 3d6")
	w.await(`!document.querySelector("#pins details") && document.querySelector(".chart")?.naturalWidth > 0`)
	w.await(`document.querySelector(".chart").getBoundingClientRect().bottom <= document.querySelector("#box").offsetTop`)
	w.stop()
	w.awaitText("does not answer")
}

func staysText(w window) {
	w.must("/campaign sample", "/play", "/help", hostile, "/showcase card "+hostile+strings.Repeat("w", 100))
	w.awaitText("Heading " + hostile)
	w.await(`!document.querySelector("[onerror]") && document.querySelector(".section img").naturalWidth === 8`)
	w.await(`[document.documentElement, document.querySelector("main")].every(part => part.scrollWidth <= 390)`)
	w.await(`[...document.querySelectorAll("button, a, summary, input:not([hidden], [type=hidden])")].every(control =>
		control.ariaLabel || control.labels?.length || control.textContent.trim() || control.querySelector("img")?.alt)`)
}
