package sheet

import (
	"fmt"

	"lawspeaker/rules/table"
)

// A Course is something under way in the body, named for its poison, disease, disability or spell.
type Course struct {
	Kind CourseKind `json:"kind" toml:"kind"`
	Name string     `json:"name" toml:"name"`
	// Due is when it has run. A slow poison waits for the end of the episode instead.
	Due table.GameTime `json:"due,omitempty" toml:"due,omitempty"`
}

// A CourseKind says what happens when a course has run.
type CourseKind string

// The kinds.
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
