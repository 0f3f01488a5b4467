package health

import (
	"fmt"
	"slices"
	"strings"

	"lawspeaker/rules/dice"
	"lawspeaker/rules/firesword/sheet"
	"lawspeaker/rules/firesword/skills"
	"lawspeaker/rules/table"
)

// Aspects of the bearer's wounds. None needs a tag.
const (
	// CheatDeath draws a fatal roll again, which ends its effect (p. 61).
	CheatDeath table.Aspect = "cheat death"
	// DeathWard leaves dying someone whom a wound would kill (p. 61).
	DeathWard table.Aspect = "death ward"
	// NeverBetter and NeverWorse hold the condition against recovery rolls, as a curse does (p. 43).
	NeverBetter table.Aspect = "never better"
	NeverWorse  table.Aspect = "never worse"
	// Stubborn takes all effect from a recovery roll of at most the amount (p. 131).
	Stubborn table.Aspect = "stubborn"
	// ResistsCures is a resistance that healing spells must overcome (p. 140).
	ResistsCures table.Aspect = "resists cures"
	// CuredBySpecial yields only to a healing spell cast with a special or better (p. 55).
	CuredBySpecial table.Aspect = "cured by special"
)

// Tags of the chapter's dice, for BestOfTwo, WorstOfTwo and OnInjury.
const (
	InjuryTag = "injury"
	// RecoveryTag is on every recovery roll, with "Constitution" and the condition, and NaturalTag on those that no healer gave.
	RecoveryTag = "recovery"
	NaturalTag  = "natural"
	// PoisonTag and DiseaseTag are on the Constitution rolls that resist them.
	PoisonTag  = "poison"
	DiseaseTag = "disease"
)

// Healed is the event of becoming healthy, or of ending an episode so. An effect that belongs to a wound ends on it.
const Healed = "healed"

// A patient is someone to whom a rule of this chapter is being applied, with the account so far.
type patient struct {
	*sheet.Sheet
	who     *table.Combatant
	fight   *table.Fight
	source  dice.Source
	account table.Account
}

func admit(fight *table.Fight, who *table.Combatant, source dice.Source) *patient {
	return &patient{Sheet: sheet.Of(who), who: who, fight: fight, source: source}
}

// say tells something that begins with the patient's name.
func (p *patient) say(format string, args ...any) {
	p.account.Figured(p.who, p.who.Name+" "+fmt.Sprintf(format, args...), "")
}

func (p *patient) figure(format string, args ...any) {
	p.account.Figured(p.who, "", fmt.Sprintf(format, args...))
}

// concluding applies a rule, and puts the patient's resulting state before its steps.
func (p *patient) concluding(rule func()) {
	start, had := len(p.account), slices.Clone(p.Afflictions)
	rule()
	news := []string{p.state()}
	for _, name := range p.Afflictions {
		if !slices.Contains(had, name) {
			news = append(news, name)
		}
	}
	outcome := table.Step{Who: p.who, Text: p.who.Name + " is " + strings.Join(news, " · "), Outcome: true}
	if start < len(p.account) && p.account[start].Text == "" && p.account[start].Roll == nil {
		outcome.Figures = p.account[start].Figures
		p.account[start] = outcome
		return
	}
	p.account = slices.Insert(p.account, start, outcome)
}

func (p *patient) state() string {
	switch {
	case p.Doomed():
		return "dying, and dead if the GM confirms it"
	case p.Fall != nil && p.Condition == sheet.Healthy:
		return "incapacitated"
	case p.Fall != nil && !p.Lifeless():
		return string(p.Condition) + ", and incapacitated"
	default:
		return string(p.Condition)
	}
}

// modifiers leaves out the effects that ran out earlier in a stretch of time.
func (p *patient) modifiers(tags ...string) table.Modifiers {
	isOver := func(effect table.Effect) bool { return effect.Until.Passed(p.fight.Now) }
	return slices.DeleteFunc(slices.Clone(p.Influences()), isOver).Bearing(tags...)
}

func (p *patient) rollConstitution(against string, modifier int, tags ...string) table.Roll {
	roll := skills.Roll(p.constitution(against, modifier, tags...), p.source)
	p.account.Rolled(p.who, roll)
	return roll
}

func (p *patient) constitution(against string, modifier int, tags ...string) table.Attempt {
	modifiers := table.Modifiers{}.With(table.OnSkill, against, modifier)
	return table.Attempt{Ability: p.Ability(table.Constitution.Name(), tags...), Modifiers: modifiers}
}

// reduce brings the patient down to a condition short of death. It never improves one.
func (p *patient) reduce(to sheet.Condition) {
	if p.Unpoisoned != "" && to.WorseThan(p.Unpoisoned) {
		p.Unpoisoned = to
	}
	p.Effects.RemoveNamed(wardedWound)
	if to.WorseThan(p.Condition) {
		p.Condition = to
	}
	if to.WorseThan(sheet.Healthy) {
		p.Recovery = sheet.Fresh
	}
	p.Down = p.Down || p.Unfit() != ""
}

func (p *patient) improve() {
	sheet.BreakLinks(p.fight, p.who)
	p.Condition = p.Condition.Shifted(-1)
	if p.Recovery == sheet.Mending && p.heldBy() != "" {
		p.Recovery = ""
	}
	if p.Condition == sheet.Healthy {
		p.heal()
	}
}

// heal ends all that lasts as long as a wound.
func (p *patient) heal() {
	p.Condition, p.Recovery, p.Unpoisoned = sheet.Healthy, "", ""
	failures := table.Filter(p.Effects, p.isFailureInLatency)
	p.Effects.Notice(Healed)
	p.Effects = append(p.Effects, failures...)
	p.shed(func(name string) bool {
		disease, listed := Diseases.Get(p.Homebrew, name)
		return listed && !disease.Lasting
	})
}

func (p *patient) afflict(name string) {
	if !slices.Contains(p.Afflictions, name) && len(p.Afflictions) < table.MaxListed {
		p.Afflictions = append(p.Afflictions, name)
	}
}

// shed ends some afflictions, with the effects that bear their names.
func (p *patient) shed(ends func(name string) bool) {
	p.Afflictions = slices.DeleteFunc(p.Afflictions, func(name string) bool {
		if !ends(name) {
			return false
		}
		p.Effects.RemoveNamed(name)
		return true
	})
}

func (p *patient) bear(effect table.Effect) {
	if err := p.Effects.Add(effect); err != nil {
		p.say("escapes %s. %v", effect.Name, err)
	}
}

// begin starts a course, in the place of one that is the same.
func (p *patient) begin(kind sheet.CourseKind, name string, due table.GameTime) {
	p.halt(isCourse(kind, name))
	p.Courses = append(p.Courses, sheet.Course{Kind: kind, Name: name, Due: due})
}

func isCourse(kind sheet.CourseKind, name string) func(sheet.Course) bool {
	return func(course sheet.Course) bool { return course.Kind == kind && course.Name == name }
}

func (p *patient) course(kind sheet.CourseKind, name string) (course sheet.Course, running bool) {
	at := slices.IndexFunc(p.Courses, isCourse(kind, name))
	if at < 0 {
		return course, false
	}
	return p.Courses[at], true
}

// halt takes some courses off the sheet, and returns them.
func (p *patient) halt(stops func(sheet.Course) bool) (stopped []sheet.Course) {
	p.Courses = slices.DeleteFunc(p.Courses, func(course sheet.Course) bool {
		if stops(course) {
			stopped = append(stopped, course)
		}
		return stops(course)
	})
	return stopped
}
