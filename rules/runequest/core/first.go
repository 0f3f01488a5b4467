package core

import "slices"

// First returns the first entry of a list that is wanted, or nil. It points into the list.
func First[T any](list []T, wanted func(T) bool) *T {
	if at := slices.IndexFunc(list, wanted); at >= 0 {
		return &list[at]
	}
	return nil
}
