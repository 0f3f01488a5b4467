package scene

import (
	"lawspeaker/commands"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table"
)

// An Act is one command's business in a scene: the request, and the rite that the rules carry on. S is the game's sheet.
type Act[S table.Sheet] struct {
	*commands.Context
	*table.Rite[S]
	Scene *Scene
	// Actors attend the session by this act. At first that is Who alone.
	Actors []*table.Combatant
	// Buttons lead on from the report.
	Buttons []commands.Button
}

// NewAct returns an act that is about no one yet.
func NewAct[S table.Sheet](c *commands.Context) *Act[S] {
	s := Load(c)
	return &Act[S]{Context: c, Scene: s, Rite: &table.Rite[S]{Fight: s.Fight, Source: c.Dice, ByGM: c.IsGM()}}
}

// Begin returns an act of the scene's Actor.
func Begin[S table.Sheet](c *commands.Context) (*Act[S], error) {
	a := NewAct[S](c)
	who, err := a.Scene.Actor()
	if err != nil {
		return nil, err
	}
	return a, a.Choose(who)
}

// Acting makes a handler that runs an act of the scene's Actor.
func Acting[S table.Sheet](run func(*Act[S]) (commands.Reply, error)) commands.Handler {
	return commands.With(Begin[S], run)
}

// Suggesting completes from what the scene's Actor has.
func Suggesting[S table.Sheet](candidates func(*Act[S]) []string) func(*commands.Context, string) []string {
	return commands.AmongWith(Begin[S], candidates)
}

// Choose makes the act someone's.
func (a *Act[S]) Choose(who *table.Combatant) error {
	sheet, ok := who.Sheet().(S)
	if !ok {
		return refusal.Newf("This campaign's game has no /%s.", a.Command)
	}
	a.Who, a.Sheet, a.Actors = who, sheet, []*table.Combatant{who}
	return nil
}

// FindOr returns whom an option names, or the fallback if it is not given.
func (a *Act[S]) FindOr(option *commands.Option, fallback *table.Combatant) (*table.Combatant, error) {
	if !a.Has(option) {
		return fallback, nil
	}
	return a.Scene.Find(a.Text(option))
}

// Button runs a command for the same actor.
func (a *Act[S]) Button(label, command string, args ...commands.Arg) commands.Button {
	return commands.Button{Label: label, Route: commands.To(command, append(args, ActorOption.Is(Ref(a.Who)))...)}
}

func (a *Act[S]) Offer(label, command string, args ...commands.Arg) {
	a.Buttons = append(a.Buttons, a.Button(label, command, args...))
}

// Report saves the scene, and tells the account to those who may know of it.
func (a *Act[S]) Report(privacy Privacy) commands.Reply {
	return a.Scene.Tell(a.Who, privacy, a.Account, a.Actors...).With(a.Buttons...)
}
