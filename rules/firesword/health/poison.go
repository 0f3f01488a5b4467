package health

import (
	"cmp"
	_ "embed"
	"fmt"
	"slices"

	"lawspeaker/rules/dice"
	"lawspeaker/rules/firesword/aspects"
	"lawspeaker/rules/firesword/sheet"
	"lawspeaker/rules/firesword/skills"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table"
)

type Toxin struct {
	table.Entry
	// Modifiers are among the terms of a blow that carries it.
	Modifiers table.Modifiers `toml:"modifiers,omitempty"`
	// Lingers is borne until the victim is healthy.
	Lingers table.Modifiers `toml:"lingers,omitempty"`
	// Slow waits for the end of the episode.
	Slow bool `toml:"slow,omitempty"`
	// Breathed needs no wound: a hit is enough.
	Breathed bool `toml:"breathed,omitempty"`
	// Sleep lasts until a Constitution roll is made at dawn.
	Sleep bool `toml:"sleep,omitempty"`

	// Works has an outcome for each try that the poison gets. The first try that succeeds counts.
	Works    []Outcome `toml:"works,omitempty"`
	Resisted Outcome   `toml:"resisted,omitempty"`
	// A try succeeds if the dice of Potency exceed Constitution, or if a roll of Attack beats a roll of Constitution.
	// With neither, it succeeds if the victim fails a Constitution roll, to which Save is added.
	Potency string `toml:"potency,omitempty"`
	Attack  int    `toml:"attack,omitempty"`
	Save    int    `toml:"save,omitempty"`
	// SpecialShrugs spares one who resists with a special or better from even the Resisted outcome.
	SpecialShrugs bool `toml:"special_shrugs,omitempty"`
}

func (t Toxin) Vet(v *table.Vetting) { v.Dice("potency", t.Potency) }

// An Outcome is what a poison does to its victim.
type Outcome struct {
	Condition sheet.Condition `toml:"condition,omitempty"`
	// Passes lifts the condition without a roll, from the next sunrise.
	Passes        bool `toml:"passes,omitempty"`
	Incapacitates bool `toml:"incapacitates,omitempty"`
	Lethality     int  `toml:"lethality,omitempty"`
}

//go:embed poisons.toml
var poisonsTOML string

// Poisons are those of the Herbalism table, chapter X and p. 147.
var Poisons = table.NewShelf[Toxin]("poisons", poisonsTOML)

// Poison gives someone a dose of one of the Poisons. Its Modifiers are the blow's business.
func Poison(fight *table.Fight, who *table.Combatant, name string, source dice.Source) table.Account {
	return admit(fight, who, source).take(name, sheet.Strength{})
}

func (p *patient) take(name string, strength sheet.Strength) table.Account {
	switch toxin, listed := Poisons.Get(p.Homebrew, name); {
	case !listed || p.Lifeless():
	case p.HasNoLivingFlesh():
		p.say("is proof against %s", toxin.Name)
	case toxin.Slow:
		p.begin(sheet.SlowPoison, toxin.Name, 0)
		p.Courses[len(p.Courses)-1].Strength = strength
		p.say("has taken %s, which works at the end of the episode", toxin.Name)
	default:
		p.envenom(toxin.at(strength))
	}
	return p.account
}

// at is the poison in a dose of some strength.
func (t Toxin) at(strength sheet.Strength) Toxin {
	t.Save += strength.Save
	t.Works = slices.Clone(t.Works)
	for at := range t.Works {
		t.Works[at].Lethality += strength.Injury
	}
	return t
}

// Dose is Poison without a blow. A venom that only worsens a wound needs one whose injury is still to be rolled.
func Dose(fight *table.Fight, who *table.Combatant, toxin Toxin, strength sheet.Strength, source dice.Source) (table.Account, error) {
	fall, lethality := sheet.Of(who).Fall, toxin.Modifiers.Sum(aspects.Lethality)
	if len(toxin.Works) == 0 {
		lethality += strength.Injury
	}
	if fall == nil && len(toxin.Works) == 0 && !toxin.Sleep && len(toxin.Modifiers) > 0 {
		return nil, refusal.Newf("%s only worsens a wound, and %s is not down with one. "+
			"To roll such a wound: /heal injury character:%[2]s modifier:%d", toxin.Name, who.Name, lethality)
	}
	account := admit(fight, who, source).take(toxin.Name, strength)
	if fall != nil && lethality != 0 {
		fall.Lethality += lethality
		fall.Venom += lethality
		account.Figured(who, who.Name+" has "+toxin.Name+" in the wound", fmt.Sprintf("%+d to the injury roll", lethality))
	}
	if len(account) == 0 {
		account.Figured(who, who.Name+" has taken "+toxin.Name, "")
	}
	return account, nil
}

// SlowPoisons lets those work that waited for the end of the episode, and rolls the injuries that they cause.
func SlowPoisons(fight *table.Fight, who *table.Combatant, source dice.Source) table.Account {
	p := admit(fight, who, source)
	for _, course := range p.halt(func(course sheet.Course) bool { return course.Kind == sheet.SlowPoison }) {
		if toxin, listed := Poisons.Get(p.Homebrew, course.Name); listed && !p.Lifeless() {
			p.envenom(toxin.at(course.Strength))
			p.settleFall()
		}
	}
	return p.account
}

func (p *patient) envenom(toxin Toxin) {
	if toxin.Sleep {
		p.sleep(toxin.Name)
	}
	if len(toxin.Works) > 0 {
		start := len(p.account)
		outcome := p.struggle(toxin)
		if outcome == (Outcome{}) {
			p.account = slices.Insert(p.account, start, table.Step{Who: p.who, Text: p.who.Name + " withstands " + toxin.Name})
			return
		}
		before := cmp.Or(p.Unpoisoned, p.Condition)
		p.succumb(outcome)
		p.Unpoisoned = before
		news := p.who.Name + " is " + p.state() + " · " + toxin.Name
		p.account = slices.Insert(p.account, start, table.Step{Who: p.who, Text: news, Outcome: true})
	}
	if len(toxin.Lingers) > 0 {
		p.bear(table.Effect{
			Name: toxin.Name, Modifiers: toxin.Lingers, EndsOn: []string{Healed}, Note: "hinders healing until they are healthy",
		})
	}
}

func (p *patient) struggle(toxin Toxin) Outcome {
	var resistance table.Level
	for _, outcome := range toxin.Works {
		resistance = p.resist(toxin)
		if resistance < table.Success && outcome.Condition == sheet.Dead && p.cheatsDeath() {
			resistance = p.resist(toxin)
		}
		if resistance < table.Success {
			return outcome
		}
	}
	if toxin.SpecialShrugs && resistance >= table.Special {
		return Outcome{}
	}
	return toxin.Resisted
}

// resist meets one try of a poison.
func (p *patient) resist(toxin Toxin) table.Level {
	var works bool
	switch {
	case toxin.Potency != "":
		// Dice that cannot be read have no potency.
		potency, _ := table.Sum(toxin.Potency, p.source)
		constitution := p.Characteristics[table.Constitution] + toxin.Save
		p.figure("%s makes %d against Constitution %d", toxin.Potency, potency, constitution)
		works = potency > constitution
	case toxin.Attack > 0:
		venom := table.Attempt{Ability: table.Ability{Name: toxin.Name, Level: toxin.Attack}}
		attack, defence := venom.Against(p.constitution(toxin.Name, toxin.Save, PoisonTag), skills.Roll, p.source)
		p.account = append(p.account, table.Step{Who: p.who, Text: "Against " + p.who.Name, Roll: &attack})
		p.account.Rolled(p.who, defence)
		works = attack.Beats(defence)
	default:
		return p.rollConstitution(toxin.Name, toxin.Save, PoisonTag).Level
	}
	if works {
		return table.Failure
	}
	return table.Success
}

func (p *patient) succumb(outcome Outcome) {
	switch {
	case !outcome.Passes:
		p.suffer(outcome.Condition)
	case p.Condition == sheet.Healthy:
		p.reduce(outcome.Condition)
		p.Recovery, p.MendsAt = sheet.Mending, 0
	}
	if outcome.Incapacitates && !p.Lifeless() {
		if p.Fall == nil && p.SpendLife() {
			p.say("is struck down, and rises again")
			return
		}
		if p.Fall == nil {
			p.Drop(0)
			p.Fall.Bloodless = true
		}
		p.Fall.Lethality += outcome.Lethality
		p.Fall.Venom += outcome.Lethality
	}
}

// Sleepless is borne by one whom nothing puts to sleep (p. 12).
const Sleepless table.Aspect = "sleepless"

func (p *patient) sleep(drug string) {
	if stimulant, found := p.Modifiers().Find(Sleepless); found {
		p.say("cannot sleep · %s", stimulant.Name)
		return
	}
	p.Down = true
	p.begin(sheet.Drugged, drug, p.fight.Now.NextSunrise())
	p.say("falls into a deep sleep · %s", drug)
}

// stir makes a sleeper's roll at dawn (p. 12). Only the one that wakes them is told.
// Someone with too little Constitution for any face to succeed wakes regardless.
func (p *patient) stir(drug string) {
	told := len(p.account)
	if roll := p.rollConstitution(drug, 0, PoisonTag); roll.Succeeded() || roll.Effective <= 1 {
		p.account[told].Text = p.who.Name + " wakes on " + p.fight.Now.String()
		return
	}
	p.account = p.account[:told]
	p.begin(sheet.Drugged, drug, p.fight.Now.NextSunrise())
}
