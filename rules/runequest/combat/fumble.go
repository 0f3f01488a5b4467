package combat

import (
	"fmt"
	"slices"

	"lawspeaker/rules/dice"
	"lawspeaker/rules/runequest/core"
	"lawspeaker/rules/runequest/harm"
	"lawspeaker/rules/runequest/sheet"
	"lawspeaker/rules/table"
)

// maxMishaps bounds the rolls that one fumble can lead to.
const maxMishaps = 8

// A fumble is one being rolled on its table.
type fumble struct {
	*swing
	who fighter
	// item is what was used. It has no name for a dodge.
	item    core.Weapon
	attacks bool
	rows    core.FumbleTable
	source  dice.Source
}

func (s *swing) fumbleAttack() {
	name := core.MeleeFumbles
	if s.weapon.Is(core.Natural) {
		name = core.NaturalFumbles
	} else if s.weapon.Missile {
		name = core.MissileFumbles
	}
	fumble{swing: s, who: s.attacker, item: s.weapon, attacks: true}.roll(name)
}

func (s *swing) fumbleDefence(met guard) {
	name := core.ParryFumbles
	if met.isDodge() || met.item.Is(core.Natural) {
		name = core.NaturalFumbles
	}
	fumble{swing: s, who: s.defender, item: met.item}.roll(name)
}

func (f fumble) roll(name string) {
	f.rows, _ = core.Fumbles.Get(f.who.sheet.Homebrew, name)
	f.source = f.dice("fumble")
	for rolled, due := 0, 1; rolled < min(due, maxMishaps) && !f.who.Down(); rolled++ {
		face := f.source.Roll(core.Percentile)
		mishap, ally := f.rows.At(face), f.nearestAlly()
		if mishap.Ally > 0 && ally == nil {
			mishap = f.rows.At(mishap.Otherwise)
		}
		f.account = append(f.account, table.Step{
			Who: f.who.Combatant, Text: f.who.Name + " fumbles, and " + mishap.Text, Figures: fmt.Sprint(name, " ", face), Outcome: true,
		})
		f.suffer(mishap)
		if mishap.Ally > 0 && ally != nil {
			f.hitAlly(ally, table.Success+table.Level(mishap.Ally-1))
		}
		due += mishap.Again
	}
}

func (f fumble) draw(notation string) int {
	if notation == "" {
		return 0
	}
	return draw("", notation, f.source).Amount
}

func (f fumble) suffer(mishap core.Mishap) {
	rounds := f.draw(mishap.Rounds)
	if mishap.Effect != "" {
		f.bear(f.who, table.Effect{Name: mishap.Effect, Modifiers: slices.Clone(mishap.Modifiers), EndsOn: mishap.EndsOn}, rounds)
	}
	if mishap.Falls {
		f.floor(f.who, f.source)
	}
	if mishap.Drops && f.item.Name != "" {
		f.disarm(f.who, f.item, "dropped", rounds)
	}
	f.wear(f.who, f.item, f.draw(mishap.Wear))
	if mishap.Breaks {
		f.wear(f.who, f.item, max(1, f.item.ArmorPoints))
	}
	terms := table.Modifiers{}.With(table.OnDamage, "strain", mishap.Strain)
	if mishap.OwnBlow && f.item.Damage != "" {
		terms = table.Modifiers{draw(f.item.Damage, f.item.Damage, f.source)}
	}
	if len(terms) > 0 {
		hit := harm.Hit{Terms: terms, Location: f.limb(), IgnoresArmor: true}
		f.account.Add(harm.Inflict(nil, f.who.Combatant, "fumble", hit, f.source))
	}
}

// limb is the one that a strain hurts: the arm that strikes, or else a leg.
func (f fumble) limb() string {
	kinds := []core.Limb{core.Arm, core.Leg}
	if f.item.Name == "" || f.item.Name == core.Kick {
		slices.Reverse(kinds)
	}
	for _, kind := range kinds {
		if limb := table.First(f.who.sheet.Locations(), func(location core.Location) bool { return location.Kind == kind }); limb != nil {
			return limb.Name
		}
	}
	return core.General
}

// nearestAlly is one whom a fumbled attack can reach, or nil. In melee, that leaves out the back rank.
func (f fumble) nearestAlly() (nearest *table.Combatant) {
	if !f.attacks || !f.who.InFight() {
		return nil
	}
	for _, ally := range table.OnSide(f.fight.Combatants, f.who.Side) {
		exposed := ally != f.who.Combatant && !ally.Hidden && !ally.Down() && sheet.Of(ally).HitPoints() > 0
		near := f.who.reaches(ally, f.item) && (f.item.Missile || ally.Back == f.who.Back)
		if exposed && near && (nearest == nil || f.who.Gap(ally) < f.who.Gap(nearest)) {
			nearest = ally
		}
	}
	return nearest
}

func (f fumble) hitAlly(ally *table.Combatant, level table.Level) {
	stray := swing{
		fight: f.fight, attacker: f.who, defender: fighterOf(ally), weapon: f.item, key: f.key + " stray", source: f.swing.source,
	}
	stray.assault = f.who.assault(f.item, stray.defender)
	blow := &table.Blow{Attacker: f.who.Combatant, Defender: ally, Weapon: f.item.Name, Hit: true, Level: level}
	stray.account = table.Account{{Blow: blow}}
	stray.land(blow, table.Roll{Level: level, Value: core.Percentile}, nil)
	f.account.Add(stray.account)
}
