package spirits

import (
	"cmp"
	"fmt"
	"strings"

	"lawspeaker/rules/dice"
	"lawspeaker/rules/prose"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/runequest/casting"
	"lawspeaker/rules/runequest/core"
	"lawspeaker/rules/runequest/sheet"
	"lawspeaker/rules/runequest/spells"
	"lawspeaker/rules/table"
)

// lesserAnswers is how often a fumble brings some random being, and not a lord of those called.
const lesserAnswers = 90

// Summon calls a spirit by its true name, in an hour for each magic point. Tie is the GM's word on its rune, if there is one.
func Summon(r *sheet.Rite, spirit sheet.Spirit, points int, tie string) error {
	if reason := r.Sheet.Forbidding(core.Casting); reason != "" {
		return refusal.Newf("%s keeps %s from casting a summons.", reason, r.Who.Name)
	}
	if err := cmp.Or(casting.Undisturbed(r.Who), casting.CheckSummonable(r.Fight, spirit.Name)); err != nil {
		return err
	}
	if err := spend(r, points); err != nil {
		return err
	}
	called := Quarry{Name: spirit.Name, Rune: tie}
	r.TellTime("The ritual", summoningTime(r.Sheet, called, points))
	if _, over := Haste(r.Sheet, called); over == 1 && lacksRune(r.Sheet, called) {
		r.AskGM("If that spirit is of the rune of an affinity of %s's, summon with the option rune.", r.Who.Name)
	}
	roll := casting.Roll(r, r.Sheet.Ability(summonSkill))
	came, account := answer(r.Fight, r.Sheet, roll.Level, spirit, points, r.Source)
	r.Failed = !came
	r.Add(account)
	r.Add(remindOfKind(r.Sheet, Quarry{Name: spirit.Name}))
	return nil
}

// summoningTime is an hour for each magic point, which an affinity for the spirit divides.
func summoningTime(s *sheet.Sheet, called Quarry, points int) table.GameTime {
	_, over := Haste(s, called)
	return table.GameTime(points) * table.Hour / table.GameTime(over)
}

// answer is what comes of a summoning into which so many magic points went.
func answer(fight *table.Fight, summoner *sheet.Sheet, level table.Level, spirit sheet.Spirit, points int,
	source dice.Source) (came bool, account table.Account) {
	switch {
	case level == table.Fumble && source.Roll(core.Percentile) <= lesserAnswers:
		account.Announce("Some other being of the otherworld comes, wide awake. The GM says what.")
	case level == table.Fumble:
		account.Announce("A far mightier being of %s's kind comes, wide awake.", spirit.Name)
	case level == table.Failure || spirit.Power > points:
		account.Announce("%s does not come.", spirit.Name)
	default:
		rounds := int(level-table.Success) + 1
		account.Announce("%s appears, stunned for at least %s.", spirit.Name, prose.Count(rounds, "round"))
		account.Say("Until it comes to, it resists as if it had no magic points. "+
			"A hostile spell without a target goes at it, or use /spirit combat target:%s", spirit.Name)
		called := NewSpirit(summoner.Homebrew, fmt.Sprintf("%.50s", spirit.Name), spirit.Power)
		sheet.Of(called).Effects = table.Effects{stunEffect(rounds + 1)}
		keepSummoned(fight, summoner, called)
		return true, account
	}
	return false, account
}

const (
	// presence is the Power of the spirit that the bearer has summoned, and daze is that spirit's stun.
	presence table.Aspect = "summoned"
	daze     table.Aspect = "summoned stun"
	// stun is one more than the rounds that must pass before its bearer can roll to come to.
	stun table.Aspect = "stun"

	summonedPrefix = "Summoned: "
	recoveryTimes  = 3
)

func stunEffect(amount int) table.Effect {
	return table.Effect{Name: "Stunned", Modifiers: table.Modifiers{{Aspect: stun, Amount: amount}, {Aspect: spells.ResistanceCap}}}
}

func stunOf(s *sheet.Sheet) int { return s.Effects.Bearing().Sum(stun) }

// Summoned returns the spirit that someone has just called, or nil.
func Summoned(summoner *sheet.Sheet) *table.Combatant {
	mark := table.First(summoner.Effects, isSummons)
	if mark == nil {
		return nil
	}
	spirit := NewSpirit(summoner.Homebrew, strings.TrimPrefix(mark.Name, summonedPrefix), mark.Modifiers.Sum(presence))
	if amount := mark.Modifiers.Sum(daze); amount > 0 {
		sheet.Of(spirit).Effects = table.Effects{stunEffect(amount)}
	}
	return spirit
}

func isSummons(effect table.Effect) bool { return effect.Modifiers.Has(presence) }

// keepSummoned keeps a summoned spirit, as it now is, before its summoner for an hour.
func keepSummoned(fight *table.Fight, summoner *sheet.Sheet, spirit *table.Combatant) {
	s := sheet.Of(spirit)
	summoner.Effects.Remove(isSummons)
	// On a sheet too full to bear it, the reply has told the GM how the spirit stands.
	_ = summoner.Effects.Add(table.Effect{
		Name: summonedPrefix + spirit.Name, Until: table.Expiry{Time: fight.Now + table.Hour}, Note: prose.If(stunOf(s) > 0, "stunned"),
		Modifiers: table.Modifiers{{Aspect: presence, Amount: s.RestedPoints()}, {Aspect: daze, Amount: stunOf(s)}},
	})
}

// recoverFromStun begins a round for a spirit that may be stunned. Once the sure rounds are over, it comes to on magic points × 3.
func recoverFromStun(spirit *table.Combatant, source dice.Source) (account table.Account) {
	s := sheet.Of(spirit)
	switch amount := stunOf(s); {
	case amount > 1:
		// It takes the place of the effect of the same name.
		_ = s.Effects.Add(stunEffect(amount - 1))
	case amount == 1:
		roll := core.Roll(table.Ability{Name: "Magic points ×3", Level: recoveryTimes * s.MagicPoints()}, nil, source)
		text := spirit.Name + " is still stunned"
		if roll.Succeeded() {
			text = spirit.Name + " comes to"
			s.Effects.Remove(func(effect table.Effect) bool { return effect.Modifiers.Has(stun) })
		}
		account = append(account, table.Step{Who: spirit, Text: text, Roll: &roll})
	}
	return account
}

// AimAtSummoned amends a plan. A hostile spell without a target goes at the spirit that its caster has called,
// and the rounds of its casting wear the stun off.
func AimAtSummoned(p *casting.Plan) {
	if !p.Spell.Hostile || len(p.At) > 0 || p.Power > 0 || p.Caster.InFight() {
		return
	}
	spirit := Summoned(p.Sheet)
	if spirit == nil {
		return
	}
	// Its summoner knows its figures.
	p.Power, spirit.Side = sheet.Of(spirit).RestedPoints(), p.Caster.Side
	p.Redirect(func(a *casting.Act) *table.Combatant {
		for range core.RoundedUp(a.Ranks, core.RanksInRound) {
			a.Add(recoverFromStun(spirit, a.Source))
		}
		keepSummoned(a.Fight, a.Sheet, spirit)
		return spirit
	})
}

// Subdue is spirit combat with the spirit that has just been called, to the end.
func Subdue(r *sheet.Rite, spirit *table.Combatant) error {
	if err := casting.Undisturbed(r.Who); err != nil {
		return err
	}
	r.Sheet.Effects.Remove(isSummons)
	r.Add(duel(r.Who, spirit, false, r.Source))
	r.Failed = !isBeaten(spirit) || isBeaten(r.Who)
	if !r.Failed {
		keepBeaten(r, spirit)
	}
	return nil
}
