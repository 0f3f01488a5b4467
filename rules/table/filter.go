package table

import "slices"

// Filter returns those of a list that are wanted, and leaves the list as it is.
func Filter[T any](all []T, wanted func(T) bool) []T {
	return slices.DeleteFunc(slices.Clone(all), func(each T) bool { return !wanted(each) })
}

// First returns the first entry of a list that is wanted, or nil. It points into the list.
func First[T any](list []T, wanted func(T) bool) *T {
	if at := slices.IndexFunc(list, wanted); at >= 0 {
		return &list[at]
	}
	return nil
}

// Map returns what each entry of a list turns into.
func Map[T, U any](list []T, turn func(T) U) []U {
	turned := make([]U, len(list))
	for at, each := range list {
		turned[at] = turn(each)
	}
	return turned
}
