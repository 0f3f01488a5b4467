package casting

import (
	"cmp"
	"slices"
	"strings"

	"lawspeaker/rules/prose"
	"lawspeaker/rules/runequest/core"
	"lawspeaker/rules/runequest/settings"
	"lawspeaker/rules/runequest/sheet"
	"lawspeaker/rules/runequest/spells"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/names"
)

// Unnoticed marks a spell that its victim has not realized is one, and so cannot dispel.
const Unnoticed table.Aspect = "unnoticed"

// toughnessOf is the points of battle magic that it takes to dispel an effect.
func toughnessOf(effect table.Effect) int { return effect.Magic.Effect + effect.Magic.Backing }

// dispellable lists what a dispelling goes for: the spell that it names, or else defenses and then the rest, strongest first.
func (a *Act) dispellable(target *table.Combatant) table.Effects {
	all := slices.DeleteFunc(a.rules.Borne(target), func(effect table.Effect) bool {
		return effect.Magic.Effect == 0 || (target == a.Caster && !a.Free && !a.Waived && effect.Modifiers.Has(Unnoticed)) ||
			!a.isAimedAt(effect)
	})
	slices.SortStableFunc(all, func(one, other table.Effect) int {
		return cmp.Or(a.depthOf(one)-a.depthOf(other), toughnessOf(other)-toughnessOf(one))
	})
	if a.toDispel != "" && len(all) > 1 && a.rules.spellOf(all[0]).Is(OnThing) {
		// The other castings lie elsewhere.
		return all[:1]
	}
	return all
}

// isAimedAt is true of any spell if none is named. A thing or a place in brackets picks one casting: Darkwall (north).
func (a *Act) isAimedAt(effect table.Effect) bool {
	_, spot, _ := strings.Cut(a.Against, "(")
	isNamed := slices.Contains([]string{effect.Magic.Spell, a.rules.spellOf(effect).Base}, a.toDispel)
	return a.toDispel == "" || (isNamed && IsOn(effect, strings.TrimSuffix(spot, ")")))
}

// IsOn reports whether a casting is named for a thing or a place. With none given, any casting is.
func IsOn(effect table.Effect, spot string) bool {
	_, own, _ := strings.Cut(effect.Name, "(")
	return strings.Contains(names.Fold(own), names.Fold(spot))
}

// isAimedAtThing is true of a dispelling that names a spell on a thing or a place, which its bearer's wards do not guard.
func (a *Act) isAimedAtThing(effect table.Effect) bool {
	return a.toDispel != "" && a.rules.spellOf(effect).Is(OnThing)
}

// shieldFirst turns a dispelling that names no spell on the Shield that would keep it from all the others.
func (a *Act) shieldFirst(target *table.Combatant, all table.Effects) table.Effects {
	shield, has := wardOf(target, spells.Shield)
	at := slices.Index(all.Names(), shield.Name)
	if !has || at <= 0 || a.toDispel != "" || a.strength > shield.Amount || !a.isBehindWards(all[0]) {
		return all
	}
	return slices.Concat(all[at:at+1], all[:at], all[at+1:])
}

// depthOf is 0 for a defense, and 1 for a spell that lies behind the defenses.
func (a *Act) depthOf(effect table.Effect) int {
	if a.rules.spellOf(effect).Is(spells.Defensive) {
		return 0
	}
	return 1
}

func (a *Act) dispel(target *table.Combatant, way spells.Dispel) {
	left, through, before := a.Intensity*a.Weight, a.Free || target == a.Caster, len(a.Account)
	dispellable := a.dispellable(target)
	if mover, spell := a.spellBehind(target); len(dispellable) == 0 && len(spell) > 0 {
		target, dispellable, through = mover, spell, true
	}
	if slices.ContainsFunc(dispellable, func(effect table.Effect) bool { return effect.Magic.SecretFigures }) {
		defer func() { a.Account[before:].KeepFiguresSecret() }()
	}
	if !through {
		dispellable = a.shieldFirst(target, dispellable)
		if !a.getsPastOuterWards(target, dispellable, way) {
			return
		}
	}
	for _, effect := range dispellable {
		need := toughnessOf(effect)
		if a.passesOver(way, left, need) || !sheet.Of(target).Bears(effect.Name) {
			continue
		}
		if !through && a.isBehindWards(effect) {
			through = a.penetrates(target)
			if !through {
				return
			}
		}
		if !a.reachesItem(target, effect) {
			return
		}
		if way == spells.ByContest {
			if a.neutralizes(target, effect, left) {
				a.wear(target, effect, need)
			}
			return
		}
		a.wear(target, effect, left)
		left = max(0, left-need)
	}
	if len(a.Account) == before {
		a.Tell(target, "It finds nothing on "+target.Name+" that it can undo.",
			prose.If(a.toDispel != "" && len(a.At) == 0, "for a spell on a thing or a place, the target is its caster"))
	}
}

// getsPastOuterWards meets a Protective Circle and Countermagic as any spell would, unless the dispelling goes for that ward.
// A spell on a weapon is outside Countermagic, and one that is behind all the wards meets them later.
func (a *Act) getsPastOuterWards(target *table.Combatant, dispellable table.Effects, way spells.Dispel) bool {
	counter, has := wardOf(target, spells.Countermagic)
	first := table.First(dispellable, func(effect table.Effect) bool {
		return !a.passesOver(way, a.Intensity*a.Weight, toughnessOf(effect))
	})
	if first != nil && !first.Modifiers.Has(core.Circle) && !a.isBehindWards(*first) && !a.passesCircleOf(target) {
		return false
	}
	isOutside := first != nil && (first.Magic.Source != "" || a.isAimedAtThing(*first))
	if !has || isOutside || (first != nil && (first.Modifiers.Has(spells.Countermagic) || a.isBehindWards(*first))) {
		return true
	}
	return a.passesCountermagic(target, "", counter.Amount)
}

// isBehindWards is true of any spell on the person, but for the wards against magic themselves.
func (a *Act) isBehindWards(effect table.Effect) bool {
	wards := []table.Aspect{
		spells.Barrier, spells.Reflection, spells.Castback, spells.Countermagic, spells.Shield, spells.ResistMagic, spells.Absorption,
		core.Circle,
	}
	isMetFirst := a.depthOf(effect) == 0 && (effect.Magic.Source != "" || slices.ContainsFunc(wards, effect.Modifiers.Has))
	return a.rules.spellOf(effect).Weapon == "" && !isMetFirst && !a.isAimedAtThing(effect)
}

// passesOver reports whether a spell is too tough for the points that are left.
func (a *Act) passesOver(way spells.Dispel, left, need int) bool {
	return left == 0 || (way == spells.Wholly && need > left) ||
		(way == spells.ByContest && a.toDispel == "" && core.Resistance(left, need) <= 0)
}

// spellBehind finds the caster of a thing in the fight, and what a dispelling of that thing can undo on them.
func (a *Act) spellBehind(thing *table.Combatant) (mover *table.Combatant, spell table.Effects) {
	tie := TieOf(thing)
	for _, who := range a.Fight.Combatants {
		if tie != nil && who.Name == tie.Magic.Caster {
			return who, table.Filter(a.dispellable(who), func(effect table.Effect) bool { return effect.Magic.Spell == tie.Name })
		}
	}
	return nil, nil
}

// wear takes some points off a spell, for everyone who is under that casting of it.
func (a *Act) wear(target *table.Combatant, spell table.Effect, points int) {
	for _, bearer := range a.bearersOf(target, spell) {
		own := spell
		if bearer != target {
			own = *table.First(*bearer.Effects(), func(effect table.Effect) bool { return effect.Name == spell.Name })
		}
		if toughnessOf(spell) <= points {
			a.undo(bearer, own)
		} else {
			a.weaken(bearer, own, points)
		}
	}
}

// neutralizes matches some Intensity against a spell. With Vessels, a sorcerer has twice the chance against one of their own.
func (a *Act) neutralizes(target *table.Combatant, spell table.Effect, intensity int) bool {
	isOwn := spell.Magic.Caster == a.Caster.Name && spell.Magic.Kind == string(a.Spell.Kind)
	if !isOwn || !settings.Vessel.IsOn(a.Sheet.Homebrew) {
		return a.overcomes(target, spell.Name, intensity, toughnessOf(spell))
	}
	chance := table.Ability{Name: "Against " + spell.Name, Level: core.Resistance(intensity, toughnessOf(spell))}
	roll := core.Roll(chance, table.Modifiers{}.With(core.SkillShare, "own spell", core.Percentile), a.Source)
	a.Rolled(a.Caster, roll)
	return roll.Succeeded()
}

func (a *Act) undo(target *table.Combatant, effect table.Effect) {
	a.Tell(target, target.Name+"'s "+effect.Magic.Spell+" is dispelled.", Points(toughnessOf(effect)))
	a.Add(remove(target, effect))
	if effect.Modifiers.Has(spells.Absorption) {
		a.fadeAbsorbed(effect)
	}
}

// weaken takes part of a spell away. One that is not variable works as before, until the rest of it goes.
func (a *Act) weaken(target *table.Combatant, effect table.Effect, points int) {
	spell, worn := a.rules.spellOf(effect), effect
	weight := max(1, effect.Magic.Effect/max(1, effect.Magic.Points))
	left := toughnessOf(effect) - points
	worn.Magic.Effect = min(effect.Magic.Effect, left)
	if effect.Magic.Doubled {
		worn.Magic.Effect = min(effect.Magic.Effect, core.RoundedUp(left, 2))
	}
	worn.Magic.Backing = left - worn.Magic.Effect
	worn.Magic.Points = core.RoundedUp(worn.Magic.Effect, weight)
	if first := len(spell.Modifiers); spell.Variable && len(effect.Modifiers) >= first+len(spell.Each) {
		worn.Modifiers = slices.Clone(effect.Modifiers)
		for at, each := range spell.Each {
			amount := &worn.Modifiers[first+at].Amount
			// The amount only shrinks: a bonus falls, and a penalty rises.
			if less := each.At(worn.Magic.Points).Amount; (less < *amount) == (less > 0) {
				*amount = less
			}
		}
		worn.Name = strings.Replace(effect.Name, spell.Sized(effect.Magic.Points), spell.Sized(worn.Magic.Points), 1)
		worn.Note = spell.NoteAt(worn.Magic.Points)
	}
	if spell.Trial != nil && worn.Magic.Points < spell.Trial.From {
		worn.Modifiers = worn.Modifiers.Of(Met)
	}
	if thing := ThingOf(a.Fight, target, spell.Name); thing != nil && spell.Is("illusion") {
		Solidify(sheet.Of(thing), worn.Magic.Points)
	}
	sheet.Of(target).Shed(effect.Name)
	a.put(target, worn)
	a.Tell(target, target.Name+"'s "+effect.Magic.Spell+" weakens.", Points(worn.Magic.Points)+" left")
}
