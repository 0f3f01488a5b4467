package combat

import (
	"slices"

	"lawspeaker/rules/runequest/core"
	"lawspeaker/rules/runequest/sheet"
	"lawspeaker/rules/table"
)

func (Rules) Rehearse(combatants ...*table.Combatant) {
	for _, combatant := range combatants {
		f := fighterOf(combatant)
		f.sheet.Steady()
		f.kept, f.stances = nil, map[stanceKey]*stance{}
		f.stance()
	}
}

// A stanceKey is all that a stance depends on: a fighter's wounds, effects, choice of weapon and mount.
type stanceKey struct {
	impairment                     sheet.Impairment
	held, declared, gripped, mount string
}

// A stance is how a fighter can attack, defend and move. A rehearsal caches one for each stanceKey.
type stance struct {
	stanceKey

	weapon core.Weapon
	// ready means armed, and not forbidden to attack.
	ready           bool
	rank, quickness int
	// stride is 0 for someone who cannot walk.
	stride int

	// Only a rehearsal fills in the rest.
	pace     pace
	weapons  []core.Weapon
	guards   []guard
	assaults map[[2]string]*assault
}

func (f fighter) isRehearsed() bool { return f.stances != nil }

func (f fighter) stance() *stance {
	if !f.isRehearsed() {
		return f.findStance()
	}
	now := stanceKey{impairment: f.sheet.Impairment(), held: f.Held, declared: f.Order.Weapon, gripped: f.gripped(), mount: f.Mount}
	if f.kept != nil && f.kept.stanceKey == now {
		return f.kept
	}
	f.kept = f.stances[now]
	if f.kept == nil {
		s := f.findStance()
		s.stanceKey, s.pace, s.weapons, s.guards, s.assaults = now, f.findPace(), f.usualWeapons(), f.guards(), map[[2]string]*assault{}
		f.kept, f.stances[now] = s, s
	}
	return f.kept
}

func (f fighter) findStance() *stance {
	s := &stance{quickness: f.sheet.Quickness()}
	s.weapon, s.ready = f.wielded()
	if s.ready {
		s.ready, s.rank = f.sheet.Forbidding(attackTags(s.weapon)...) == "", f.rankWith(s.weapon)
	}
	if steed := f.steed(); steed != nil {
		s.stride, _ = steed.Move()
	} else if f.sheet.Forbidding(core.Moving) == "" && !f.sheet.IsProne() {
		stride, _ := f.sheet.Move()
		s.stride = f.strideWith(s.weapon, stride)
	}
	return s
}

// Outside a rehearsal, each of these works out only its own part of a stance. What they return must not be changed.

func (f fighter) quickness() int {
	if f.isRehearsed() {
		return f.stance().quickness
	}
	return f.sheet.Quickness()
}

func (f fighter) pace() pace {
	if f.isRehearsed() {
		return f.stance().pace
	}
	return f.findPace()
}

func (f fighter) keptWeapons() []core.Weapon {
	if f.isRehearsed() {
		return f.stance().weapons
	}
	return f.usualWeapons()
}

// usualWeapons are those that the rules choose among. Bare hands are only for a brawler, or for one who has lost their weapon.
func (f fighter) usualWeapons() []core.Weapon {
	armament := f.armament()
	if f.sheet.ShunsWeapons() {
		return table.Filter(armament, func(weapon core.Weapon) bool { return weapon.Is(core.Natural) })
	}
	if len(armament) > 0 {
		return armament
	}
	disarmed := len(f.sheet.Arms()) > 0
	return table.Filter(f.weapons(), func(weapon core.Weapon) bool {
		_, learned := f.sheet.SkillWith(weapon, core.Attacking)
		return learned || disarmed
	})
}

// IsArmed is false for someone who would fight only if told to, with bare hands.
func (Rules) IsArmed(combatant *table.Combatant) bool {
	return len(fighterOf(combatant).usualWeapons()) > 0
}

func (f fighter) keptGuards() []guard {
	if f.isRehearsed() {
		return f.stance().guards
	}
	return f.guards()
}

// An assault is what a fighter brings to each blow with one weapon at one species.
type assault struct {
	// own are the weapon's tags, tags those and the defender's nature, and incoming what the defender's modifiers see.
	own, tags, incoming []string
	ability             table.Ability
	rank                int
	// bonus is the damage bonus as dice, or empty. charging is the mount's, for a spear.
	bonus, charging string
	// heaviest is the most that the weapon and the bonus can do.
	heaviest int
}

func (f fighter) assault(weapon core.Weapon, defender fighter) *assault {
	if !f.isRehearsed() || defender.sheet.IsVeiled() {
		return f.findAssault(weapon, defender)
	}
	kept, key := f.stance().assaults, [2]string{weapon.Name, defender.sheet.Species}
	found := kept[key]
	if found == nil {
		found = f.findAssault(weapon, defender)
		kept[key] = found
	}
	return found
}

func (f fighter) findAssault(weapon core.Weapon, defender fighter) *assault {
	a := &assault{own: slices.Clip(weapon.Tags()), rank: f.rankWith(weapon)}
	a.tags = slices.Clip(slices.Concat(a.own, defender.sheet.Nature()))
	if defender.sheet.IsVeiled() {
		a.tags = slices.Clip(append(a.tags, string(sheet.Veil)))
	}
	a.incoming = slices.Concat(attackTags(weapon), f.sheet.Nature(), []string{table.Incoming})
	skill, _ := f.sheet.SkillWith(weapon, core.Attacking)
	a.ability = f.ability(skill, weapon, append(a.tags, core.Attacking)...)
	if bonus := f.sheet.BonusWith(weapon); bonus.Value != 0 {
		a.bonus = bonus.String()
	}
	if steed := f.steed(); steed != nil && weapon.Is("spear") && !weapon.Missile {
		a.charging = steed.DamageBonus().String()
	}
	a.heaviest = table.Highest(weapon.Damage + a.bonus)
	return a
}
