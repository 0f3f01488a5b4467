package casting

import (
	"cmp"
	"slices"
	"strings"

	"lawspeaker/rules/firesword/creatures"
	"lawspeaker/rules/firesword/gear"
	"lawspeaker/rules/firesword/harm"
	"lawspeaker/rules/firesword/sheet"
	"lawspeaker/rules/firesword/skills"
	"lawspeaker/rules/firesword/spells"
	"lawspeaker/rules/firesword/spirits"
	"lawspeaker/rules/table"
)

var protections = map[spells.Armor]harm.Protection{
	"": harm.AllArmor, spells.NoMetal: harm.NoMetal, spells.OnlyMagic: harm.OnlyMagic, spells.NoArmor: harm.NoArmor,
}

// strike deals a target's share of the spell's damage. Outside a fight, all the rounds of a lingering one pass at once.
func (w *work) strike(m *mark) {
	damage, hits := w.Spell.Damage, 1
	if damage.Bolts && !damage.Once {
		hits = (w.Effect - m.place + len(w.Targets) - 1) / len(w.Targets)
	}
	for hit := 0; hit < hits && (hit == 0 || !m.Down()); hit++ {
		w.hit(m, damage.Armor)
	}
	for round := 1; damage.Lingers && m.ID == 0 && round < w.Rounds && !m.Down(); round++ {
		w.hit(m, spells.OnlyMagic)
	}
}

func (w *work) hit(m *mark, armor spells.Armor) {
	damage, at := w.Spell.Damage, m.place
	if damage.ByEffect {
		at = w.Effect - 1
	}
	var aim *table.Roll
	if damage.Aimed && !w.given {
		if aim = w.throw(m); aim == nil {
			return
		}
	}
	if w.glances(m, aim) {
		return
	}
	w.blunt(m, aim)
	var terms table.Modifiers
	sides := nth(damage.Dice, at)
	if aim != nil && aim.Level > table.Success {
		terms = harm.Maximum(sides, nil)
	} else if sides > 0 {
		terms = harm.Die(sides, harm.Luck(sheet.Of(w.Caster)), w.source)
	}
	w.deal(m, aim, terms.With(table.OnDamage, w.Spell.Name, nth(damage.Plus, at)+damage.Each*w.Effect), armor)
}

// glances reports whether a hit finds nothing that matters (pp. 141, 143, 146, 155). Its aim is nil unless it was rolled to hit.
func (w *work) glances(m *mark, aim *table.Roll) bool {
	kind, roll := sheet.Of(m.Combatant).Kind(), cmp.Or(aim, &w.Roll)
	switch {
	case kind.Has(creatures.Elusive) && roll.Level < table.Special:
		w.tell(m.Combatant, "feels only a special or a critical.")
	case (aim != nil || kind.TakesSpellsAsBlows()) && len(roll.Faces) > 0 && kind.Shreds(roll.Faces[0]):
		w.tell(m.Combatant, "only loses a piece to it.")
	case aim != nil && kind.Has(creatures.ManyLegged) && len(aim.Faces) > 0 && aim.Faces[0]%2 == 1:
		w.tell(m.Combatant, "takes it in a leg, to no effect.")
	default:
		return false
	}
	return true
}

// blunt is a fire dragon's chance to make a plain hit of a better one (p. 135).
func (w *work) blunt(m *mark, aim *table.Roll) {
	s := sheet.Of(m.Combatant)
	if aim == nil || aim.Level <= table.Success || s.Skills[creatures.ResistCritical] == 0 {
		return
	}
	roll := w.attempt(s.Ability(creatures.ResistCritical), nil)
	w.Account.Rolled(m.Combatant, roll)
	if roll.Succeeded() {
		aim.Remarks = append(aim.Remarks, "a "+aim.Level.String()+" made plain")
		aim.Level = table.Success
	}
}

// throw rolls a dart to hit, against a sure dodge or a shield's cover (pp. 19, 95, 131). It is nil for one that does not land.
func (w *work) throw(m *mark) *table.Roll {
	hides := func(m table.Modifier) bool { return m.Incoming && slices.Contains(obscuring, m.Name) }
	modifiers := slices.Concat(w.Modifiers, w.hindrances, table.Filter(sheet.Of(m.Combatant).Modifiers("missile", table.Incoming), hides))
	isBlind := func(m table.Modifier) bool { return m.Name == "blind" }
	if !Finds(w.fight, w.Caster, m.Combatant) && !slices.ContainsFunc(modifiers, isBlind) {
		modifiers = append(modifiers, table.Filter(skills.Situations(), isBlind)...)
	}
	aim, s := w.attempt(w.Ability, modifiers), sheet.Of(m.Combatant)
	miss := &table.Blow{Attacker: w.Caster, Defender: m.Combatant, Weapon: w.Spell.Name, Attack: &aim}
	if cover := shieldOf(m.Combatant).Cover(); aim.Succeeded() && cover > 0 && !m.Down() && !s.Modifiers().Has(table.Forbid) {
		miss.Cover = harm.CoverDie(s, w.source)
		miss.Covered = miss.Cover <= cover
	}
	if dodge := s.Kind().Dodging(); dodge.Value > 0 && aim.Succeeded() && !aim.Beats(dodge) {
		miss.Parry = &dodge
	}
	if aim.Succeeded() && !miss.Covered && miss.Parry == nil {
		return &aim
	}
	w.Account = append(w.Account, table.Step{Who: w.Caster, Blow: miss})
	return nil
}

// A Guard is a combatant's state in a fight, which knows whether their hands are free for a shield.
type Guard interface {
	ShieldUp(*table.Combatant) gear.Shield
}

func shieldOf(who *table.Combatant) gear.Shield {
	if guard, fighting := who.State.(Guard); fighting {
		return guard.ShieldUp(who)
	}
	return sheet.Of(who).Shield
}

// nth lets the last of a list serve for all after it.
func nth(list []int, at int) int {
	if len(list) == 0 {
		return 0
	}
	return list[min(at, len(list)-1)]
}

// deal lands one hit, which is a plain one unless it was aimed.
func (w *work) deal(m *mark, aim *table.Roll, terms table.Modifiers, armor spells.Armor) {
	blow := &table.Blow{Attacker: w.Caster, Defender: m.Combatant, Weapon: w.Spell.Name, Attack: aim, Hit: true, Level: table.Success}
	tags := append(sheet.Of(m.Combatant).Nature(), harm.Magic)
	if aim != nil {
		blow.Level = aim.Level
	}
	if w.Spell.Damage != nil && w.Spell.Damage.Aimed {
		// It counts as a thrown dart (p. 95).
		tags = append(tags, "missile")
	}
	hit := harm.Hit{Victim: m.Combatant, Level: blow.Level, Tags: tags, Terms: terms, Against: protections[armor]}
	blow.Harm = harm.Deal(w.fight, hit, w.source)
	w.Account = append(w.Account, table.Step{Who: w.Caster, Blow: blow})
	w.Account.Add(spirits.Scatter(w.fight, blow))
	w.Account.Add(sheet.Resent(m.Combatant, w.Caster))
	w.ended(m.Combatant, m.Effects().Notice(table.Attacked))
}

// Of an archer's difficulties, those that hide the target hinder a magic dart, and the rest do not (p. 95).
var (
	obscuring = []string{
		"cover", "fortified", "blind", "visibility", "darkness", "dark", "night", "dusk", "twilight", "moonlight", "gloom", "dim",
		"poor light", "low light", "bad light", "fog", "mist", "haze", "smoke", "dust", "rain", "snow",
	}
	ballistics = []string{"moving", "horseback", "range", "distance", "uphill", "mounted foe", "wind", "winds", "crosswind", "gale"}
)

// mentions reports whether a modifier's name has any of the words.
func mentions(m table.Modifier, words []string) bool {
	name := " " + strings.ToLower(m.Name) + " "
	return slices.ContainsFunc(words, func(word string) bool { return strings.Contains(name, " "+word+" ") })
}

// sortHindrances keeps an archer's difficulties off the casting of a spell that is aimed.
func (a *Act) sortHindrances() {
	if a.Spell.Damage == nil || !a.Spell.Damage.Aimed {
		return
	}
	hides := func(m table.Modifier) bool { return mentions(m, obscuring) }
	a.hindrances = table.Filter(a.Modifiers, hides)
	a.Modifiers = table.Filter(a.Modifiers, func(m table.Modifier) bool { return !hides(m) && !mentions(m, ballistics) })
}
