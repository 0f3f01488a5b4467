package commands

import "slices"

// Once marks as Spent the reply to a control that carries a guard: an option by which the handler refuses a second press.
func Once(guard *Option, run Handler, answers ...*Option) Handler {
	return func(c *Context) (Reply, error) {
		isGuarded := c.Has(guard)
		reply, err := run(c)
		reply.Spent, reply.Answers = isGuarded, answers
		return reply, err
	}
}

// Retires reports whether the reply to one control leaves another of the same message nothing to do. Such a control runs the same
// command, and contradicts none of the first one's args but its Answers. So a button for someone else stays.
func (r Reply) Retires(used, other Route) bool {
	contradicts := func(theirs Arg) bool {
		isAnswer := slices.ContainsFunc(r.Answers, func(option *Option) bool { return option.Name == theirs.Name })
		differs := slices.ContainsFunc(used.Args, func(ours Arg) bool { return ours.Name == theirs.Name && ours.Value != theirs.Value })
		// A menu's last arg is empty until something is picked.
		return differs && !isAnswer && theirs.Value != ""
	}
	return r.Spent && !r.Refused && used.Command == other.Command && !slices.ContainsFunc(other.Args, contradicts)
}
