package spirits

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"lawspeaker/rules/dice"
	"lawspeaker/rules/firesword/creatures"
	"lawspeaker/rules/firesword/gear"
	"lawspeaker/rules/firesword/sheet"
	"lawspeaker/rules/firesword/spirits/kinds"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/names"
)

// Emerging is what a spirit that Emerges does, in place of a spell.
const Emerging = "Emerge"

const (
	ghost, demon     = "Ghost", "Demon"
	large, veryLarge = "large", "very large"
	// emerged is why a spirit that has a body in a fight is away.
	emerged = "gone"
)

// Emerge fills in a blank combatant as a spirit's body, and brings it into its master's fight for the episode (pp. 42-47, 131-136).
func Emerge(f *table.Fight, master, blank *table.Combatant, spirit *sheet.Spirit, source dice.Source) (table.Account, error) {
	if !master.InFight() {
		return nil, refusal.Newf("%s is in no fight for %s to come out into. Use /combat join first.", master.Name, spirit.Name)
	}
	if name := BodyName(master, cmp.Or(spirit.Body, spirit.Type)); spirit.Found && slices.Contains(f.Names(), name) {
		return nil, refusal.Newf("%s is already in this fight.", name)
	}
	b, kind := &bout{fight: f}, spirit.Kind(sheet.Of(master).Homebrew)
	body, err := embody(master, spirit, source)
	if err != nil || !b.release(master, spirit) {
		return b.account, err
	}
	isHag := body.Kind().Has(creatures.Confronts)
	blank.Name, blank.Own, blank.Back = spirit.Name, body, isHag || kind.Has(kinds.Keens)
	blank.Order.Action = table.AttackOnce
	if kind.Name == ghost {
		// It attacks only whom it is told to (p. 136).
		blank.Order.Action = table.Defend
	}
	if !blank.Back {
		maps.Copy(body.Skills, spirit.Skills)
	}
	spirit.Away = &sheet.Absence{Why: emerged, Until: b.after(0)}
	deed := "comes out to fight"
	if kind.Has(kinds.Keens) {
		deed = "begins to keen, which takes ten rounds"
	}
	return b.conclude("%s %s", spirit.Name, deed), f.JoinBeside(master, blank)
}

// hasEmerged reports whether a spirit stands in its master's fight, where it can still cast the spells that it knows (p. 137).
func hasEmerged(f *table.Fight, master *table.Combatant, spirit *sheet.Spirit) bool {
	isOut := spirit.Away != nil && spirit.Away.Why == emerged && !spirit.Found && master.InFight()
	return isOut && slices.ContainsFunc(f.Combatants, func(who *table.Combatant) bool {
		return who.Name == spirit.Name && who.Side == master.Side && able(who) == nil
	})
}

// embody gives a spirit's body its Power, and a demon's its feature (p. 133).
func embody(master *table.Combatant, spirit *sheet.Spirit, source dice.Source) (*sheet.Sheet, error) {
	creature, err := creatureOf(master, spirit)
	if err != nil {
		return nil, err
	}
	own := sheet.Of(master).Homebrew
	body, err := sheet.Spawn(own, creature, nil)
	if err != nil {
		return nil, err
	}
	body.Name, body.Characteristics[table.Power] = spirit.Name, spirit.Power
	if spirit.Kind(own).Has(kinds.Bestial) && sizeOf(spirit) == veryLarge {
		body.SizeClass = creatures.SizeAt(creature.Size.Above(creatures.HumanSize) - creatures.HumanSize.Above(creature.Size) + 1)
	}
	if creature.Has(creatures.Demon) {
		err = body.AddFeature(creatures.RollFeature(source))
	}
	return body, err
}

func sizeOf(spirit *sheet.Spirit) string { return kinds.SizeOf(spirit.Size, spirit.Power).Name }

func creatureOf(master *table.Combatant, spirit *sheet.Spirit) (creatures.Creature, error) {
	own := sheet.Of(master).Homebrew
	kind, name := spirit.Kind(own), cmp.Or(spirit.Body, "Hag Spirit")
	switch {
	case kind.Name == ghost:
		return asInLife(own, spirit), nil
	case kind.Name == demon:
		return creatures.Shelf.Match(nil, "creature", demon)
	case kind.Has(kinds.Gigantic):
		return creatures.Shelf.Match(nil, "creature", "Jotun")
	case kind.Has(kinds.Bestial):
		return animalOf(own, spirit)
	case kind.Has(kinds.Keens):
		name = "Banshee"
	}
	_, with := casterOf(master, spirit)
	creature, _ := creatures.Shelf.Get(nil, name)
	creature.Skill = creatures.Range{with.Level}
	return creature, nil
}

// animalOf is the beast that a large animal spirit materializes as (p. 42).
func animalOf(own *table.Homebrew, spirit *sheet.Spirit) (creatures.Creature, error) {
	animal, known := creatures.Shelf.Get(own, cmp.Or(spirit.Form, spirit.Name))
	switch size := sizeOf(spirit); {
	case size != large && size != veryLarge:
		return animal, refusal.Newf("%s is %s, and only a large animal spirit can take a body (p. 42).", spirit.Name, size)
	case !known || (spirit.Form == "" && !animal.Has(creatures.Beast)):
		return animal, refusal.Newf("Which animal is %s? The GM says: /spirit set spirit:%[1]s form:Wolf", spirit.Name)
	default:
		return animal, nil
	}
}

// asInLife is a ghost with the weapons that its skills name or, if they name none, with the usual one (p. 136).
func asInLife(own *table.Homebrew, spirit *sheet.Spirit) creatures.Creature {
	kind, _ := creatures.Shelf.Get(nil, ghost)
	var attacks []creatures.Attack
	for _, skill := range slices.Sorted(maps.Keys(spirit.Skills)) {
		if weapon, found := weaponOf(own, skill); found {
			attacks = append(attacks, creatures.Attack{Weapon: weapon, Level: creatures.Range{spirit.Skills[skill]}})
		}
	}
	if len(attacks) > 0 {
		kind.Attacks = attacks
	}
	return kind
}

// weaponOf is the weapon that a skill names or is used for, or else a beast's of that name, with the die of the first that has it.
func weaponOf(own *table.Homebrew, skill string) (gear.Weapon, bool) {
	name := strings.TrimSuffix(skill, " Attack")
	if weapon, listed := gear.Weapons.Get(own, name); listed {
		return weapon, true
	}
	if weapon := table.First(gear.Weapons.All(own), func(weapon gear.Weapon) bool { return weapon.Skill == skill }); weapon != nil {
		return *weapon, true
	}
	for _, kind := range creatures.Shelf.All(nil) {
		for _, attack := range kind.Attacks {
			if names.Same(attack.Name, name) && attack.Die > 0 && attack.Range == 0 {
				return gear.Weapon{Entry: table.Entry{Name: attack.Name}, Die: attack.Die}, true
			}
		}
	}
	return gear.Weapon{}, false
}
