package commands

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"lawspeaker/rules/table"
)

// PlayName is the command that opens the caller's panel. A page's name as a command is this and a further word.
const PlayName = "play"

// maxMergedButtons is the most that a private result may bring along into a page.
const maxMergedButtons = 3

// A Part is what a family adds to a page of /play that another declares.
type Part struct {
	Page string
	// Rank orders the parts of a page, lowest first.
	Rank int
	Add  func(*Context, *Draft)
	// game is the id of the only game that has the part.
	game string
}

// A Draft is a page being drawn, with what has been loaded for it.
type Draft struct {
	Message
	Fight *table.Fight
	// Who is the one whose page it is. It is nil on the GM's own pages.
	Who *table.Combatant
}

// A Shortcut is an entry in the context menu of a member or of a chat message.
type Shortcut struct {
	Label string
	// Route gets the member's id, or the message's text, as the value of its last arg.
	Route     Route
	OnMessage bool
}

// ToPage returns the route to a page of /play.
func ToPage(name string, args ...Arg) Route { return To(PlayName+" "+name, args...) }

// IsPage reports whether a route opens /play or one of its pages.
func (r Route) IsPage() bool {
	family, _, _ := strings.Cut(r.Command, " ")
	return family == PlayName
}

// Parts lists what a game's families add to a page, in order.
func (c *Catalog) Parts(game table.Game, page string) (parts []Part) {
	for _, family := range c.Families {
		for _, part := range family.Parts {
			if part.Page == page && (part.game == "" || part.game == game.ID()) {
				parts = append(parts, part)
			}
		}
	}
	slices.SortStableFunc(parts, func(a, b Part) int { return cmp.Compare(a.Rank, b.Rank) })
	return parts
}

// Shortcuts lists every entry of the context menus.
func (c *Catalog) Shortcuts() (all []Shortcut) {
	for _, family := range c.Families {
		all = append(all, family.Shortcuts...)
	}
	return all
}

// ReturningTo has a route lead back to a page once it has run, if there is room for that and it leads nowhere yet.
func (r Route) ReturningTo(page string) Route {
	returning := r
	returning.Back = cmp.Or(r.Back, page)
	if r.IsPage() || !returning.Fits() {
		return r
	}
	return returning
}

// leadBack keeps the caller's panel alive after one of its controls has run a command.
func (d *Dispatcher) leadBack(ctx context.Context, request Request, reply Reply) Reply {
	if reply.Form != nil {
		reply.Form.Route = reply.Form.Route.ReturningTo(request.Back)
		return reply
	}
	if reply.Refused {
		return reply
	}
	back := d.routeBack(request.Route)
	if !reply.Private {
		reply.Panel = d.redraw(ctx, request, back)
		return reply
	}
	reply.Message = reply.Rerouted(func(route Route) Route { return route.ReturningTo(request.Back) })
	if d.isBriefResult(request, reply) {
		if page := d.redraw(ctx, request, back); page != nil && page.Card != nil {
			page.Card.Sections = slices.Insert(page.Card.Sections, 0, Section{Text: reply.Text, Buttons: reply.Buttons})
			reply.Message = *page
			return reply
		}
	}
	return reply.With(Button{Label: "Back", Route: back})
}

// isBriefResult reports whether a private reply can stand at the top of a page, which saves a press on Back.
func (d *Dispatcher) isBriefResult(request Request, reply Reply) bool {
	isPlain := reply.Card == nil && len(reply.Menus)+len(reply.Files) == 0 && len(reply.Buttons) <= maxMergedButtons
	return isPlain && d.Catalog.Command(request.Command).Mode != Reads
}

// PageOf is a Route.Back to a page that is about someone. Their ref goes in the page's first option.
func PageOf(page, ref string) string { return page + "/" + ref }

// routeBack leads to the page that a route names, with those of its args that the page takes too.
func (d *Dispatcher) routeBack(from Route) Route {
	name, ref, isOfOne := strings.Cut(from.Back, "/")
	back := ToPage(name)
	page := d.Catalog.Command(back.Command)
	if page == nil {
		return To(PlayName)
	}
	back.Args = table.Filter(from.Args, func(arg Arg) bool { return page.Option(arg.Name) != nil })
	if isOfOne && len(page.Options) > 0 {
		who := page.Options[0].Is(ref)
		back.Args = append([]Arg{who}, table.Filter(back.Args, func(arg Arg) bool { return arg.Name != who.Name })...)
	}
	if !back.Fits() {
		return To(PlayName)
	}
	return back
}

// redraw falls back on the top of /play, since a command can take away what its page was about.
func (d *Dispatcher) redraw(ctx context.Context, request Request, back Route) *Message {
	request.ID = ""
	for _, route := range []Route{back, To(PlayName)} {
		request.Route = route
		page, err := d.answer(context.WithoutCancel(ctx), request)
		for _, notice := range page.Notices {
			d.Settle(notice, false)
		}
		if err == nil && !page.Refused {
			return &page.Message
		}
	}
	return nil
}
