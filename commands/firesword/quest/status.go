package quest

import (
	"strings"

	"lawspeaker/commands"
	"lawspeaker/commands/markup"
	"lawspeaker/rules/firesword/quests"
	"lawspeaker/rules/prose"
	"lawspeaker/rules/table"
)

var statusCommand = &commands.Command{
	Name: "quest status", Description: "See the quest's stage, its sacrifices and everyone's will", Example: "/quest status",
	Access: commands.Players, Mode: commands.Reads, Run: questing(runStatus),
}

type questData struct {
	Name      string       `json:"name"`
	Stage     quests.Stage `json:"stage"`
	Scene     int          `json:"scene"`
	Legendary bool         `json:"legendary"`
	// Will is what each quester has left.
	Will map[string]int `json:"will"`
}

// seen lists the questers whose figures the audience may know.
func (v venture) seen(forGM bool) (all []*table.Combatant) {
	for _, who := range v.party() {
		if _, err := v.Of(who); err == nil && (forGM || who.Side == table.Party) {
			all = append(all, who)
		}
	}
	return all
}

func (v venture) facts(forGM bool) questData {
	data := questData{Name: v.Name, Stage: v.Stage, Scene: v.Scene.Number, Legendary: v.Scene.Legendary, Will: map[string]int{}}
	for _, who := range v.seen(forGM) {
		data.Will[who.Name] = v.Part(who.CharacterID).Will(who)
	}
	return data
}

func runStatus(v venture) (commands.Reply, error) {
	reply := commands.Whisper(v.status()).With(v.controls()...)
	reply.Data = commands.DataOf(v.facts(v.a.IsGM()))
	return reply, nil
}

func (v venture) where() string {
	if v.Stage == quests.Scenes || v.Stage == quests.Climax {
		return v.describeScene()
	}
	return "the " + string(v.Stage)
}

func (v venture) status() string {
	sponsor := markup.Clean(prose.Optional("for %s", v.Sponsor))
	lines := []string{prose.Dotted(markup.Boldf("%s: %s", v.Name, v.where()), sponsor, prose.If(v.Doomed, "failed"))}
	for _, who := range v.seen(v.a.IsGM()) {
		part := v.Part(who.CharacterID)
		outside := len(v.entry()) > 0 && part.Entered != v.Scene.Number
		will := quests.WillWords(part.Will(who)) + prose.Optional(" of %d", part.Fame(who))
		lines = append(lines, markup.Clean(prose.Dotted(who.Name, will,
			prose.If(outside, "has not entered"), prose.Optional("compelled: %s", part.Compelled))))
	}
	lines = append(lines, markup.Clean(prose.Optional("Sacrifices: %s", strings.Join(v.Offerings, "; "))),
		markup.Clean(prose.Optional("Boons: %s", strings.Join(v.Boons, "; "))), advice[v.Stage])
	return commands.Lines(lines...)
}
