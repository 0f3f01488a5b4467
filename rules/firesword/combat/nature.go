package combat

import (
	"fmt"
	"slices"

	"lawspeaker/rules/dice"
	"lawspeaker/rules/firesword/aspects"
	"lawspeaker/rules/firesword/creatures"
	"lawspeaker/rules/firesword/gear"
	"lawspeaker/rules/firesword/harm"
	"lawspeaker/rules/firesword/sheet"
	"lawspeaker/rules/firesword/skills"
	"lawspeaker/rules/table"
)

// scorchingDie is that of a burning demon's touch (p. 133).
const scorchingDie = 10

// GiftHooks renew what demonic features give (pp. 133-134), and follow up an undine's song.
var GiftHooks = table.Hooks{
	EpisodeEnds: func(_ *table.Fight, who *table.Combatant, _ dice.Source) table.Account {
		sheet.Of(who).RenewGifts(creatures.EachEpisode)
		return followSong(who)
	},
	TimePasses: func(fight *table.Fight, who *table.Combatant, since table.GameTime, _ dice.Source) table.Account {
		if (fight.Now + sheet.Sunset).DayNumber() > (since + sheet.Sunset).DayNumber() {
			sheet.Of(who).RenewGifts(creatures.EachSunset)
		}
		return nil
	},
}

// CountPacks gives each hunter what the rest of its pack adds, as the fight now stands (pp. 134, 135, 146).
func CountPacks(fight *table.Fight) {
	for _, hunter := range fight.Combatants {
		CountPack(fight, hunter)
	}
}

// CountPack is CountPacks for one hunter.
func CountPack(fight *table.Fight, hunter *table.Combatant) {
	own := sheet.Of(hunter)
	if len(own.Kind().Pack) == 0 {
		return
	}
	members := len(table.Filter(fight.Combatants, func(c *table.Combatant) bool {
		return c.Side == hunter.Side && sheet.Of(c).Species == own.Species && !c.Down()
	}))
	own.Pack = 0
	if members > 1 && hunter.InFight() {
		own.Pack = members
	}
}

// struggle gives each who is held a roll of Strength to break free (p. 137).
func (a *arena) struggle() {
	for _, f := range a.fighters {
		if !f.bears(aspects.Held) || f.unable() != "" {
			continue
		}
		grip, _ := f.sheet.Modifiers().Find(aspects.Held)
		attempt := table.Attempt{Ability: f.sheet.Ability(table.Strength.Name()), Difficulty: a.Difficulty}
		roll := skills.Roll(attempt, table.DiceFor(a.source, fmt.Sprint(f.ID), "struggle"))
		text := f.Name + " is still held"
		if roll.Beats(table.Roll{Level: table.Success, Value: grip.Amount}) {
			f.Effects().RemoveNamed(grip.Name)
			text = f.Name + " breaks free"
		}
		a.account = append(a.account, table.Step{Who: f.Combatant, Text: text, Roll: &roll})
	}
}

// scorch burns an attacker whose own body has struck a demon that is aflame (p. 133).
func (e *exchange) scorch() {
	if len(e.defender.sheet.Features) == 0 || e.weapon.IsMissile() || (e.weapon.Family != gear.Natural && !e.weapon.Grown) {
		return
	}
	flame, burns := e.defender.sheet.Modifiers().Find(aspects.Scorches)
	if !burns {
		return
	}
	source := e.dice("scorch")
	terms := slices.Concat(harm.Die(scorchingDie, nil, source), table.Modifiers{}.With(table.OnDamage, flame.Name, flame.Amount))
	blow := &table.Blow{Attacker: e.Defender, Defender: e.Attacker, Weapon: flame.Name, Hit: true, Level: table.Success}
	blow.Harm = harm.Deal(e.Fight, harm.Hit{Victim: e.Attacker, Level: table.Success, Tags: []string{"fire"}, Terms: terms}, source)
	e.account = append(e.account, table.Step{Who: e.Defender, Blow: blow})
}
