// Package casting is how a spell of Fire and Sword is cast, and what it then does (pp. 52-99).
package casting

import (
	"fmt"
	"slices"
	"strings"

	"lawspeaker/rules/dice"
	"lawspeaker/rules/firesword/sheet"
	"lawspeaker/rules/firesword/skills"
	"lawspeaker/rules/firesword/spells"
	"lawspeaker/rules/prose"
	"lawspeaker/rules/table"
)

// Tags of the rolls that a spell calls for. A casting roll also has the spell's kind and name.
const (
	CastTag   = "cast"
	ResistTag = "resist"
	MindTag   = "mind"
	DispelTag = "dispel"
	// hostileTag is on the casting of a spell that is meant for enemies.
	hostileTag = "hostile"
)

// An Act is a spell about to go off, whoever or whatever supplies it.
type Act struct {
	Caster *table.Combatant
	Spell  spells.Spell
	// Targets are the caster alone if there are none, and the spell is not hostile.
	Targets []*table.Combatant
	// Ability is what is rolled, with Modifiers. For an item's spell, a name and a level will do.
	Ability   table.Ability
	Modifiers table.Modifiers
	// Effect is the points of effect of a sorcery spell, or the points of a stacked divine one. 0 means 1.
	Effect int
	// Until or Rounds, if set, replaces the spell's usual duration.
	Until  *table.Expiry
	Rounds int
	// Source is the deity, and Backing the Prayer that is added to it.
	Source   string
	Backing  int
	Subtlety int
	// area is the points of that manipulation.
	area int
	// reach is in paces, or 0 for any distance in a fight.
	reach int
	// lookback names how far into the past it sees, if that is more than the episode.
	lookback string
	// alone is a lock that opens for nobody but its caster, and so takes no intensity (p. 96).
	alone bool
	// Against is the spell or the ailment that it is to end.
	Against string
	// cures is the Cure that a Cure Specific Disease has become, if any.
	cures string
	// With is the speciality that it is to lend.
	With    string
	Willing bool
	// Innate works as the spell does, and leaves nothing that can be dispelled (p. 131).
	Innate bool
	// BySpirit is spirit magic, whatever the spell's kind (p. 153).
	BySpirit bool
	// hindrances are the modifiers of a dart's roll to hit, which the casting roll does not take.
	hindrances table.Modifiers
	// paid is a spell whose caster gives up the magic points that it lends.
	paid bool
	// Sure draws no die for the casting, which stands at the Ability's level. It is still resisted.
	Sure bool

	// byGM is the GM's own order. With waived its Needs count as met, and forfeit costs the spell for good.
	byGM, waived, forfeit bool
	// void is a spell that was traded to one who may not use it. Casting it only frees what they gave for it (p. 81).
	void bool
	// shots is the number of castings in a volley.
	shots int

	// given is a spell that needs no roll.
	given bool
}

type Outcome = table.Cast

// Release rolls a spell, lets its targets resist, and applies it. It takes nothing from the caster.
// It refuses, before any die, a spell that is known to be of no use.
func Release(fight *table.Fight, act Act, source dice.Source) (Outcome, error) {
	w, err := begin(fight, act, source)
	if err != nil {
		return Outcome{}, err
	}
	w.roll()
	return w.finish(), nil
}

// Check refuses what Release would.
func Check(fight *table.Fight, act Act) error {
	_, err := begin(fight, act, nil)
	return err
}

// Bestow is Release with no roll and no resistance, as of a potion.
func Bestow(fight *table.Fight, act Act, source dice.Source) (Outcome, error) {
	act.given, act.Willing = true, true
	w, err := begin(fight, act, source)
	if err != nil {
		return Outcome{}, err
	}
	w.Roll = w.sureRoll()
	return w.finish(), nil
}

// A work is an act under way.
type work struct {
	Act
	Outcome
	fight  *table.Fight
	source dice.Source
	// foiled is a spell that was neutralized as it was cast.
	foiled bool
	// quarry is the spell that it would dispel.
	quarry *table.Effect
	// sphere is the number of a Darkness beside the caster's others, as it ends a name.
	sphere string
	// joins is set if that sphere stands already.
	joins bool
}

func begin(fight *table.Fight, act Act, source dice.Source) (*work, error) {
	act.Effect = max(act.Effect, 1)
	if len(act.Targets) == 0 && !act.Spell.IsHostile() {
		act.Targets = []*table.Combatant{act.Caster}
	}
	w := &work{Act: act, fight: fight, source: source}
	w.joinSphere()
	return w, w.check()
}

func (w *work) attempt(ability table.Ability, modifiers table.Modifiers) table.Roll {
	return skills.Roll(table.Attempt{Ability: ability, Modifiers: modifiers, Difficulty: w.difficulty()}, w.source)
}

func (w *work) castingAttempt() table.Attempt {
	return table.Attempt{Ability: w.Ability, Modifiers: w.castingModifiers(), Difficulty: w.difficulty()}
}

// castingModifiers are all that the roll takes besides its ability's own.
func (w *work) castingModifiers() table.Modifiers {
	own := w.Spell.Roll
	if sheet.Of(w.Caster).Holds(w.Source, sheet.Champion) {
		own = slices.Concat(own, named("champion", w.Spell.ChampionRoll))
	}
	return slices.Concat(w.Modifiers, named(w.Spell.Name, own), w.dismissalModifiers(), w.sharedSight())
}

func named(name string, modifiers table.Modifiers) table.Modifiers {
	return table.Effects{{Name: name, Modifiers: modifiers}}.Bearing()
}

func (w *work) roll() {
	w.chooseQuarry()
	if w.Sure || w.quenches() {
		w.Roll = w.sureRoll()
		return
	}
	// If the spell is rolled again for each target, only the level of this first roll matters.
	attempt := w.castingAttempt()
	if w.rollsForEach() && w.Spell.Resisted {
		w.Roll = attempt.ForLevel(skills.Roll, w.source)
	} else {
		w.Roll = skills.Roll(attempt, w.source)
	}
	w.Account.Rolled(w.Caster, w.Roll)
	if w.meetsForeignSpell() {
		w.Account.KeepFiguresSecret()
	}
}

func (w *work) sureRoll() table.Roll { return table.Roll{Level: table.Success, Value: w.Ability.Level} }

// finish applies a spell whose roll is known, and puts the news first.
func (w *work) finish() Outcome {
	if w.Caster.Hidden && !w.given {
		w.Account.Confide("If %s is only hiding, casting gives them away (p. 13).", w.Caster.Name)
	}
	if w.Spell.Takes > 0 && !w.given {
		w.Account.TellTime("The working", table.GameTime(w.Spell.Takes)*table.Hour)
	}
	if !w.given {
		w.ended(w.Caster, w.Caster.Effects().Notice(table.Casts, w.Spell.Name, prose.If(w.Spell.IsHostile(), "hostile")))
	}
	if !w.Roll.Succeeded() {
		w.failExorcism()
	}
	if w.Roll.Succeeded() && !w.foiled && !w.void && w.followsThrough() {
		w.reveal()
		w.goOff()
		w.spread()
		w.noteSteeds()
		w.refer()
		w.referVows()
		w.referProjections()
	}
	w.concludeSorcery()
	w.numberCasting()
	w.Account = slices.Insert(w.Account, 0, table.Step{Who: w.Caster, Text: w.headline(), Outcome: true})
	return w.Outcome
}

// reveal ends the hiding of both parties to a hostile spell, as a blow does.
func (w *work) reveal() {
	if !w.Spell.IsHostile() || w.given {
		return
	}
	w.Account.Add(DrawEyes(w.fight, w.Caster))
	for _, target := range w.Targets {
		w.Caster.Hidden, target.Hidden = false, false
	}
}

func (w *work) headline() string {
	title := w.Caster.Name + "'s " + w.Spell.Name
	switch {
	case w.foiled:
		return title + " is neutralized"
	case w.Roll.Level == table.Fumble:
		return title + " is fumbled"
	case !w.Roll.Succeeded():
		return title + " fails"
	case w.void:
		return title + " has no effect, being kept for a " + w.Spell.KeptFor()
	case len(w.Affected) == 0 && len(w.Resisted) > 0:
		return title + " is resisted"
	case len(w.Affected) == 0 && len(w.Targets) > 0:
		return title + " has no effect"
	case w.given:
		return w.Spell.Name + " takes effect" + table.AimedAt(nil, w.Affected)
	default:
		return w.Caster.Name + " casts " + w.Spell.Name + table.AimedAt(w.Caster, w.Affected)
	}
}

// tell adds words that begin with someone's name.
func (w *work) tell(who *table.Combatant, format string, args ...any) {
	w.Account.Figured(who, who.Name+" "+fmt.Sprintf(format, args...), "")
}

func (w *work) ended(who *table.Combatant, effects []string) {
	if len(effects) > 0 {
		w.tell(who, "loses %s.", strings.Join(effects, " and "))
	}
}
