package magic

import (
	"cmp"
	"slices"
	"strings"

	"lawspeaker/commands"
	"lawspeaker/commands/internal/roster"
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
	givenOption = &commands.Option{
		Name: "spell", Description: "What you give; leave it out to accept an offer",
		Suggest: suggesting(func(a *act) []string { return spellNames(a.sheet, false) }),
	}
	wantedOption = &commands.Option{
		Name: "for", Description: "The spell that you get",
		Suggest: commands.Among(func(c *commands.Context) []string { return spells.Names(c.Homebrew, spells.Divine) }),
	}
	partnerOption   = personOption("with", "Whose that is")
	middlemanOption = personOption("middleman", "Who casts Spell Trading")
	offerOption     = commands.Carried("offer")
)

var tradeCommand = &commands.Command{
	Name: tradeName, Description: "Trade divine spells", Example: "/magic trade spell:Shield II for:Healing with:Zenobia",
	Options: []*commands.Option{givenOption, wantedOption, partnerOption, middlemanOption, actorOption, offerOption},
	Access:  commands.Players, Mode: commands.Rolls, Run: acting((*act).trade),
}

func (a *act) trade() (commands.Reply, error) {
	find := a.awaitedOffer
	if slices.ContainsFunc([]*commands.Option{givenOption, wantedOption, partnerOption}, a.c.Has) {
		find = a.newOffer
	}
	made, err := find()
	if err != nil {
		return commands.Reply{}, err
	}
	var people [3]*table.Combatant
	var awaited []string
	for i, id := range made.Characters {
		person := roster.Load(a.c, commands.Key(id))
		if person == nil {
			return commands.Reply{}, refusal.Newf("Someone in that trade has left the campaign.")
		}
		if err := roster.MayGive(a.c, person); err != nil {
			return commands.Reply{}, err
		}
		if people[i] = a.scene.Of(person); a.scene.Controls(people[i]) {
			made.Awaited = slices.DeleteFunc(made.Awaited, func(other int64) bool { return other == id })
		} else if slices.Contains(made.Awaited, id) && !slices.Contains(awaited, person.Name()) {
			awaited = append(awaited, person.Name())
		}
	}
	trade, key := theism.Trade{Parties: [2]*table.Combatant(people[:2]), Spells: made.Spells, Middleman: people[2]}, commands.Key(made.Characters[0])
	if len(awaited) == 0 {
		offers.Delete(a.c.Tx, key)
		return a.tried(trade.Make(a.rite))
	}
	offers.Save(a.c.Tx, key, made)
	a.rite.Announce("%s offers %s for %s's %s.", people[0].Name, made.Spells[0], people[1].Name, made.Spells[1])
	a.rite.Say("It waits for %s to accept.", strings.Join(awaited, " and "))
	reply, err := a.tried(false, trade.Check())
	return reply.With(commands.Button{Label: "Accept", Route: commands.To(tradeName, offerOption.IsNumber(made.ID)), Main: true}), err
}

func (a *act) newOffer() (*offer, error) {
	if !a.c.Has(givenOption) || !a.c.Has(wantedOption) || !a.c.Has(partnerOption) {
		return nil, refusal.Newf("A trade needs spell, for and with.")
	}
	partner, noPartner := a.other(partnerOption)
	middleman, noMiddleman := a.other(middlemanOption)
	if err := cmp.Or(noPartner, noMiddleman); err != nil {
		return nil, err
	}
	if !a.c.Has(middlemanOption) {
		middleman = a.likelyMiddleman(partner)
	}
	given, notGiven := a.spell(givenOption, spellNames(a.sheet, false))
	wanted, notWanted := a.spell(wantedOption, spellNames(sheet.Of(partner), false))
	people := [3]int64{a.who.CharacterID, partner.CharacterID, middleman.CharacterID}
	if slices.Contains(people[:], 0) {
		return nil, refusal.Newf("Only characters can trade spells.")
	}
	made := &offer{ID: a.c.Tx.NewID(), Characters: people, Spells: [2]string{given.Name, wanted.Name}, Awaited: people[:]}
	return made, cmp.Or(notGiven, notWanted)
}

// likelyMiddleman is the first with Spell Trading ready: the actor, the partner, or another of the party.
func (a *act) likelyMiddleman(partner *table.Combatant) *table.Combatant {
	for _, candidate := range append([]*table.Combatant{a.who, partner}, table.CharactersAmong(a.scene.Everyone())...) {
		trades := slices.ContainsFunc(spellNames(sheet.Of(candidate), false), func(name string) bool { return strings.HasPrefix(name, "Spell Trading") })
		if trades && (candidate.Side == a.who.Side || candidate == partner) {
			return candidate
		}
	}
	return a.who
}

// awaitedOffer is the one that a button names, or the latest, among those that wait for the actor.
func (a *act) awaitedOffer() (*offer, error) {
	_, open := offers.LoadAll(a.c.Tx, "", func() *offer { return &offer{} })
	open = slices.DeleteFunc(open, func(each *offer) bool {
		return (a.c.Has(offerOption) && each.ID != int64(a.c.Number(offerOption, 0))) || (!a.c.IsGM() && !slices.Contains(each.Awaited, a.who.CharacterID))
	})
	if len(open) == 0 {
		return nil, refusal.Newf("No such offer is waiting for %s.", a.who.Name)
	}
	return slices.MaxFunc(open, func(x, y *offer) int { return cmp.Compare(x.ID, y.ID) }), nil
}
