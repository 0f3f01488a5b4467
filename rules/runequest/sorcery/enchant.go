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

// itemOf is the one word of With that is left to name what is enchanted.
func itemOf(p *casting.Plan, otherwise string) (string, error) {
	if len(p.Sheet.Relics) >= table.MaxListed {
		return "", refusal.Newf("A sheet holds at most %d relics.", table.MaxListed)
	}
	for _, word := range names.Split(p.With) {
		if p.Take(word) {
			return names.Tidy("relic", word)
		}
	}
	if otherwise == "" {
		return "", refusal.Newf("Name the item, as in /cast %s points:1 with:Broadsword", p.Spell.Name)
	}
	return otherwise, nil
}

// takeAll takes what follows a word in With, wherever that starts an entry.
func takeAll(p *casting.Plan, word string) (all []string) {
	for _, entry := range names.Split(p.With) {
		if rest, has := strings.CutPrefix(entry, word); has && p.Take(entry) {
			all = append(all, rest)
		}
	}
	return all
}

// planEnchantment makes what the divine ritual of the same name does.
func planEnchantment(p *casting.Plan) (err error) {
	work := relics.Work{Sort: relics.Metal, Subject: p.Spell.Subject}
	switch p.Spell.Base {
	case "Armoring Enchantment":
		work.Sort = relics.Armoring
	case "Binding Enchantment":
		work.Sort, work.Release, work.Share, work.Sight = relics.Binding, p.Take("release"), p.Take("share"), p.Take("sight")
	}
	work.Power, work.Mine, work.Area = cmp.Or(p.Sacrifice, p.Points, 1), p.Take("mine"), p.Take("area")
	work.Users, work.Spared, work.Force = takeAll(p, "for "), takeAll(p, "spares "), p.Force
	work.Trigger = strings.Join(takeAll(p, "trigger "), ", ")
	work.Item, err = itemOf(p, p.Location)
	p.Sacrifice = work.Cost()
	p.Instead = func(a *casting.Act) {
		account, err := relics.Make(a.Caster, work, a.Source)
		if a.Add(account); err != nil {
			a.Say("%v", err)
		}
	}
	return cmp.Or(err, planOffering(p))
}

// perPower is what a point of Power makes a matrix add to a spell.
func perPower(spell spells.Spell) int {
	switch {
	case spell.Is(low):
		return 20
	case spell.Is(hard):
		return 5
	default:
		return 10
	}
}

// planMatrix makes an item that adds to the spell that Against names, by no more than its maker's skill.
func planMatrix(p *casting.Plan) error {
	s := p.Sheet
	if p.Against == "" {
		return refusal.Newf("Name the spell for the matrix, as in /cast %s against:Call Light points:1 with:Ring", p.Spell.Name)
	}
	spell, err := spells.Match(s.Homebrew, p.Against, spells.Repertoire{Book: Book, Known: Known(s)})
	item, unnamed := itemOf(p, fmt.Sprintf("%.50s matrix", spell.Name))
	if err = cmp.Or(err, spell.Whole(), unnamed, planOffering(p)); err != nil {
		return err
	}
	bonus, skill := p.Sacrifice*perPower(spell), s.Skills[skillFor(s, spell.Name)]
	switch {
	case spell.Is(low) != (p.Spell.Name == "Enchant Low Magic"):
		return refusal.Newf("%s cannot make a matrix of %s.", p.Spell.Name, spell.Name)
	case bonus > skill:
		return refusal.Newf("That would add %d%%, and %s has %s at %d%%.", bonus, p.Caster.Name, spell.Name, skill)
	}
	p.Instead = func(a *casting.Act) {
		// Its name and the room for it were checked.
		relic, _ := s.Keep(sheet.Relic{
			Name: item, Kind: sheet.Matrix, Note: fmt.Sprintf("+%d%% to %s", bonus, spell.Name),
			Modifiers: table.Modifiers{{Aspect: table.OnSkill, Amount: bonus, On: []string{spell.Name}}},
		})
		a.Figured(a.Caster, "", relic.String())
	}
	return nil
}
