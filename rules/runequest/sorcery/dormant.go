package sorcery

import (
	"cmp"
	"fmt"
	"strings"

	"lawspeaker/rules/refusal"
	"lawspeaker/rules/runequest/casting"
	"lawspeaker/rules/runequest/combat"
	"lawspeaker/rules/runequest/core"
	"lawspeaker/rules/runequest/sheet"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/names"
)

// asleep goes before the aspect of a modifier that counts only while its bearer concentrates.
const asleep = "dormant "

// lull makes a maintained active spell do nothing until it is concentrated on.
func lull(effect *table.Effect) {
	for at, modifier := range effect.Modifiers {
		if modifier.Aspect == table.OnSkill || modifier.Aspect == core.OnMove {
			effect.Modifiers[at].Aspect = asleep + modifier.Aspect
		}
	}
	effect.Modifiers = append(effect.Modifiers, table.Modifier{Aspect: casting.Dormant})
	// Asleep, it must not outdo a weaker casting.
	effect.Group = ""
}

func concentrationOn(spell, caster string) string {
	return fmt.Sprintf("Concentrating on %.20s's %.20s", caster, spell)
}

// Dormant lists the spells that someone bears or keeps, and that work only while they concentrate.
func Dormant(s *sheet.Sheet) []string {
	all := dormantOn(s.Effects).Spells()
	for _, kept := range s.Kept {
		if isCastersOwn(s, kept.Spell) {
			all = append(all, kept.Spell)
		}
	}
	return names.Distinct(all)
}

// isCastersOwn reports an active spell that takes its caster's concentration even when it is on someone else.
func isCastersOwn(s *sheet.Sheet, name string) bool {
	spell, _ := Book.Get(s.Homebrew, name)
	return spell.Procedure == "animate" || spell.Procedure == "lift"
}

func dormantOn(effects table.Effects) table.Effects {
	return table.Filter(effects, func(effect table.Effect) bool { return effect.Modifiers.Has(casting.Dormant) })
}

// Concentrate wakes a dormant spell, for an action each round, until its user stops or is distracted.
func Concentrate(r *sheet.Rite, spell string, stops bool) error {
	borne := table.First(dormantOn(r.Sheet.Effects), func(effect table.Effect) bool { return effect.Magic.Spell == spell })
	if borne == nil {
		kept := table.First(r.Sheet.Kept, func(kept sheet.Kept) bool { return kept.Spell == spell })
		borne = &table.Effect{Magic: table.Magic{Caster: kept.By}}
	}
	name := concentrationOn(spell, borne.Magic.Caster)
	switch {
	case stops:
		r.Sheet.Shed(name)
		r.Announce("%s lets %s lie dormant.", r.Who.Name, spell)
		return nil
	case r.Sheet.Bears(name):
		return refusal.Newf("%s is concentrating on %s already. stop:true ends that.", r.Who.Name, spell)
	}
	if err := cmp.Or(casting.Able(r.Who), casting.CheckActive(r.Who), combat.CheckAction(r.Who)); err != nil {
		return err
	}
	awake := table.Effect{
		Name: name, Until: borne.Until, EndsOn: []string{core.Distracted, core.Senseless},
		Modifiers: table.Modifiers{{Aspect: table.OnActions, Amount: -1}, {Aspect: casting.Wakes, Name: spell}},
	}
	for _, modifier := range borne.Modifiers {
		if aspect, slept := strings.CutPrefix(string(modifier.Aspect), asleep); slept {
			modifier.Aspect = table.Aspect(aspect)
			awake.Modifiers = append(awake.Modifiers, modifier)
		}
	}
	r.Announce("%s concentrates on %s, for an action each round.", r.Who.Name, spell)
	return r.Sheet.Effects.Add(awake)
}
