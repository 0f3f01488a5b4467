package ward

import (
	"slices"

	"lawspeaker/commands"
	"lawspeaker/commands/internal/roster"
	"lawspeaker/commands/internal/scene"
	"lawspeaker/rules/table"
	"lawspeaker/storage"
)

const EpisodeName = "session episode"

// PauseOption carries the Pause of the episode in which a button was made.
var PauseOption = commands.Carried("pause")

// An Episode is one that has outlasted a fight, or is half ended.
type Episode struct {
	// Pause is set while healers have their chance, and ties a button to it.
	Pause      int64   `json:"pause,omitempty"`
	Characters []int64 `json:"characters"`
}

// Episodes are keyed by channel.
var Episodes = storage.Kind[Episode]{Name: "episode", ByChannel: true}

func (e *Episode) include(characters []*table.Combatant) {
	for _, who := range characters {
		if !slices.Contains(e.Characters, who.CharacterID) {
			e.Characters = append(e.Characters, who.CharacterID)
		}
	}
}

// EndEpisode ends that of a fight's combatants, or stops at the chance to heal if any are hurt. The caller saves the scene.
func EndEpisode(c *commands.Context, s *scene.Scene, who []*table.Combatant) (table.Account, []commands.Button) {
	w := In(c, s)
	characters := table.CharactersAmong(who)
	busy := Fighters(c)
	for _, id := range Episodes.Get(c.Tx, c.Channel).Characters {
		met := slices.ContainsFunc(characters, func(other *table.Combatant) bool { return other.CharacterID == id })
		if channel, fighting := busy[id]; met || (fighting && channel != c.Channel) {
			continue
		}
		if person := roster.Load(c, commands.Key(id)); person != nil {
			characters = append(characters, s.Of(person))
		}
	}
	account := table.RollInjuries(c.Game, s.Fight, characters, c.Dice)
	if len(w.Where(characters, IsHurt)) > 0 {
		buttons := []commands.Button{w.Pause(characters)}
		return append(account, w.HealersChance(characters)), append(buttons, Verdicts(c, s, characters...)...)
	}
	Episodes.Delete(c.Tx, c.Channel)
	return append(account, table.CloseEpisode(c.Game, s.Fight, characters, c.Dice)...), Verdicts(c, s, characters...)
}

// Leave rolls the injuries of some who leave a fight. The rest waits for the end of its episode.
func Leave(c *commands.Context, s *scene.Scene, who []*table.Combatant) (table.Account, []commands.Button) {
	KeepEpisode(c, who)
	fallen := slices.DeleteFunc(table.CharactersAmong(who), func(leaver *table.Combatant) bool { return !leaver.Down() })
	return table.RollInjuries(c.Game, s.Fight, fallen, c.Dice), Verdicts(c, s, fallen...)
}

// KeepEpisode notes some whose fight is over, so that their episode ends with the channel's next.
func KeepEpisode(c *commands.Context, who []*table.Combatant) {
	if characters := table.CharactersAmong(who); len(characters) > 0 {
		episode := Episodes.Get(c.Tx, c.Channel)
		episode.Pause = 0
		episode.include(characters)
		Episodes.Save(c.Tx, c.Channel, episode)
	}
}

// HealersChance tells the table that the episode waits for them.
func (w Ward) HealersChance(characters []*table.Combatant) table.Step {
	return table.Step{Text: "Healers may act now, as " + Subject(w.Where(characters, IsHurt)) +
		" hurt: with /cast or the GM's /heal roll. Then /session episode makes the recovery rolls."}
}

// Pause gives healers their chance, and returns the button that goes on.
func (w Ward) Pause(characters []*table.Combatant) commands.Button {
	episode := &Episode{Pause: w.c.Tx.NewID()}
	episode.include(characters)
	Episodes.Save(w.c.Tx, w.c.Channel, episode)
	return EndButton(episode.Pause)
}

// EndButton ends the episode that is at this pause.
func EndButton(pause int64) commands.Button {
	return commands.Button{Label: "End episode", Route: commands.To(EpisodeName, PauseOption.IsNumber(pause)), Main: true}
}
