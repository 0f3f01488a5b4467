package dice

// maxInStages is how many sequences all the stages of one rule may have: about a third of a second.
const maxInStages = 300_000

// A Way is one result of a draw, with its chance.
type Way[T any] struct {
	Result T
	Chance float64
}

// A stage is the ways of a draw of any type.
type stage interface{ count() int }

type ways[T any] []Way[T]

func (w ways[T]) count() int { return len(w) }

// Ways lists all that a draw can come to. Results with the same key count as one, and the first stands for them all.
func Ways[T any, K comparable](most int, draw func(*Every) T, key func(T) K) ([]Way[T], error) {
	return waysOf(newEvery(), most, draw, key)
}

func waysOf[T any, K comparable](e *Every, most int, draw func(*Every) T, key func(T) K) (all []Way[T], err error) {
	places := map[K]int{}
	err = enumerate(e, most, draw, func(result T, chance float64) {
		at, seen := places[key(result)]
		if !seen {
			at, places[key(result)], all = len(all), len(all), append(all, Way[T]{Result: result})
		}
		all[at].Chance += chance
	})
	return all, err
}

// Enumerates reports whether a source is trying every way.
func Enumerates(source Source) bool {
	_, is := source.(enumerator)
	return is
}

// An enumerator is an Every, or a source that embeds one.
type enumerator interface{ every() *Every }

// A Stage is some dice of a rule, of which all that follows needs only the Key. Draw must change nothing.
type Stage[T any, K comparable] struct {
	// Name lets a stage that is made anew for each sequence be worked out only once. It may be nil.
	Name func() string
	Draw func(Source) T
	Key  func(T) K
	// Until, unless nil, has it drawn again until it gives such a result.
	Until func(T) bool

	ways stage
}

// From draws the stage. An Every then tries one result of each key, instead of each sequence of faces.
func (s *Stage[T, K]) From(source Source) T {
	if all, is := source.(enumerator); is {
		if result, chosen := s.choose(all.every()); chosen {
			return result
		}
		source = all.every().random()
	}
	for {
		if result := s.Draw(source); s.Until == nil || s.Until(result) {
			return result
		}
	}
}

func (s *Stage[T, K]) choose(e *Every) (result T, chosen bool) {
	if e.at == len(e.path) && e.err == nil && e.chance >= remote {
		if known := s.known(e); e.err == nil {
			e.branch(fork{ways: known.count(), stage: known})
		}
	}
	if e.at == len(e.path) {
		return result, false
	}
	taken := e.path[e.at]
	way := taken.stage.(ways[T])[taken.way]
	e.at, e.chance = e.at+1, e.chance*way.Chance
	return way.Result, true
}

func (s *Stage[T, K]) known(e *Every) stage {
	if e.stages == nil {
		e.stages = map[string]stage{}
	}
	if s.Name == nil {
		if s.ways == nil {
			s.ways = s.workOut(e)
		}
		return s.ways
	}
	name := s.Name()
	if e.stages[name] == nil {
		e.stages[name] = s.workOut(e)
	}
	return e.stages[name]
}

func (s *Stage[T, K]) workOut(e *Every) (kept ways[T]) {
	var all []Way[T]
	all, e.err = waysOf(&Every{left: e.left, stages: e.stages}, *e.left, func(inner *Every) T {
		*e.left--
		if *e.left < 0 {
			inner.err = ErrTooManyWays
		}
		return s.Draw(inner)
	}, s.Key)
	if s.Until == nil {
		return all
	}
	mass := 0.0
	for _, way := range all {
		if s.Until(way.Result) {
			kept, mass = append(kept, way), mass+way.Chance
		}
	}
	for at := range kept {
		kept[at].Chance /= mass
	}
	return kept
}

// RollFor draws a die of which a rule asks only some questions, whose answers are the key.
func RollFor[K comparable](source Source, sides int, key func(face int) K) int {
	if !Enumerates(source) {
		return source.Roll(sides)
	}
	stage := Stage[int, K]{Draw: func(source Source) int { return source.Roll(sides) }, Key: key}
	return stage.From(source)
}
