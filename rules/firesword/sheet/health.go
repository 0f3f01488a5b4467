package sheet

import (
	_ "embed"
	"fmt"
	"slices"
	"strings"

	"lawspeaker/rules/firesword/aspects"
	"lawspeaker/rules/firesword/skills"
	"lawspeaker/rules/prose"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table"
)

// Health is a sheet's wounds and ills.
type Health struct {
	Condition Condition `json:"condition" toml:"condition"`
	// Afflictions are diseases and disabilities.
	Afflictions []string `json:"afflictions,omitempty" toml:"afflictions,omitempty"`
	// Fall is the blow that put them down, until its injury is rolled.
	Fall     *Fall    `json:"fall,omitempty" toml:"fall,omitempty"`
	Recovery Recovery `json:"recovery,omitempty" toml:"recovery,omitempty"`
	// MendsAt is how long after each sunrise one who is Mending gains a level.
	MendsAt table.GameTime `json:"mends_at,omitempty" toml:"mends_at,omitempty"`
	Courses []Course       `json:"courses,omitempty" toml:"courses,omitempty"`
	// Unpoisoned is the condition that they would be in but for poison, and to which an antidote restores them.
	Unpoisoned Condition `json:"unpoisoned,omitempty" toml:"unpoisoned,omitempty"`
	// Death with the condition still Dying waits for the GM to confirm it.
	Death *Death `json:"death,omitempty" toml:"death,omitempty"`
}

// A Fall is an injury still to be rolled.
type Fall struct {
	// Lethality is what the blow adds to the roll, and Venom how much of that an antidote takes away.
	Lethality int `json:"lethality,omitempty" toml:"lethality,omitempty"`
	Venom     int `json:"venom,omitempty" toml:"venom,omitempty"`
	// Bloodless brings no disability and no flesh rot.
	Bloodless bool `json:"bloodless,omitempty" toml:"bloodless,omitempty"`
}

// Recovery is how a wounded character's next change comes. The zero value is by a roll at sunrise.
type Recovery string

// The other ways.
const (
	// Fresh wounds are owed a roll at the end of their episode.
	Fresh Recovery = "fresh"
	// Assigned is a condition written by hand. It has a roll when an episode is ended by hand or at sunrise, whichever is first.
	Assigned Recovery = "assigned"
	// Mending gains a level each day, without a roll.
	Mending Recovery = "mending"
)

// A Death is when a character died.
type Death struct {
	At table.GameTime `json:"at" toml:"at"`
	// Episodes counts those that have ended since, its own among them.
	Episodes int `json:"episodes,omitempty" toml:"episodes,omitempty"`
}

// Doomed reports whether the character's death waits for the GM.
func (h *Health) Doomed() bool { return h.Death != nil && h.Condition == Dying }

// Lifeless reports whether the character is dead, or will be if the GM confirms it.
func (h *Health) Lifeless() bool { return h.Condition == Dead || h.Doomed() }

// Assign writes a condition by hand, in place of whatever the dice had in store.
func (h *Health) Assign(condition Condition) {
	h.Condition, h.Recovery, h.Fall, h.Unpoisoned = condition, Assigned, nil, ""
	if condition == Healthy || condition == Dead {
		h.Recovery = ""
	}
	if condition != Dead {
		h.Death = nil
	}
}

// Drop incapacitates the character, with an injury to come.
func (s *Sheet) Drop(lethality int) { s.Down, s.Fall = true, &Fall{Lethality: lethality} }

// Unfit is the condition that keeps the character from fighting, if any.
func (h *Health) Unfit() string {
	if h.Condition.WorseThan(WalkingWounded) {
		return string(h.Condition)
	}
	if slices.ContainsFunc(h.Courses, func(course Course) bool { return course.Kind == Drugged }) {
		return "asleep"
	}
	return ""
}

func (h *Health) bars(ability table.Ability) string {
	if unfit := h.Unfit(); h.Condition == Dead || (unfit != "" && !ability.Characteristic) {
		return "is " + unfit
	}
	return ""
}

func (s *Sheet) healthFields() []table.Field {
	chosen := s.Condition
	condition := table.ChoiceField("Condition", &chosen, table.SetByGM, bestFirst...)
	choose := condition.Set
	condition.Set = func(value string) error {
		err := choose(value)
		switch {
		case err != nil:
		case strings.EqualFold(value, condition.Value):
			s.Condition = chosen
		default:
			s.Assign(chosen)
		}
		return err
	}
	return []table.Field{condition, table.ListField("Afflictions", &s.Afflictions, table.SetByGM, spelledAs(Disabilities, s))}
}

func (s *Sheet) checkHealth() error {
	switch {
	case !slices.Contains([]Recovery{"", Fresh, Assigned, Mending}, s.Recovery):
		return refusal.Newf("recovery must be fresh, assigned or mending, or left out.")
	case s.MendsAt < 0 || s.MendsAt >= table.Day:
		return refusal.Newf("mends_at must be less than a day, and not negative.")
	case s.Fall != nil && max(s.Fall.Lethality, -s.Fall.Lethality, s.Fall.Venom, -s.Fall.Venom) > table.MaxLevel:
		return refusal.Newf("The lethality of a fall must be within %d of 0.", table.MaxLevel)
	case s.Unpoisoned != "" && !slices.Contains(bestFirst, s.Unpoisoned):
		return refusal.Newf("unpoisoned must be a condition, or left out.")
	case s.Death != nil && (!s.Lifeless() || s.Death.At < 0):
		return refusal.Newf("Only the dying and the dead have a death, and its time is not negative.")
	case slices.ContainsFunc(s.Courses, func(course Course) bool { return !slices.Contains(courseKinds, course.Kind) || course.Due < 0 }):
		return refusal.Newf("A course's kind must be one of %v, and its due time not negative.", courseKinds)
	}
	return nil
}

func (s *Sheet) healthSections() []table.Section {
	lines := prose.Given(prose.If(s.Doomed(), "Dead, if the GM confirms it"), prose.If(s.Fall != nil, "Down, with an injury to roll"))
	return []table.Section{{Title: "Health", Lines: append(lines, prose.Strings(s.Courses)...)}}
}

// Still begins the name of the effect that keeps someone in their old condition until a healing spell tells (p. 67).
const Still = "still "

// Hampering is what being walking wounded does.
var Hampering = table.Modifiers{
	{Aspect: aspects.OnOddDie,
		Except: []string{"characteristic", string(skills.Lore), string(skills.Language), string(skills.Communication)}},
}

func (s *Sheet) healthInfluences() (effects table.Effects) {
	if s.Condition == WalkingWounded {
		effects = append(effects, table.Effect{Name: string(WalkingWounded), Modifiers: Hampering})
	}
	for _, name := range s.Afflictions {
		if disability, listed := Disabilities.Get(s.Homebrew, name); listed {
			effects = append(effects, table.Effect{Name: disability.Name, Modifiers: disability.Modifiers})
		}
	}
	return effects
}

// A Condition is a character's medical state (p. 31).
type Condition string

const (
	Healthy        Condition = "healthy"
	WalkingWounded Condition = "walking wounded"
	BadlyWounded   Condition = "badly wounded"
	Dying          Condition = "dying"
	Dead           Condition = "dead"
)

var bestFirst = []Condition{Healthy, WalkingWounded, BadlyWounded, Dying, Dead}

func (c Condition) WorseThan(other Condition) bool {
	return slices.Index(bestFirst, c) > slices.Index(bestFirst, other)
}

// Shifted is the condition so many levels worse, or better if that is negative.
func (c Condition) Shifted(levels int) Condition {
	at := max(0, slices.Index(bestFirst, c)) + levels
	return bestFirst[min(max(at, 0), len(bestFirst)-1)]
}

// Conditions lists them, best first.
func Conditions() []Condition { return slices.Clone(bestFirst) }

// Words implements table.Worded.
func (Condition) Words() []string { return table.WordsOf(bestFirst...) }

// A Course is something under way in the body, named for its poison, disease, disability or spell.
type Course struct {
	Kind CourseKind `json:"kind" toml:"kind"`
	Name string     `json:"name" toml:"name"`
	// Due is when it has run. A slow poison waits for the end of the episode instead.
	Due table.GameTime `json:"due,omitempty" toml:"due,omitempty"`
	Strength
}

// Strength is how a dose of poison differs from the usual one: what it adds to the rolls of Constitution and for injury (p. 147).
type Strength struct {
	Save   int `json:"save,omitempty" toml:"save,omitempty"`
	Injury int `json:"injury,omitempty" toml:"injury,omitempty"`
}

// A CourseKind says what happens when a course has run.
type CourseKind string

const (
	SlowPoison CourseKind = "poison"
	Incubating CourseKind = "incubating"
	Knitting   CourseKind = "knitting"
	Drugged    CourseKind = "drugged"
	// Treated keeps the same healing spell from working again.
	Treated CourseKind = "treated"
)

var courseKinds = []CourseKind{SlowPoison, Incubating, Knitting, Drugged, Treated}

func (c Course) String() string {
	switch c.Kind {
	case SlowPoison:
		return c.Name + " works when the episode ends"
	case Incubating:
		return fmt.Sprintf("%s breaks out on %s", c.Name, c.Due)
	case Drugged:
		return fmt.Sprintf("asleep (%s)", c.Name)
	case Treated:
		return fmt.Sprintf("no more %s until %s", c.Name, c.Due)
	default:
		return fmt.Sprintf("%s until %s", c.Name, c.Due)
	}
}

// A Disability lasts until a spell cures it (p. 32).
type Disability struct {
	table.Entry
	// Cure is the spell, and Days how long it takes to work.
	Cure      string          `toml:"cure"`
	Days      int             `toml:"days,omitempty"`
	Modifiers table.Modifiers `toml:"modifiers,omitempty"`
}

//go:embed disabilities.toml
var disabilitiesTOML string

// Disabilities act on whoever has them among their afflictions.
var Disabilities = table.NewShelf[Disability]("disabilities", disabilitiesTOML)

func (d Disability) Vet(v *table.Vetting) { v.OnList("cure", "spells", d.Cure) }
