package commands

// A Handler answers a command.
type Handler = func(*Context) (Reply, error)

// With makes a handler of what runs once open has loaded what the command is about.
func With[Subject any](open func(*Context) (Subject, error), run func(Subject) (Reply, error)) Handler {
	return func(c *Context) (Reply, error) {
		subject, err := open(c)
		if err != nil {
			return Reply{}, err
		}
		return run(subject)
	}
}
