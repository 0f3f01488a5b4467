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

// Is reports whether err is safe to show.
func Is(err error) bool {
	_, ok := errors.AsType[*Error](err)
	return ok
}
