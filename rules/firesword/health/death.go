package health

import (
	"lawspeaker/rules/firesword/sheet"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table"
	"slices"
)

// Kill ends a life without a roll. A player's character stays dying until the GM confirms it.
func Kill(fight *table.Fight, who *table.Combatant) table.Account {
	p := admit(fight, who, nil)
	p.concluding(p.die)
	return p.account
}

func (p *patient) die() {
	if p.Lifeless() {
		return
	}
	p.Assign(sheet.Dead)
	p.Down, p.Death = true, &sheet.Death{At: p.fight.Now}
	if p.who.Character.IsPlayers(p.fight.GMs) {
		p.Condition = sheet.Dying
	}
}

func (p *patient) warded() bool { return p.modifiers().Has(DeathWard) }

const wardedWound = "Warded wound"

// wardWound keeps a wound taken under a DeathWard from killing once the ward is gone. Infection or new harm still can (p. 61).
func (p *patient) wardWound() {
	isDisease := func(name string) bool {
		_, listed := Diseases.Get(p.Homebrew, name)
		return listed
	}
	if p.warded() && p.wounded() && !slices.ContainsFunc(p.Afflictions, isDisease) {
		stable := table.Modifier{Aspect: NeverWorse, On: []string{RecoveryTag + "+" + string(sheet.Dying)}}
		p.bear(table.Effect{Name: wardedWound, Modifiers: table.Modifiers{stable}, EndsOn: []string{Healed}})
	}
}

func (p *patient) dieOfWounds() {
	ward, warded := p.modifiers().Find(DeathWard)
	if !warded {
		p.die()
		return
	}
	p.reduce(sheet.Dying)
	p.wardWound()
	p.say("is kept alive by %s", ward.Name)
}

// cheatsDeath spends what allows a fatal roll to be drawn again, if the patient has any.
func (p *patient) cheatsDeath() bool {
	at := slices.IndexFunc(p.Effects, func(effect table.Effect) bool {
		return effect.Modifiers.Has(CheatDeath) && !effect.Until.Passed(p.fight.Now)
	})
	if at < 0 {
		return false
	}
	p.say("rolls again, which spends %s", p.Effects[at].Name)
	p.Effects = slices.Delete(p.Effects, at, at+1)
	return true
}

// RollsAgain is cheatsDeath for a fatal roll of another chapter's.
func RollsAgain(fight *table.Fight, who *table.Combatant) (account table.Account, again bool) {
	p := admit(fight, who, nil)
	again = p.cheatsDeath()
	return p.account, again
}

// Judge confirms a death that waits for the GM, or spares the character, who is then still dying.
func Judge(fight *table.Fight, who *table.Combatant, dies bool) (table.Account, error) {
	p := admit(fight, who, nil)
	if !p.Doomed() {
		return nil, refusal.Newf("No death of %s waits to be confirmed: they are %s.", who.Name, p.state())
	}
	if dies {
		p.Condition = sheet.Dead
		p.account.Announce("%s is dead", who.Name)
	} else {
		p.Death = nil
		p.account.Announce("%s is spared, and still dying", who.Name)
	}
	return p.account, nil
}

// Revive brings the dead back, healthy but for their disabilities. They stay down for what is left of the episode.
func Revive(fight *table.Fight, who *table.Combatant) (table.Account, error) {
	p := admit(fight, who, nil)
	if !p.Lifeless() {
		return nil, refusal.Newf("%s is not dead.", who.Name)
	}
	p.Death, p.Fall = nil, nil
	p.halt(func(course sheet.Course) bool { return course.Kind != sheet.Knitting })
	p.heal()
	p.account.Announce("%s lives again", who.Name)
	return p.account, nil
}

// SetCondition is the GM's word on someone's condition. Healthy also puts them back on their feet.
func SetCondition(fight *table.Fight, who *table.Combatant, condition sheet.Condition) table.Account {
	p := admit(fight, who, nil)
	p.concluding(func() {
		sheet.BreakLinks(fight, who)
		down := p.Down
		if condition == sheet.Dead {
			p.die()
		}
		p.Assign(condition)
		if condition == sheet.Healthy {
			p.heal()
		}
		p.Down = down && condition != sheet.Healthy
		if who.ID != 0 && condition != sheet.Dead {
			// In a fight it is a wound like any other.
			p.reduce(condition)
		}
		p.Down = p.Down || (who.ID != 0 && condition == sheet.Dead)
	})
	return p.account
}
