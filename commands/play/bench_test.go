package play_test

import (
	"testing"

	"lawspeaker/commands"
	"lawspeaker/commands/commandtest"
	"lawspeaker/commands/console"
)

// BenchmarkPanel times a player's pages in a fight with twelve foes, beside a skill roll.
func BenchmarkPanel(b *testing.B) {
	for _, game := range []struct{ id, character, foes, skill, spell string }{
		{id: "fire-and-sword", character: "Zenobia", foes: "ork", skill: "hide", spell: "Mystify I"},
		{id: "runequest", character: "Maren", foes: "Broo skill:50", skill: "first aid", spell: "Befuddle"},
	} {
		p := commandtest.NewPlayer(b)
		p.Must("/campaign sample game:"+game.id, "/combat start", "/combat join everyone:true", "/combat add "+game.foes+" count:12",
			":as ann", "/character claim "+game.character, "/combat declare action:attack", "/roll "+game.skill)
		ann := commandtest.Visitor{User: "ann", Server: console.FirstServer, Channel: console.FirstChannel}
		for _, route := range []commands.Route{
			commands.To("roll", commands.Arg{Name: "what", Value: game.skill}), commands.To(commands.PlayName), commands.ToPage("orders"),
			commands.ToPage("cast"), commands.ToPage("spell", commands.Arg{Name: "spell", Value: game.spell}), commands.ToPage("magic"),
		} {
			b.Run(game.id+"/"+route.Command, func(b *testing.B) {
				for b.Loop() {
					if reply, _ := p.Visit(ann, route); reply.Refused {
						b.Fatal(reply.Text)
					}
				}
			})
		}
	}
}
