package health

import (
	"slices"
	"strings"

	"lawspeaker/rules/firesword/sheet"
	"lawspeaker/rules/table"
	"lawspeaker/rules/table/names"
)

// Panacea cures any disease (p. 74).
const Panacea = "Panacea"

// Ailments lists all that someone can be cured of: disabilities, diseases and poisons.
func Ailments(who *table.Combatant) []string {
	s := sheet.Of(who)
	all := slices.Clone(s.Afflictions)
	for _, course := range s.Courses {
		if course.Kind != sheet.Treated {
			all = append(all, course.Name)
		}
	}
	for _, effect := range s.Effects {
		_, isPoison := Poisons.Get(s.Homebrew, effect.Name)
		disease, _ := Diseases.Get(s.Homebrew, effect.Name)
		if (isPoison && slices.Contains(effect.EndsOn, Healed)) || len(disease.EndsOn) > 0 {
			all = append(all, effect.Name)
		}
	}
	return names.Distinct(all)
}

// CurableBy lists the ailments that a spell cures, and that are not already mending. A grade after its name is ignored.
func CurableBy(who *table.Combatant, spell string) []string {
	p := admit(nil, who, nil)
	spell = ungraded(spell)
	return slices.DeleteFunc(Ailments(who), func(name string) bool {
		if disease, listed := Diseases.Get(p.Homebrew, name); listed {
			return !disease.YieldsTo(spell)
		}
		disability, _ := sheet.Disabilities.Get(p.Homebrew, name)
		_, knitting := p.course(sheet.Knitting, name)
		return knitting || disability.Cure != spell
	})
}

func ungraded(spell string) string { return strings.TrimSuffix(strings.TrimSuffix(spell, " II"), " I") }

// AnyCure is a Cure whose disease has not been named yet (p. 60).
const AnyCure = "Cure Specific Disease"

// YieldsTo reports whether a spell of any grade is for the disease.
func (d Disease) YieldsTo(spell string) bool {
	return slices.Contains([]string{d.Cure, Panacea, AnyCure}, ungraded(spell))
}

// CureFor is what a casting of AnyCure becomes on meeting the disease, with its grade. Any other spell stays as it is.
func (d Disease) CureFor(spell string) string {
	if ungraded(spell) != AnyCure || d.Cure == "" {
		return spell
	}
	return d.Cure + strings.TrimPrefix(spell, AnyCure)
}

// CureDifficulty is what the patient's condition adds to a spell that cures a disease (p. 60).
func CureDifficulty(who *table.Combatant) int {
	return -5 * slices.Index(sheet.Conditions(), sheet.Of(who).Condition)
}

// Cure ends one of the Ailments as a spell does. A limb takes its days to mend, and the sick regain a level a day.
func Cure(fight *table.Fight, who *table.Combatant, ailment string) table.Account {
	p := admit(fight, who, nil)
	disability, _ := sheet.Disabilities.Get(p.Homebrew, ailment)
	if disability.Days <= 0 {
		return CureAtOnce(fight, who, ailment)
	}
	due := fight.Now + table.GameTime(disability.Days)*table.Day
	p.begin(sheet.Knitting, ailment, due)
	p.say("is mending: %s until %s", ailment, due)
	return p.account
}

// CureAtOnce is Cure without the wait for a limb.
func CureAtOnce(fight *table.Fight, who *table.Combatant, ailment string) table.Account {
	p := admit(fight, who, nil)
	p.cureNow(ailment)
	return p.account
}

// heldBy names an uncured disease that accounts for the patient's condition by itself. The cure of another goes no further (p. 60).
func (p *patient) heldBy() string {
	for _, name := range p.Afflictions {
		disease, _ := Diseases.Get(p.Homebrew, name)
		if disease.Condition != "" && !p.Condition.WorseThan(disease.Condition) {
			return name
		}
	}
	return ""
}

// Beyond is the record of a disease that a caster has failed against, and can never cure (p. 60).
func Beyond(disease, caster string) table.Effect {
	return table.Effect{Name: disease + beyondMark + caster, EndsOn: []string{Healed}}
}

const beyondMark = " beyond "

// isFailureInLatency is true of such a record while its disease has yet to break out.
func (p *patient) isFailureInLatency(effect table.Effect) bool {
	disease, _, isRecord := strings.Cut(effect.Name, beyondMark)
	_, latent := p.course(sheet.Incubating, disease)
	return isRecord && latent && slices.Contains(effect.EndsOn, Healed)
}

func (p *patient) cureNow(ailment string) {
	disease, isDisease := Diseases.Get(p.Homebrew, ailment)
	wasSick := isDisease && !disease.Lasting && slices.Contains(p.Afflictions, ailment)
	p.shed(func(name string) bool { return name == ailment })
	for _, course := range p.halt(func(course sheet.Course) bool { return course.Name == ailment }) {
		if course.Kind == sheet.Drugged {
			p.Down = p.Fall != nil || p.Unfit() != ""
		}
	}
	p.Effects.RemoveNamed(ailment)
	if !wasSick || !p.wounded() {
		p.say("is cured: %s", ailment)
		return
	}
	if other := p.heldBy(); other != "" {
		p.say("is cured of %s, and still has %s", ailment, other)
		return
	}
	p.Recovery, p.MendsAt = sheet.Mending, p.fight.Now%table.Day
	p.say("is cured of %s, and will be a level better each day", ailment)
}

// Rouse ends the sleep of a drug (p. 12).
func Rouse(fight *table.Fight, who *table.Combatant) table.Account {
	p := admit(fight, who, nil)
	for _, course := range slices.Clone(p.Courses) {
		if course.Kind == sheet.Drugged {
			p.cureNow(course.Name)
		}
	}
	return p.account
}
