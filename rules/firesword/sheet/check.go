package sheet

import (
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table/names"
)

// inTurn runs checks until one fails.
func inTurn(checks ...func() error) error {
	for _, check := range checks {
		if err := check(); err != nil {
			return err
		}
	}
	return nil
}

// tidyNamed tidies the name of something from outside, and then holds its figures to inRange.
func tidyNamed(kind string, name *string, limit int, figures ...int) (err error) {
	*name, err = names.Tidy(kind, *name)
	if err != nil {
		return err
	}
	return inRange(*name, limit, figures...)
}

// inRange refuses figures from outside that are negative or too large.
func inRange(name string, limit int, figures ...int) error {
	for _, figure := range figures {
		if figure < 0 || figure > limit {
			return refusal.Newf("%.60s has the figure %d where it must be from 0 to %d.", name, figure, limit)
		}
	}
	return nil
}

// distinct refuses a list that is too long, or that has a name twice.
func distinct(kinds string, all []string, limit int) error {
	if len(all) > limit {
		return refusal.Newf("A sheet lists at most %d %s.", limit, kinds)
	}
	for at, name := range all {
		if _, twice := names.Exact(name, all[:at]); twice {
			return refusal.Newf("Two %s cannot both be called %s.", kinds, name)
		}
	}
	return nil
}
