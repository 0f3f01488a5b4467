package magic

import (
	"cmp"
	"slices"
	"strings"

	"lawspeaker/commands"
	"lawspeaker/commands/internal/option"
	"lawspeaker/commands/internal/roster"
	"lawspeaker/commands/internal/scene"
	"lawspeaker/rules/firesword/sheet"
	"lawspeaker/rules/firesword/spells"
	"lawspeaker/rules/firesword/theism"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table"
	"lawspeaker/storage"
)

// An offer is a trade that waits for the players of those in it.
type offer struct {
	ID int64 `json:"id"`
	// Characters are the two parties and the middleman.
	Characters [3]int64  `json:"characters"`
	Spells     [2]string `json:"spells"`
	Awaited    []int64   `json:"awaited"`
}

// offers are keyed by the character who made them, who has one at a time.
var offers = storage.Kind[offer]{Name: "spell trade"}

const tradeName = "magic trade"

var (
	givenOption = option.Suggested("spell", "What you give; leave it out to accept an offer",
		scene.Suggesting(func(a *act) []string { return spellNames(a.Sheet, false) }))
	wantedOption = option.Suggested("for", "The spell that you get",
		commands.Among(func(c *commands.Context) []string { return spells.Names(c.Homebrew, spells.Divine) }))
	partnerOption   = option.Person("with", "Whose that is")
	middlemanOption = option.Person("middleman", "Who casts Spell Trading")
	offerOption     = commands.Carried("offer")
)

var tradeCommand = &commands.Command{
	Name: tradeName, Description: "Trade divine spells", Example: "/magic trade spell:Shield II for:Healing with:Zenobia",
	Options: []*commands.Option{givenOption, wantedOption, partnerOption, middlemanOption, actorOption, offerOption},
	Access:  commands.Players, Mode: commands.Rolls, Run: commands.Once(offerOption, trying(runTrade)),
}

func runTrade(a *act) (bool, error) {
	find := awaitedOffer
	if slices.ContainsFunc([]*commands.Option{givenOption, wantedOption, partnerOption}, a.Has) {
		find = newOffer
	}
	made, err := find(a)
	if err != nil {
		return false, err
	}
	var people [3]*table.Combatant
	var awaited []string
	for i, id := range made.Characters {
		person := roster.Load(a.Context, commands.Key(id))
		if person == nil {
			return false, refusal.Newf("Someone in that trade has left the campaign.")
		}
		if err := roster.MayGive(a.Context, person); err != nil {
			return false, err
		}
		people[i] = a.Scene.Of(person)
		if a.Scene.Controls(people[i]) {
			made.Awaited = slices.DeleteFunc(made.Awaited, func(other int64) bool { return other == id })
		} else if slices.Contains(made.Awaited, id) && !slices.Contains(awaited, person.Name()) {
			awaited = append(awaited, person.Name())
		}
	}
	trade := theism.Trade{Parties: [2]*table.Combatant(people[:2]), Spells: made.Spells, Middleman: people[2]}
	key := commands.Key(made.Characters[0])
	if len(awaited) == 0 {
		offers.Delete(a.Tx, key)
		return trade.Make(a.Rite)
	}
	offers.Save(a.Tx, key, made)
	a.Announce("%s offers %s for %s's %s.", people[0].Name, made.Spells[0], people[1].Name, made.Spells[1])
	a.Say("It waits for %s to accept.", strings.Join(awaited, " and "))
	a.Buttons = []commands.Button{{Label: "Accept", Route: commands.To(tradeName, offerOption.IsNumber(made.ID)), Main: true}}
	return false, trade.Check()
}

func newOffer(a *act) (*offer, error) {
	if !a.Has(givenOption) || !a.Has(wantedOption) || !a.Has(partnerOption) {
		return nil, refusal.Newf("A trade needs spell, for and with.")
	}
	partner, noPartner := findOther(a, partnerOption)
	middleman, noMiddleman := findOther(a, middlemanOption)
	if err := cmp.Or(noPartner, noMiddleman); err != nil {
		return nil, err
	}
	if !a.Has(middlemanOption) {
		middleman = likelyMiddleman(a, partner)
	}
	given, notGiven := findSpell(a, givenOption, spellNames(a.Sheet, false))
	wanted, notWanted := findSpell(a, wantedOption, spellNames(sheet.Of(partner), false))
	people := [3]int64{a.Who.CharacterID, partner.CharacterID, middleman.CharacterID}
	if slices.Contains(people[:], 0) {
		return nil, refusal.Newf("Only characters can trade spells.")
	}
	made := &offer{ID: a.Tx.NewID(), Characters: people, Spells: [2]string{given.Name, wanted.Name}, Awaited: people[:]}
	return made, cmp.Or(notGiven, notWanted)
}

// likelyMiddleman is the first with Spell Trading ready: the actor, the partner, or another of the party.
func likelyMiddleman(a *act, partner *table.Combatant) *table.Combatant {
	isTrading := func(spell string) bool { return strings.HasPrefix(spell, "Spell Trading") }
	for _, candidate := range append([]*table.Combatant{a.Who, partner}, table.CharactersAmong(a.Scene.Everyone())...) {
		trades := slices.ContainsFunc(spellNames(sheet.Of(candidate), false), isTrading)
		if trades && (candidate.Side == a.Who.Side || candidate == partner) {
			return candidate
		}
	}
	return a.Who
}

// awaitedOffer is the one that a button names, or the latest, among those that wait for the actor.
func awaitedOffer(a *act) (*offer, error) {
	_, open := offers.LoadAll(a.Tx, "", func() *offer { return &offer{} })
	open = slices.DeleteFunc(open, func(each *offer) bool {
		isAnother := a.Has(offerOption) && each.ID != int64(a.Number(offerOption, 0))
		return isAnother || (!a.IsGM() && !slices.Contains(each.Awaited, a.Who.CharacterID))
	})
	if len(open) == 0 {
		return nil, refusal.Newf("No such offer is waiting for %s.", a.Who.Name)
	}
	return slices.MaxFunc(open, func(x, y *offer) int { return cmp.Compare(x.ID, y.ID) }), nil
}
