package heal

import (
	"slices"

	"lawspeaker/commands"
	"lawspeaker/commands/internal/ward"
	"lawspeaker/rules/refusal"
	"lawspeaker/rules/table"
)

var episodeCommand = &commands.Command{
	Name: ward.EpisodeName, Description: "End the episode: injuries, a chance to heal, recovery rolls, and then its spells end",
	Example: "/session episode", Options: []*commands.Option{ward.PauseOption},
	Access: commands.GMs, Mode: commands.Plays, Run: commands.Once(ward.PauseOption, runEpisode),
}

type episodeData struct {
	// Ended is false at the chance to heal.
	Ended    bool               `json:"ended"`
	Patients []ward.PatientData `json:"patients"`
}

func runEpisode(c *commands.Context) (commands.Reply, error) {
	w := load(c)
	switch {
	case c.Has(ward.PauseOption) && !w.isPausedAsMeant():
		return commands.Reply{}, refusal.Newf(
			"That button is out of date: its episode has moved on. /session episode ends the present one.")
	case w.Fighting():
		return commands.Reply{}, refusal.Newf("There is a fight in this channel. /combat end ends it, and its episode.")
	}
	characters, busy := w.atLeisure(false)
	var last table.Account
	if len(ward.OfParty(busy)) > 0 {
		last.Say("Left out: %s busy in another channel.", ward.Subject(busy))
	}
	account, due := w.injuries(characters)
	var buttons []commands.Button
	if due {
		account.Conclude("The episode is ending.")
		last = append(last, w.HealersChance(characters))
		buttons = append(buttons, w.Pause(characters))
	} else {
		account = slices.Concat(table.Account{{Text: "The episode ends.", Outcome: true}}, account, w.finish(characters, characters))
		ward.Episodes.Delete(c.Tx, c.Channel)
	}
	reply := w.report(account, last).With(buttons...).With(ward.Verdicts(c, w.Scene, characters...)...)
	reply.Data = commands.DataOf(episodeData{Ended: !due, Patients: w.unwell(ward.OfParty(characters))})
	return reply, nil
}

func (w clinic) isPausedAsMeant() bool {
	return ward.Episodes.Get(w.c.Tx, w.c.Channel).Pause == int64(w.c.Number(ward.PauseOption, 0))
}

// atLeisure splits the characters into those whose episode can end now, and those who are fighting.
// Those whose episode goes on in another channel are among the first only if anywhere is set.
func (w clinic) atLeisure(anywhere bool) (free, busy []*table.Combatant) {
	held := ward.Fighters(w.c)
	for channel, episode := range w.episodes() {
		for _, id := range episode.Characters {
			if !anywhere && channel != w.c.Channel {
				held[id] = channel
			}
		}
	}
	for _, who := range w.Characters() {
		if _, isHeld := held[who.CharacterID]; isHeld {
			busy = append(busy, who)
		} else {
			free = append(free, who)
		}
	}
	return free, busy
}

// episodes gives all that are under way, by channel.
func (w clinic) episodes() map[string]*ward.Episode {
	all := map[string]*ward.Episode{}
	for _, heading := range ward.Episodes.Headings(w.c.Tx) {
		if episode := new(ward.Episode); ward.Episodes.Peek(w.c.Tx, heading.Key, episode) {
			all[heading.Key] = episode
		}
	}
	return all
}

// injuries rolls any that are waiting, and reports whether healers are due a chance that they have not had.
func (w clinic) injuries(characters []*table.Combatant) (account table.Account, due bool) {
	account = table.RollInjuries(w.c.Game, w.Fight, characters, w.c.Dice)
	var offered []int64
	for _, episode := range w.episodes() {
		if episode.Pause != 0 {
			offered = append(offered, episode.Characters...)
		}
	}
	return account, slices.ContainsFunc(w.Where(characters, ward.IsHurt), func(who *table.Combatant) bool {
		return len(account) > 0 || !slices.Contains(offered, who.CharacterID)
	})
}

// finish ends the episode of some characters, with the recovery rolls of the patients among them.
func (w clinic) finish(characters, patients []*table.Combatant) table.Account {
	account := table.FirstRecoveries(w.c.Game, w.Fight, patients, w.c.Dice)
	return append(account, table.CloseEpisode(w.c.Game, w.Fight, characters, w.c.Dice)...)
}
