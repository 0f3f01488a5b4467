package bot_test

import (
	"fmt"
	"net/http"
	"slices"
	"strings"
	"testing"

	"lawspeaker/bot/discordtest"
	"lawspeaker/commands/commandtest"
	"lawspeaker/storage"
)

// requireCommands waits for a server's own list to have some names, or after a minus to lack them. An option follows a colon.
func requireCommands(t *testing.T, discord *discordtest.Server, guild string, names ...string) {
	t.Helper()
	for _, name := range names {
		path, lacks := strings.CutPrefix(name, "-")
		path, option, _ := strings.Cut(path, ":")
		discord.WaitFor(fmt.Sprintf("%q to meet %s", guild, name), commandtest.Patience, func() bool {
			options, has := discord.Registered(guild)[path]
			return lacks != (has && (option == "" || slices.Contains(options, option)))
		})
	}
}

func TestAServerSeesOnlyTheCommandsOfItsGames(t *testing.T) {
	gm := sampleTable(t)
	if global := gm.Registered(""); len(global) > 30 {
		t.Errorf("%d commands are global", len(global))
	}
	requireCommands(t, gm.Server, "", "roll", "campaign new", "privacy erase", "redo", "-combat start", "-cast")
	requireCommands(t, gm.Server, "home", "combat start", "purse pay", "magic pray", "cast:prayer", "combat attack:sweep",
		"-roll", "-sorcery learn", "-magic dragon", "-cast:backing", "-combat attack:location")

	gm.Caller.Guild = "runes"
	gm.Do("/roll 1d6", "")
	requireCommands(t, gm.Server, "runes", "-combat start")
	gm.Do("/campaign new game:runequest", "begins")
	requireCommands(t, gm.Server, "runes", "combat start", "sorcery learn", "magic dragon", "cast:backing", "combat attack:location",
		"purse pay", "-standing title", "-magic pray", "-cast:prayer", "-combat attack:sweep")

	gm.Caller.Channel = "second"
	gm.Do("/campaign new Both", "begins")
	requireCommands(t, gm.Server, "runes", "sorcery learn", "standing title", "magic pray", "magic dragon", "cast:backing", "cast:prayer")
	gm.Do("/campaign settings strict:true", "")
	gm.Do("/campaign delete confirm:Both", "deleted")
	requireCommands(t, gm.Server, "runes", "sorcery learn", "-standing title")
	if count := gm.Registrations("runes"); count != 3 {
		t.Errorf("registered %d times, for three changes", count)
	}
}

func TestARestartRegistersNothingButForAServerThatAddedTheBotAgain(t *testing.T) {
	t.Parallel()
	discord, world := discordtest.Start(t), commandtest.NewWorld(t, storage.Discord)
	gm, stop := commandtest.MirrorAt(discord, world)
	for _, gm.Caller.Guild = range []string{"stays", "returns"} {
		gm.Do("/campaign sample", "Priscus")
	}
	stop()
	discord.WaitGone()
	discord.Remove("returns")
	discord.Invite("returns")
	commandtest.MirrorAt(discord, world)
	discord.WaitFor("the commands to come back", commandtest.Patience, func() bool { return discord.Registrations("returns") == 2 })
	discord.Remove("returns")
	discord.Invite("returns")
	discord.WaitFor("them to come back again", commandtest.Patience, func() bool { return discord.Registrations("returns") == 3 })
	if global, stayed := discord.Registrations(""), discord.Registrations("stays"); global != 1 || stayed != 1 {
		t.Errorf("the global commands were registered %d times, and an unchanged server's %d", global, stayed)
	}
}

func TestAnUpgradeLeavesNoServerWithoutItsCommands(t *testing.T) {
	t.Parallel()
	// The database has a campaign, and no note of any commands.
	world := commandtest.NewWorld(t, storage.Discord)
	before, stop := commandtest.MirrorAt(discordtest.Start(t), world)
	before.Do("/campaign sample", "Priscus")
	stop()
	world.Check(world.NoteRegistration(before.ID("home"), ""))

	discord := discordtest.Start(t)
	discord.Invite("home")
	discord.Inherit("roll", "combat", "character")
	discord.AddEntryPoint("launch")
	mend := discord.Inject(discordtest.Fault{Path: "/guilds/", Status: http.StatusInternalServerError})
	gm, _ := commandtest.MirrorAt(discord, world)
	discord.WaitFor("a failure, and the new commands", commandtest.Patience, func() bool {
		return discord.Hindered() > 0 && discord.Registrations("") == 1
	})
	gm.Do("/combat start", "fight")
	mend()
	discord.WaitFor("the old commands to go", commandtest.Patience, func() bool { return discord.Registrations("") == 2 })
	requireCommands(t, discord, "", "launch", "roll", "-combat start")
	gm.Do("/combat status", "Round 1")
}

func TestARefusedRegistrationIsRetriedAndStopsNothing(t *testing.T) {
	t.Parallel()
	discord := discordtest.Start(t)
	discord.ForbidUserInstall()
	discord.Inject(discordtest.Fault{Method: http.MethodPut, Path: "/commands", Status: http.StatusBadRequest, Times: 1})
	gm, _ := commandtest.MirrorAt(discord, commandtest.NewWorld(t, storage.Discord))
	gm.Do("/roll 3d1", "**3**")
}

// The stand-in fails the test at the 201st command that is created.
func TestCampaignsThatComeAndGoCannotUseUpTheDaysRegistrations(t *testing.T) {
	gm := sampleTable(t)
	gm.Caller.Guild = "restless"
	for n := range 20 {
		gm.Do(fmt.Sprint("/campaign new name:", n), "begins")
		gm.Do(fmt.Sprint("/campaign delete confirm:", n), "deleted")
	}
	gm.Do("/campaign sample game:runequest", "Harsk")
	gm.Do("/sorcery show", "")
}

func TestDiceGoWhereverAUserGoes(t *testing.T) {
	gm := sampleTable(t)
	for _, guild := range []string{"a stranger's", ""} {
		gm.Caller = discordtest.Caller{User: "ann", Guild: guild, Channel: "chat", BotAbsent: true, ManageServer: true}
		rolled := gm.Do("/roll 3d1", "**3**").Message
		gm.Do("/odds 2d6", "from 2 to 12")
		gm.Do("/rule hide", "Hide")
		gm.Do("/table loot", "")
		gm.Do("/help", "Lawspeaker")
		const link = "https://discord.com/oauth2/authorize?client_id="
		gm.Do("/roll hide", link)
		if _, err := gm.Send("/campaign new"); err == nil {
			t.Error("/campaign is offered")
		}
		if answer, err := gm.Press(gm.Caller, rolled, "campaign new"); err != nil || !strings.Contains(answer.Message.Content, link) {
			t.Errorf("got %+v, %v", answer, err)
		}
	}
}

func TestAResultIsNotPostedWhereTheBotIsAbsent(t *testing.T) {
	gm := sampleTable(t)
	home := gm.Caller
	gm.Caller = discordtest.Caller{User: "ann", Guild: "a stranger's", Channel: "chat", BotAbsent: true}
	gm.Inject(discordtest.Fault{Path: "/callback", Status: http.StatusBadGateway, Times: 1})
	if _, err := gm.Send("/roll 7d1"); err == nil {
		t.Fatal("the reply got through")
	}
	// The stand-in fails the test for a post there, which would come before this tracker.
	gm.Caller = home
	gm.Do("/combat start", "fight")
	gm.AwaitPosted("Round 1", commandtest.Patience)
}
