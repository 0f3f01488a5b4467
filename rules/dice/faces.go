package dice

import (
	"strconv"
	"strings"
	"unicode"

	"lawspeaker/rules/refusal"
)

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
