package loot

import "lawspeaker/commands"

func (h *Haul) Button(name string, taker commands.Arg, result int) commands.Button {
	return commands.Button{Label: "Give to " + name, Route: h.Route(result, taker)}
}

func (h *Haul) Route(result int, last commands.Arg) commands.Route {
	args := []commands.Arg{HaulOption.IsNumber(h.Number)}
	if result > 0 {
		args = append(args, ResultOption.IsNumber(int64(result)))
	}
	return commands.To(TableName, append(args, last)...)
}
