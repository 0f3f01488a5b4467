package casting

import (
	"slices"
	"strings"

	"lawspeaker/rules/dice"
	"lawspeaker/rules/firesword/sheet"
	"lawspeaker/rules/firesword/spells"
	"lawspeaker/rules/table"
)

// Hooks resolve the magic phase (p. 29), and the spell that waits for the moon.
var Hooks = table.Hooks{
	Phase: "magic",
	Due: func(fight *table.Fight) bool {
		return slices.ContainsFunc(fight.Combatants, isCasting) || len(ongoingIn(fight)) > 0
	},
	Resolve:     resolvePhase,
	TimePasses:  rise,
	EpisodeEnds: settleEpisode,
}

// RoundHooks are what spells that are up do in the other phases.
var RoundHooks = []table.Hooks{coverIn(table.DeclarePhase), coverIn("move"), frenzyHooks}

func isCasting(who *table.Combatant) bool { return who.Casting != nil }

// resolvePhase has the second spells of those who cast twice follow all the first ones.
func resolvePhase(fight *table.Fight, source dice.Source) (account table.Account) {
	for slices.ContainsFunc(fight.Combatants, isCasting) {
		account.Add(castDeclared(fight, source))
	}
	for _, spell := range ongoingIn(fight) {
		account.Add(spell.resolve(fight, source))
	}
	return account
}

// advance goes on to a caster's second spell, if they have one.
func advance(caster *table.Combatant) {
	if isCasting(caster) {
		caster.Casting = caster.Casting.Second
	}
}

// castDeclared takes Neutralize Magic first (p. 96). The other spells are simultaneous, so none stops another's caster.
func castDeclared(fight *table.Fight, source dice.Source) (account table.Account) {
	var first, rest []*plan
	for _, caster := range fight.Combatants {
		if !isCasting(caster) {
			continue
		}
		p, err := Rules{sheet.Of(caster).Homebrew}.plan(fight, table.Declared(fight, caster))
		switch {
		case err != nil:
			advance(caster)
			account.Figured(caster, caster.Name+" keeps the spell", err.Error())
		case p.Spell.Dispel != nil && p.Spell.Dispel.Neutralizes:
			first = append(first, p)
		default:
			rest = append(rest, p)
		}
	}
	for _, p := range slices.Concat(first, rest) {
		cast, err := p.cast(source)
		advance(p.Caster)
		account.Add(cast.Account)
		if err != nil {
			account.Figured(p.Caster, p.Caster.Name+" keeps the spell", err.Error())
		}
	}
	return account
}

// An ongoing is a spell that has something to do to its bearer this round.
type ongoing struct {
	bearer *table.Combatant
	effect table.Effect
	spell  spells.Spell
	// acts is the spell's own damage, trial or fate, and escape the bearer's roll to be rid of it.
	acts   bool
	escape *spells.Trial
}

func (o ongoing) isDue() bool { return o.acts || o.escape != nil }

func ongoingIn(fight *table.Fight) (all []ongoing) {
	for _, bearer := range fight.Combatants {
		for _, effect := range *bearer.Effects() {
			if effect.Magic.Spell == "" || effect.Magic.Round == fight.Round || bearer.Down() {
				continue
			}
			if o := ongoingOf(bearer, effect, fight.Round == effect.Magic.Round+1); o.isDue() {
				all = append(all, o)
			}
		}
	}
	return all
}

func ongoingOf(bearer *table.Combatant, effect table.Effect, isNextRound bool) ongoing {
	o := ongoing{bearer: bearer, effect: effect, spell: spellOf(bearer, effect)}
	o.escape = o.spell.Behind(effect).Escape
	name, _, _ := strings.Cut(effect.Name, numberMark)
	if spell := o.spell; name == spell.Name && (name == effect.Name || spell.Several) {
		tries := spell.Trial != nil && (spell.Trial.Pace == spells.EachRound || (spell.Trial.Pace == spells.NextRound && isNextRound))
		o.acts = tries || isExorcism(spell) || spell.Fate == spells.Banished || (spell.Damage != nil && spell.Damage.Lingers)
	}
	o.acts = o.acts || effect.Name == o.spell.Name+approaching
	if o.escape != nil && o.escape.Pace == spells.NextRound && !isNextRound {
		o.escape = nil
	}
	return o
}

func (o ongoing) resolve(fight *table.Fight, source dice.Source) table.Account {
	if o.bearer.Down() || !slices.Contains(o.bearer.Effects().Names(), o.effect.Name) {
		return nil
	}
	magic := o.effect.Magic
	act := Act{Caster: o.caster(fight), Spell: o.spell, Effect: max(1, magic.Effect), Backing: magic.Backing, Until: &o.effect.Until}
	w := &work{Act: act, fight: fight, source: source}
	m := &mark{Combatant: o.bearer, attack: table.Roll{Level: table.Success, Value: magic.Value}}
	switch {
	case !o.acts:
	case o.effect.Name == o.spell.Name+approaching:
		w.pursue(m, o.effect)
	case isExorcism(o.spell):
		w.Account.Add(depart(fight, o.bearer))
	case o.spell.Fate == spells.Banished:
		o.bearer.Effects().RemoveNamed(o.effect.Name)
		w.vanish(o.bearer)
	case o.spell.Trial != nil:
		w.ride(m, w.undergo(m))
	default:
		w.hit(m, spells.OnlyMagic)
	}
	if o.escape != nil {
		w.struggle(m, o.effect.Name, *o.escape)
	}
	return w.Account
}

// caster is who cast the spell. If they have left the fight, it is a stranger of the same Power, whose rolls are the GM's.
func (o ongoing) caster(fight *table.Fight) *table.Combatant {
	if at := slices.Index(fight.Names(), o.effect.Magic.Caster); at >= 0 {
		return fight.Combatants[at]
	}
	absent := stranger(sheet.Of(o.bearer).Homebrew, o.effect.Magic.Power)
	absent.Name = o.spell.Name
	return absent
}

// struggleAnew gives the one try of the next episode against a hold that outlasts this one (p. 97).
func struggleAnew(fight *table.Fight, who *table.Combatant, source dice.Source) (account table.Account) {
	for _, effect := range slices.Clone(*who.Effects()) {
		if effect.Magic.Spell == "" || effect.Until.Episode || effect.Until.Round > 0 || who.Down() {
			continue
		}
		if o := ongoingOf(who, effect, true); o.escape != nil && o.escape.Pace == spells.NextRound {
			o.acts = false
			account.Add(o.resolve(fight, source))
		}
	}
	return account
}
