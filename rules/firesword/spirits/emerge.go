package spirits

import (
	"cmp"
	"maps"
	"slices"
	"strings"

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

const ghost = "Ghost"

// Emerge fills in a blank combatant as a hag, a banshee or a ghost, and brings it into its master's fight for the episode (pp. 45, 131).
func Emerge(f *table.Fight, master, blank *table.Combatant, spirit *sheet.Spirit) (table.Account, error) {
	if !master.InFight() {
		return nil, refusal.Newf("%s is in no fight for %s to come out into. Use /combat join first.", master.Name, spirit.Name)
	}
	if name := BodyName(master, cmp.Or(spirit.Body, spirit.Type)); spirit.Found && slices.Contains(f.Names(), name) {
		return nil, refusal.Newf("%s is already in this fight.", name)
	}
	b, own := &bout{fight: f}, sheet.Of(master)
	if !b.release(master, spirit) {
		return b.account, nil
	}
	creature, deed := cmp.Or(spirit.Body, "Hag Spirit"), "comes out to fight"
	if spirit.Kind(own.Homebrew).Has(kinds.Keens) {
		creature, deed = "Banshee", "begins to keen, which takes ten rounds"
	}
	_, with := casterOf(master, spirit)
	kind, _ := creatures.Shelf.Get(nil, creature)
	kind.Skill = creatures.Range{with.Level}
	isGhost := spirit.Kind(own.Homebrew).Name == ghost
	if isGhost {
		kind = asInLife(own.Homebrew, spirit)
	}
	body, err := sheet.Spawn(own.Homebrew, kind, nil)
	if err != nil {
		return nil, err
	}
	body.Name, body.Characteristics[table.Power] = spirit.Name, spirit.Power
	blank.Name, blank.Own, blank.Back = spirit.Name, body, !isGhost
	blank.Order.Action = table.AttackOnce
	if isGhost {
		// It attacks only whom it is told to (p. 136).
		blank.Order.Action = table.Defend
		maps.Copy(body.Skills, spirit.Skills)
	}
	spirit.Away = &sheet.Absence{Why: "gone", Until: b.after(0)}
	return b.conclude("%s %s", spirit.Name, deed), f.JoinBeside(master, blank)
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
