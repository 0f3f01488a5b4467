package sorcery

import (
	"cmp"
	"fmt"
	"strings"

	"lawspeaker/rules/refusal"
	"lawspeaker/rules/runequest/casting"
	"lawspeaker/rules/runequest/relics"
	"lawspeaker/rules/runequest/sheet"
	"lawspeaker/rules/runequest/spells"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/names"
)

// readWork takes the conditions in With, as the divine rituals have them, and the one word left as the item's name.
func readWork(p *casting.Plan, work relics.Work, item string) (_ relics.Work, err error) {
	var conditions []string
	owner := sheet.Of(ownerOfWork(p))
	for _, word := range names.Split(p.With) {
		entry := word
		if users, has := strings.CutPrefix(word, "for "); has {
			entry = "users " + users
		}
		_, unread := relics.ParseTerms(entry)
		if unread == nil && p.Take(word) {
			conditions = append(conditions, entry)
		} else if p.Sheet.Relic(word) != nil || owner.Relic("Armoring of "+word) != nil || (work.Item == "" && p.Take(word)) {
			work.Item = word
			p.Take(word)
		}
	}
	work.Terms, err = relics.ParseTerms(strings.Join(conditions, ", "))
	work.Item, work.Power, work.Force = cmp.Or(work.Item, item), cmp.Or(p.Sacrifice, p.Points, 1), p.Force
	p.Sacrifice = work.Cost()
	switch {
	case len(owner.Relics) >= table.MaxListed:
		return work, refusal.Newf("A sheet holds at most %d relics.", table.MaxListed)
	case work.Item == "":
		return work, refusal.Newf("Name the item, as in /cast %s points:1 with:Broadsword", p.Spell.Name)
	case err != nil:
		return work, err
	}
	if err := work.Check(owner); err != nil {
		return work, err
	}
	return work, planOffering(p)
}

// ownerOfWork is whoever the item or the hit location belongs to.
func ownerOfWork(p *casting.Plan) *table.Combatant {
	if len(p.At) > 0 {
		return p.At[0]
	}
	return p.Caster
}

// planEnchantment makes what the divine ritual of the same name does.
func planEnchantment(p *casting.Plan) error {
	if ownerOfWork(p) != p.Caster && !p.Willing && !p.ByGM {
		return refusal.Newf("That cuts runes into what is another's, so it takes willing:true from their player or the GM.")
	}
	sorts := map[string]relics.Sort{"Armoring Enchantment": relics.Armoring, "Binding Enchantment": relics.Binding}
	work := relics.Work{Sort: cmp.Or(sorts[p.Spell.Base], relics.Metal), Subject: p.Spell.Subject}
	if work.Sort == relics.Metal {
		work.ENC, _ = p.TakeNumber("enc")
	}
	work, err := readWork(p, work, p.Location)
	p.Instead = func(a *casting.Act) {
		account, err := relics.Make(ownerOfWork(p), work, a.Source)
		a.Add(account)
		if err != nil {
			a.Say("%v", err)
		}
	}
	return err
}

// perPower is what a point of Power makes a matrix add to a spell.
func perPower(spell spells.Spell) int { return byClass(spell, 20, 5, 10) }

// planMatrix makes an item that adds to the spell that Against names, by no more than its maker's skill.
func planMatrix(p *casting.Plan) error {
	s := p.Sheet
	if p.Against == "" {
		return refusal.Newf("Name the spell for the matrix, as in /cast %s against:Call Light points:1 with:Ring", p.Spell.Name)
	}
	spell, err := spells.MatchWhole(s.Homebrew, p.Against, spells.Repertoire{Book: Book, Known: Known(s)})
	if err != nil {
		return err
	}
	work, err := readWork(p, relics.Work{}, fmt.Sprintf("%.50s matrix", spell.Name))
	if err != nil {
		return err
	}
	bonus, skill := work.Power*perPower(spell), s.Skills[skillFor(s, spell.Name)]
	switch {
	case spell.Is(low) != (p.Spell.Name == "Enchant Low Magic"):
		return refusal.Newf("%s cannot make a matrix of %s.", p.Spell.Name, spell.Name)
	case bonus > skill:
		return refusal.Newf("That would add %d%%, and %s has %s at %d%%.", bonus, p.Caster.Name, spell.Name, skill)
	}
	p.Instead = func(a *casting.Act) {
		// Its name and the room for it were checked.
		relic, _ := work.Bestow(s, sheet.Relic{
			Name: work.Item, Kind: sheet.Matrix, Note: fmt.Sprintf("+%d%% to %s", bonus, spell.Name),
			Modifiers: table.Modifiers{{Aspect: table.OnSkill, Amount: bonus, On: []string{spell.Name}}},
		})
		a.Figured(a.Caster, "", relic.String())
		a.Add(relic.AskOfGroups(s.Homebrew))
	}
	return nil
}
