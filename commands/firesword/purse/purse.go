// Package purse is what Fire and Sword adds to /purse: grades of living, followers, scrolls and trading runs.
package purse

import (
	"lawspeaker/commands"
	"lawspeaker/commands/firesword/internal/stash"
	"lawspeaker/commands/internal/dealing"
	"lawspeaker/commands/internal/panel"
	"lawspeaker/commands/internal/scene"
	"lawspeaker/commands/internal/trade"
	"lawspeaker/rules/firesword/sheet"
)

var game = stash.Game

var Families = []*commands.Family{game.Family(showCommand, buyCommand,
	gradesCommand, gradeCommand, investCommand, bribeCommand, hireCommand, dismissCommand, estateCommand, tradeCommand, marketCommand,
), {Name: "purse", Pages: panel.Pages(meansPage), Parts: []commands.Part{panel.Part(panel.Gear, 10, offerMeans)}}}

type act = scene.Act[*sheet.Sheet]

type deal struct{ *trade.Deal[*sheet.Sheet] }

// ofOwned makes the handler of a deal that only a character's owner or the GM may make.
func ofOwned(run func(*deal) (commands.Reply, error)) commands.Handler {
	return dealing.OfOwned(asDeal(run))
}

func asDeal(run func(*deal) (commands.Reply, error)) func(*act) (commands.Reply, error) {
	return game.Dealing(func(d *trade.Deal[*sheet.Sheet]) (commands.Reply, error) { return run(&deal{d}) })
}
