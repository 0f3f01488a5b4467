// Package refusal is the one kind of error that users are shown. Any other
// error is internal: it is logged, and the user only hears that it happened.
package refusal

import (
	"errors"
	"fmt"
)

// Error names the cause of a user's mistake and, where it can, a call that works.
type Error struct{ Message string }

func (e *Error) Error() string { return e.Message }

// Newf returns a refusal with a formatted message.
func Newf(format string, args ...any) error {
	return &Error{Message: fmt.Sprintf(format, args...)}
}

// Of marks the error of a parser that words its own errors for users. Nil stays nil.
func Of(err error) error {
	if err == nil {
		return nil
	}
	return &Error{Message: err.Error()}
}

// Is reports whether err is safe to show.
func Is(err error) bool {
	_, ok := errors.AsType[*Error](err)
	return ok
}
