package spirits

import (
	"fmt"
	"slices"

	"lawspeaker/rules/firesword/creatures"
	"lawspeaker/rules/firesword/sheet"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table"
)

// Declare sets an engagement for the fight's next spirit combat phase, in the place of any by the same attacker.
func Declare(f *table.Fight, owner, target *table.Combatant, e sheet.Engagement) (table.Account, error) {
	attacker, err := challenger(f, owner, target, e)
	if err != nil {
		return nil, err
	}
	e.Fight, e.Round, e.Target = f.ID, f.Round, target.ID
	// A spirit takes a round to come out of its fetish, or to come within reach (p. 35).
	deploys := (attacker.servant != nil && attacker.servant.Bond == sheet.InFetish) || owner.Gap(target) > duelPaces
	if (f.Phase != table.DeclarePhase && f.Phase != Tag) || deploys {
		e.Round++
	}
	own := sheet.Of(owner)
	own.Engagements = slices.DeleteFunc(own.Engagements, func(old sheet.Engagement) bool {
		// A weapon's spirit follows its hits on each victim (p. 155).
		isAnotherHit := old.Struck && e.Struck && old.Target != e.Target
		return old.Fight != f.ID || (old.Stranger == nil && e.Stranger == nil && old.By == e.By && !isAnotherHit)
	})
	own.Engagements = append(own.Engagements, e)
	if len(own.Engagements) > table.MaxListed {
		return nil, refusal.Newf("At most %d spirit combats can wait for one combatant.", table.MaxListed)
	}
	markEngaging(f, owner)
	if e.Stranger != nil {
		attacker.Name = e.Stranger.Describe()
	}
	return table.Account{{
		Text:   fmt.Sprintf("%s will engage %s in round %d's spirit combat", attacker.Name, target.Name, e.Round),
		Secret: e.Secret || e.Stranger != nil || owner.Hidden || target.Hidden, Outcome: true,
	}}, nil
}

// Confront has a creature such as a hag meet one who has closed with it, unless it is to meet another already (p. 45).
func Confront(f *table.Fight, spirit, closer *table.Combatant) table.Account {
	if !sheet.Of(spirit).Kind().Has(creatures.Confronts) || spirit.Engaging != 0 || !spirit.InFight() || !closer.InFight() {
		return nil
	}
	account, err := Declare(f, spirit, closer, sheet.Engagement{})
	if err != nil {
		return nil
	}
	return account
}

// CallOff takes back someone's own engagements and, for the GM, those of strangers against them.
func CallOff(f *table.Fight, who *table.Combatant, strangersToo bool) error {
	own := sheet.Of(who)
	had := len(own.Engagements)
	own.Engagements = slices.DeleteFunc(own.Engagements, func(e sheet.Engagement) bool { return e.Stranger == nil || strangersToo })
	markEngaging(f, who)
	if len(own.Engagements) == had {
		return refusal.Newf("%s has no spirit combat to call off.", who.Name)
	}
	return nil
}

// markEngaging shows on the tracker the first engagement that is no secret.
func markEngaging(f *table.Fight, who *table.Combatant) {
	who.Engaging = 0
	for _, e := range slices.Backward(sheet.Of(who).Engagements) {
		if e.Fight == f.ID && e.Stranger == nil && !e.Secret {
			who.Engaging = e.Target
		}
	}
}

func dueIn(f *table.Fight) func(sheet.Engagement) bool {
	return func(e sheet.Engagement) bool { return e.Fight == f.ID && e.Round <= f.Round }
}

func due(f *table.Fight) bool {
	return slices.ContainsFunc(f.Combatants, func(who *table.Combatant) bool {
		return slices.ContainsFunc(sheet.Of(who).Engagements, dueIn(f))
	})
}
