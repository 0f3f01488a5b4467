package health

import (
	_ "embed"

	"lawspeaker/rules/dice"
	"lawspeaker/rules/firesword/sheet"
	"lawspeaker/rules/table"
)

// A Disease reduces its victim to a condition, from which they recover as from a wound (p. 147).
type Disease struct {
	table.Entry
	Condition sheet.Condition `toml:"condition,omitempty"`
	// Resisted, if set, is the condition of one who makes a Constitution roll.
	Resisted sheet.Condition `toml:"resisted,omitempty"`
	// Cure is its spell.
	Cure string `toml:"cure,omitempty"`
	// Lasting stays until it is cured. Any other ends when its victim is healthy.
	Lasting   bool            `toml:"lasting,omitempty"`
	Modifiers table.Modifiers `toml:"modifiers,omitempty"`
	// One that EndsOn an event is only an effect, with its Modifiers.
	EndsOn []string `toml:"ends_on,omitempty"`
}

//go:embed diseases.toml
var diseasesTOML string

// Diseases are those of p. 147.
var Diseases = table.NewShelf[Disease]("diseases", diseasesTOML)

// Infect makes one of the Diseases break out now.
func Infect(fight *table.Fight, who *table.Combatant, name string, source dice.Source) table.Account {
	p := admit(fight, who, source)
	switch disease, listed := Diseases.Get(p.Homebrew, name); {
	case !listed || p.Lifeless():
	case p.HasNoLivingFlesh():
		p.say("is proof against %s", disease.Name)
	default:
		p.concluding(func() { p.sicken(disease) })
		p.account.Refer(disease.Entry)
	}
	return p.account
}

// BreakOut is Infect while game time passes.
func BreakOut(fight *table.Fight, who *table.Combatant, name string, source dice.Source) table.Account {
	defer admit(fight, who, source).betweenEpisodes()()
	return Infect(fight, who, name, source)
}

// Expose makes one of the Diseases break out after a while, unless it is cured first.
func Expose(fight *table.Fight, who *table.Combatant, name string, latency table.GameTime) table.Account {
	p := admit(fight, who, nil)
	disease, listed := Diseases.Get(p.Homebrew, name)
	if !listed || p.Lifeless() || p.HasNoLivingFlesh() {
		return nil
	}
	course, incubating := p.course(sheet.Incubating, disease.Name)
	if due := fight.Now + latency; !incubating || due < course.Due {
		course.Due = due
	}
	p.begin(sheet.Incubating, disease.Name, course.Due)
	p.say("has caught %s, which breaks out on %s", disease.Name, course.Due)
	return p.account
}

func (p *patient) sicken(disease Disease) {
	condition := disease.Condition
	if disease.Resisted != "" && p.rollConstitution(disease.Name, 0, DiseaseTag).Succeeded() {
		condition = disease.Resisted
	}
	p.suffer(condition)
	if !p.wounded() && !disease.Lasting {
		return
	}
	if len(disease.EndsOn) == 0 {
		p.afflict(disease.Name)
	} else {
		p.say("has %s", disease.Name)
	}
	if len(disease.Modifiers) > 0 {
		p.bear(table.Effect{Name: disease.Name, Modifiers: disease.Modifiers, EndsOn: disease.EndsOn})
	}
}

// suffer is reduce for a condition that may be death.
func (p *patient) suffer(condition sheet.Condition) {
	if condition == sheet.Dead {
		p.die()
	} else {
		p.reduce(condition)
	}
}

func (d Disease) Vet(v *table.Vetting) { v.OnList("cure", "spells", d.Cure) }
