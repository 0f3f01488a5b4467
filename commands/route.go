package commands

import (
	"net/url"
	"strings"
	"unicode/utf16"
)

// A Route is a command with its args. A control carries one as its id, and so works after a restart.
type Route struct {
	Command string `json:"command"`
	Args    []Arg  `json:"args,omitempty"`
	// Back names the page of /play that is shown again once the command has run.
	Back string `json:"back,omitempty"`
}

// backMark starts the part of an id that is Route.Back.
const backMark = "@"

// escaping spares all that url.QueryUnescape would leave alone, since an id has little room.
var escaping = strings.NewReplacer("%", "%25", "&", "%26", "+", "%2B", " ", "+", "\n", "%0A")

// Encode writes the route as a control's id.
func (r Route) Encode() string {
	parts := []string{r.Command}
	for _, arg := range r.Args {
		parts = append(parts, arg.Name+"="+escaping.Replace(arg.Value))
	}
	if r.Back != "" {
		parts = append(parts, backMark+r.Back)
	}
	return strings.Join(parts, "&")
}

// Fits reports whether a control can carry the route.
func (r Route) Fits() bool { return len(utf16.Encode([]rune(r.Encode()))) <= longestID }

func (a Arg) isFile() bool { return a.File != nil }

// To returns the route to a command.
func To(command string, args ...Arg) Route { return Route{Command: command, Args: args} }

// longestID is Discord's limit on a control's id.
const longestID = 100

// DecodeRoute reads a control's id. What is picked in a menu becomes the value of its last arg.
func DecodeRoute(id string, picked []string) Route {
	parts := strings.Split(id, "&")
	route := Route{Command: parts[0]}
	for _, part := range parts[1:] {
		name, escaped, _ := strings.Cut(part, "=")
		// Only a forged id fails to decode, and its arg is then simply not given.
		value, _ := url.QueryUnescape(escaped)
		if page, isBack := strings.CutPrefix(name, backMark); isBack {
			route.Back = page
		} else if name != "" {
			route.Args = append(route.Args, Arg{Name: name, Value: value})
		}
	}
	if len(picked) > 0 && len(route.Args) > 0 {
		route.Args[len(route.Args)-1].Value = strings.Join(picked, ", ")
	}
	return route
}
