package character

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"lawspeaker/commands"
	"lawspeaker/commands/internal/roster"
	"lawspeaker/commands/markup"
	"lawspeaker/rules/prose"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/sheetfile"
	"lawspeaker/storage"
)

// A replacement is what importing over a character would do.
type replacement struct {
	sheet   table.Sheet
	changes []string
	// kept is what the file has otherwise, but is not the caller's to change.
	kept []string
}

func planReplacement(c *commands.Context, character *table.Character, imported table.Sheet) (plan replacement, err error) {
	if _, err := roster.UnlessRetired(character, roster.RequireOwner(c, character, "overwrite the sheet")); err != nil {
		return plan, err
	}
	plan.sheet = imported
	if isGuarded(c, character) {
		plan.sheet, err = sheetfile.Merge(c.Game, character.Sheet, imported)
		if err != nil {
			return plan, err
		}
		for _, change := range table.Diff(table.Fields(plan.sheet), table.Fields(imported)) {
			plan.kept = append(plan.kept, fmt.Sprintf("%s stays %s, not %s", change.Field, orNone(change.From), orNone(change.To)))
		}
		for _, key := range sheetfile.Unlisted(c.Game, plan.sheet, imported) {
			plan.kept = append(plan.kept, "no change to "+spoken(key))
		}
	}
	plan.changes, err = describeChanges(c, character, table.Fields(character.Sheet), plan.sheet)
	if err != nil {
		return plan, err
	}
	for _, key := range sheetfile.Unlisted(c.Game, character.Sheet, plan.sheet) {
		plan.changes = append(plan.changes, spoken(key)+" as in the file")
	}
	return plan, nil
}

func spoken(key string) string { return strings.ReplaceAll(key, "_", " ") }

func (r replacement) describeKept(character *table.Character) string {
	return prose.If(len(r.kept) > 0, character.Name()+" has played, so some of that is up to the GM: "+strings.Join(r.kept, "; ")+".")
}

// replace overwrites a sheet if the caller agrees to those changes, and otherwise asks.
func replace(
	c *commands.Context, character *table.Character, imported table.Sheet, notes []string, agrees func(changes []string) bool,
) (commands.Reply, error) {
	restore := conceal(c, character.Sheet)
	plan, err := planReplacement(c, character, imported)
	if err != nil {
		return commands.Reply{}, err
	}
	if len(plan.changes) == 0 && len(plan.kept) > 0 {
		return commands.Reply{}, refusal.Newf("%s Nothing else differs.", plan.describeKept(character))
	}
	Offers.Delete(c.Tx, string(c.User))
	var reply commands.Reply
	if agrees(plan.changes) || len(plan.changes) == 0 {
		restore(plan.sheet)
		character.Sheet = plan.sheet
		reply = saveEdit(c, character, plan.changes)
	} else {
		reply, err = ask(c, character, imported, plan)
	}
	if err != nil {
		return commands.Reply{}, err
	}
	reply.Text = commands.Lines(reply.Text, plan.describeKept(character), describeNotes(notes))
	reply.Data = commands.DataOf(importData{
		Character: character.Name(), Imported: character.Sheet == plan.sheet, Changes: plan.changes, Notes: slices.Concat(plan.kept, notes),
	})
	return reply, nil
}

// An Offer is an imported sheet that waits for its user to say whether it replaces a character's.
type Offer struct {
	ID        int64           `json:"id"`
	Character int64           `json:"character"`
	Sheet     json.RawMessage `json:"sheet"`
	// Changes are what the user was shown, and so all that they can agree to.
	Changes []string `json:"changes"`
}

// Offers are keyed by user.
var Offers = storage.Kind[Offer]{Name: "import offer"}

var offerOption = commands.Carried("offer")

func ask(c *commands.Context, character *table.Character, imported table.Sheet, plan replacement) (commands.Reply, error) {
	encoded, err := json.Marshal(imported)
	if err != nil {
		return commands.Reply{}, fmt.Errorf("encode an imported sheet: %w", err)
	}
	offer := &Offer{ID: c.Tx.NewID(), Character: character.ID, Sheet: encoded, Changes: plan.changes}
	Offers.Save(c.Tx, string(c.User), offer)
	answer := func(replace string) commands.Route {
		return commands.To(roster.ImportName, replaceOption.Is(replace), offerOption.IsNumber(offer.ID))
	}
	return commands.Whisper(
		markup.Bold(character.Name())+" is already here. Replace the sheet? This would change:",
		commands.Lines(plan.changes...),
		"Nothing has changed yet. To agree: "+markup.Code("/character import replace:true"),
	).With(
		commands.Button{Label: "Replace", Route: answer("true"), Main: true}, commands.Button{Label: "Keep", Route: answer("false")},
	), nil
}

var errNotWaiting = refusal.Newf("That import is no longer waiting. Start with /character import file:… or text:….")

func answerOffer(c *commands.Context) (commands.Reply, error) {
	offer := Offers.Get(c.Tx, string(c.User))
	character := roster.Load(c, commands.Key(offer.Character))
	if character == nil || (c.Has(offerOption) && int64(c.Number(offerOption, 0)) != offer.ID) {
		return commands.Reply{}, errNotWaiting
	}
	if !c.Flag(replaceOption, false) {
		Offers.Delete(c.Tx, string(c.User))
		return commands.Whisper(character.Name() + "'s sheet stays as it is."), nil
	}
	if !c.Plays(character) {
		return commands.Reply{}, refusal.Newf("%s is not your character.", character.Name())
	}
	imported := c.Game.NewSheet()
	if err := json.Unmarshal(offer.Sheet, imported); err != nil {
		return commands.Reply{}, fmt.Errorf("decode an imported sheet: %w", err)
	}
	imported.Core().Name = character.Name()
	// If the sheet has moved on since the question, it is put again.
	return replace(c, character, imported, nil, func(changes []string) bool { return slices.Equal(changes, offer.Changes) })
}
