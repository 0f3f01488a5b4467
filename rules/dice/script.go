package dice

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"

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

func (s *Script) Left() []int { return slices.Clone(s.faces) }

// ParseFaces reads faces parted by spaces or commas. "00" is 100, as on percentile dice.
func ParseFaces(text string) ([]int, error) {
	var faces []int
	end := 0
	for word := range strings.FieldsFuncSeq(text, partsFaces) {
		start := end + strings.Index(text[end:], word)
		end = start + len(word)
		face, err := strconv.Atoi(strings.Replace(word, "−", "-", 1))
		if err != nil {
			return nil, errorAt(text, start, "Each face must be a whole number, as in 17 13")
		}
		if word == "00" {
			face = 100
		}
		faces = append(faces, face)
	}
	if len(faces) == 0 {
		return nil, refusal.Newf("Give the faces that the dice show, as in 17 13.")
	}
	return faces, nil
}

func partsFaces(r rune) bool { return r == ',' || unicode.IsSpace(r) }
