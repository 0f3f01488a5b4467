package character

import (
	"encoding/json"
	"fmt"
	"slices"

	"lawspeaker/commands"
	"lawspeaker/commands/internal/roster"
	"lawspeaker/commands/markup"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table"
	"lawspeaker/storage"
)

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

func answerOffer(c *commands.Context) (commands.Reply, error) {
	offer := Offers.Get(c.Tx, string(c.User))
	character := roster.Load(c, commands.Key(offer.Character))
	if character == nil || (c.Has(offerOption) && int64(c.Number(offerOption, 0)) != offer.ID) {
		return commands.Reply{}, refusal.Newf("That import is no longer waiting. Start with /character import file:… or text:….")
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
