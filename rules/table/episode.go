package table

import (
	"slices"
	"strings"

	"lawspeaker/rules/dice"
)

// RollInjuries begins the end of an episode for some characters. Healers have their chance after it.
func RollInjuries(game Game, f *Fight, characters []*Combatant, source dice.Source) Account {
	return forEach(characters, func(who *Combatant) Account { return HealthOf(game).RollInjuries(f, who, source) })
}

// FirstRecoveries follow the healers' chance.
func FirstRecoveries(game Game, f *Fight, characters []*Combatant, source dice.Source) Account {
	return forEach(characters, func(who *Combatant) Account { return HealthOf(game).FirstRecovery(f, who, source) })
}

// CloseEpisode comes last. It lets each chapter act, and ends what lasts an episode.
func CloseEpisode(game Game, f *Fight, characters []*Combatant, source dice.Source) (account Account) {
	for _, hooks := range game.Features().Hooks {
		if hooks.EpisodeEnds != nil {
			account.Add(forEach(characters, func(who *Combatant) Account { return hooks.EpisodeEnds(f, who, source) }))
		}
	}
	return append(account, forEach(characters, func(who *Combatant) Account {
		who.Sheet().Core().Down = false
		return expire(who, func(end Expiry) bool { return f.EndsWithEpisode(end) || end.Round > 0 })
	})...)
}

// PassTime moves the Fight's Now towards until. It stops short where someone is dying.
func PassTime(game Game, f *Fight, everyone []*Combatant, until GameTime, source dice.Source) (account Account) {
	characters := CharactersAmong(everyone)
	needsCare := func(who *Combatant) bool {
		prognosis := HealthOf(game).Prognosis(f, who)
		return prognosis.Dying || prognosis.Doomed
	}
	for {
		stop := nextMoment(game, f, characters, until)
		account.Add(passStretch(game, f, everyone, stop, source))
		if stop == until || f.Now < stop || slices.ContainsFunc(characters, needsCare) {
			return account
		}
	}
}

// nextMoment is the first, up to until, at which a chapter acts.
func nextMoment(game Game, f *Fight, characters []*Combatant, until GameTime) GameTime {
	for _, hooks := range game.Features().Hooks {
		if hooks.NextMoment == nil {
			continue
		}
		for _, who := range characters {
			if moment := hooks.NextMoment(f, who); moment > f.Now {
				until = min(until, moment)
			}
		}
	}
	return until
}

func passStretch(game Game, f *Fight, everyone []*Combatant, until GameTime, source dice.Source) Account {
	since, characters := f.Now, CharactersAmong(everyone)
	account := HealthOf(game).Convalesce(f, characters, until, source)
	if f.Now == since {
		return account
	}
	for at, step := range account {
		account[at].Secret = step.Secret || step.Who.ActsInSecret()
	}
	for _, hooks := range game.Features().Hooks {
		if hooks.TimePasses != nil {
			account.Add(forEach(characters, func(who *Combatant) Account { return hooks.TimePasses(f, who, since, source) }))
		}
	}
	return append(account, forEach(everyone, func(who *Combatant) Account {
		return expire(who, func(end Expiry) bool { return end.Passed(f.Now) })
	})...)
}

// CharactersAmong leaves out the creatures that last no longer than a fight.
func CharactersAmong(combatants []*Combatant) []*Combatant {
	return slices.DeleteFunc(slices.Clone(combatants), func(who *Combatant) bool { return who.Character == nil })
}

func expire(who *Combatant, over func(Expiry) bool) (account Account) {
	if ended := who.Effects().Remove(func(effect Effect) bool { return over(effect.Until) }); len(ended) > 0 {
		account.Figured(who, "Over for "+who.Name+": "+strings.Join(ended, ", "), "")
	}
	return account
}

// forEach joins the accounts of several. What becomes of the GM's side between scenes is the GM's to tell.
func forEach(combatants []*Combatant, rule func(*Combatant) Account) (account Account) {
	for _, who := range combatants {
		for _, step := range rule(who) {
			step.Secret = step.Secret || who.ActsInSecret()
			account = append(account, step)
		}
	}
	return account
}
