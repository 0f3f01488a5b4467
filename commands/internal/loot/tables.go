package loot

import "lawspeaker/commands"

const (
	TableName = "table"
	MostTimes = 10
)

var (
	ResultOption = &commands.Option{Name: "result", Description: "GM: give only this one of several, by its number", Type: commands.Number, Min: 1, Max: MostTimes}
	HaulOption   = commands.Carried("roll")
)
