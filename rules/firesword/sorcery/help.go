package sorcery

import (
	"cmp"
	"slices"

	"lawspeaker/rules/firesword/creatures"
	"lawspeaker/rules/firesword/sheet"
	"lawspeaker/rules/prose"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/names"
)

// A Help is what a sylph or an undine is told to do for someone, in a fight or out of one (p. 144).
type Help struct {
	Master, Target *table.Combatant
	Servitor       sheet.Servitor
	// Power names one of its attacks that is a boon. Empty is the first.
	Power string
}

// Give counts those among everyone whom the servitor already helps so, against the points that made it.
func (h Help) Give(r *sheet.Rite, everyone []*table.Combatant) error {
	power, err := h.power()
	if err != nil {
		return err
	}
	gift := power.Assault.Inflicts
	gift.Magic.Caster, gift.Until = fightingName(h.Master, h.Servitor), table.Expiry{Episode: true}
	isGift := func(effect table.Effect) bool {
		return effect.Name == gift.Name && effect.Magic.Caster == gift.Magic.Caster
	}
	helped := table.Filter(everyone, func(c *table.Combatant) bool {
		return c.Name != h.Target.Name && slices.ContainsFunc(*c.Effects(), isGift)
	})
	if most := (h.Servitor.HitPoints + h.Servitor.Lost) / power.Assault.HitPointsEach; len(helped) >= most {
		return refusal.Newf("%s can do that for no more than %d. One summoned with more hit points helps more.", h.Servitor.Name, most)
	}
	r.Announce("%s: %s, %s", h.Target.Name, gift.Name, gift.Until)
	return h.Target.Effects().Add(gift)
}

func (h Help) power() (creatures.Attack, error) {
	kind, _ := creatures.Shelf.Get(sheet.Of(h.Master).Homebrew, h.Servitor.Kind)
	powers := slices.DeleteFunc(slices.Clone(kind.Attacks), func(attack creatures.Attack) bool {
		return attack.Assault == nil || attack.Assault.HitPointsEach <= 0
	})
	if len(powers) == 0 {
		return creatures.Attack{}, refusal.Newf("%s has no such help to give. Name a sylph or an undine, with name.", h.Servitor.Name)
	}
	offered := prose.Each(powers, func(attack creatures.Attack) string { return attack.Name })
	name, err := names.Match("power", cmp.Or(h.Power, offered[0]), offered)
	if err != nil {
		return creatures.Attack{}, err
	}
	return powers[slices.Index(offered, name)], nil
}

// EndHelp takes from everyone the help of a servitor that is let go.
func EndHelp(master *table.Combatant, servitor sheet.Servitor, everyone []*table.Combatant) table.Account {
	return endHelp(fightingName(master, servitor), everyone)
}

func endHelp(giver string, everyone []*table.Combatant) (account table.Account) {
	isGift := func(effect table.Effect) bool { return effect.Magic.Caster == giver && effect.Magic.Spell == "" }
	for _, who := range everyone {
		account.Ends(who, who.Effects().Remove(isGift))
	}
	return account
}
