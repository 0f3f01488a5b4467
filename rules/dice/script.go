package dice

import (
	"fmt"
	"slices"

	"lawspeaker/rules/refusal"
)

// Script is a Source that shows given faces, such as those of dice thrown on a real table.
type Script struct {
	faces []int
	then  Source
	err   error
}

// NewScript shows faces in order, then draws from then. If then is nil, running out is an error.
func NewScript(faces []int, then Source) *Script { return &Script{faces: faces, then: then} }

// Roll returns the next face. Once Err is set, faces are legal but mean nothing.
func (s *Script) Roll(sides int) int {
	switch {
	case s.err != nil:
	case len(s.faces) > 0:
		face := s.faces[0]
		if facesOf(sides).contains(int64(face)) {
			s.faces = s.faces[1:]
			return face
		}
		s.fail(fmt.Sprintf("A %s cannot show %d.", dieName(sides), face))
	case s.then == nil:
		s.fail(fmt.Sprintf("That needs another %s.", dieName(sides)))
	}
	return s.then.Roll(sides)
}

// fail switches to varied faces, since any fixed face would keep some reroll or tie going for ever.
func (s *Script) fail(message string) {
	s.err = refusal.Newf("%s", message)
	s.then = Seeded(0)
}

// Err returns the first impossible face or shortage, or nil.
func (s *Script) Err() error { return s.err }

// Left returns the faces that were not drawn.
func (s *Script) Left() []int { return slices.Clone(s.faces) }
