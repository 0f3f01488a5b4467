package discordtest

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode/utf16"
)

type problem struct{ path, code, message string }

// A field is a place in a request body. Fields of one body share a list of problems.
type field struct {
	path     string
	problems *[]problem
}

func rootField() field { return field{problems: new([]problem)} }

func (f field) at(key string) field {
	if f.path != "" {
		key = f.path + "." + key
	}
	return field{key, f.problems}
}

func (f field) index(i int) field { return f.at(strconv.Itoa(i)) }

func (f field) reject(code, format string, args ...any) {
	*f.problems = append(*f.problems, problem{f.path, code, fmt.Sprintf(format, args...)})
}

func (f field) require(ok bool, otherwise string) {
	if !ok {
		f.reject("BASE_TYPE_INVALID", "%s", otherwise)
	}
}

func (f field) length(text string, least, most int) {
	if n := characters(text); n < least || n > most {
		f.reject("BASE_TYPE_BAD_LENGTH", "has %d characters, not %d to %d", n, least, most)
	}
}

func (f field) count(n, least, most int) {
	if n < least || n > most {
		f.reject("BASE_TYPE_BAD_LENGTH", "has %d entries, not %d to %d", n, least, most)
	}
}

// between accepts a number that was left out.
func (f field) between(n *int, least, most int) {
	if n != nil && (*n < least || *n > most) {
		f.reject("NUMBER_TYPE_OUT_OF_RANGE", "is %d, not %d to %d", *n, least, most)
	}
}

func (f field) distinct(seen map[string]bool, value string) {
	if seen[value] {
		f.reject("BASE_TYPE_DUPLICATE", "repeats %q", value)
	}
	seen[value] = true
}

// refusal is nil for a sound body. The test hears of every problem, the bot of the first.
func (f field) refusal() *refusal {
	if len(*f.problems) == 0 {
		return nil
	}
	var lines []string
	for _, p := range *f.problems {
		lines = append(lines, p.path+": "+p.message)
	}
	refused := invalidBody.because("%s", strings.Join(lines, "\n"))
	refused.Errors = (*f.problems)[0].tree()
	return refused
}

func (p problem) tree() []byte {
	tree := fmt.Appendf(nil, `{"_errors":[{"code":%s,"message":%s}]}`, encode(p.code), encode(p.message))
	if p.path == "" {
		return tree
	}
	for _, key := range slices.Backward(strings.Split(p.path, ".")) {
		tree = fmt.Appendf(nil, `{%s:%s}`, encode(key), tree)
	}
	return tree
}

// characters counts UTF-16 code units, the stricter reading of Discord's limits.
func characters(text string) int {
	n := 0
	for _, r := range text {
		n += utf16.RuneLen(r)
	}
	return n
}

func valueOr[V any](given *V, fallback V) V {
	if given == nil {
		return fallback
	}
	return *given
}
