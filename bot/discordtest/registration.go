package discordtest

import (
	"cmp"
	"errors"
	"slices"
)

// How an application is installed.
const (
	guildInstall = iota
	userInstall
)

const maxCreatedInADay = 200

// ErrNotOffered means that a user's client does not list a command there, or one of its options.
var ErrNotOffered = errors.New("there is no such command here")

// A guildList is one guild's own commands.
type guildList struct {
	commands               []command
	registrations, created int
}

func (s *Server) guildList(id string) *guildList {
	if s.guildLists[id] == nil {
		s.guildLists[id] = &guildList{}
	}
	return s.guildLists[id]
}

// Registrations is how many times a bot has replaced a guild's commands, or for "" the global ones.
func (s *Server) Registrations(guild string) int {
	s.mu.Lock()
	defer s.mu.Unlock()
	if guild == "" {
		return s.registrations
	}
	return s.guildList(stableID(guild)).registrations
}

// Registered lists a guild's own slash commands, or for "" the global ones: each subcommand by its full name, with its options' names.
func (s *Server) Registered(guild string) map[string][]string {
	s.mu.Lock()
	defer s.mu.Unlock()
	list, listed := s.commands, map[string][]string{}
	if guild != "" {
		list = s.guildList(stableID(guild)).commands
	}
	for _, c := range list {
		if c.Type != userCommand && c.Type != messageCommand {
			listOptions(listed, c.Name, c.Options)
		}
	}
	return listed
}

func listOptions(listed map[string][]string, path string, options []commandOption) {
	if len(options) == 0 || !options[0].Type.nests() {
		listed[path] = []string{}
	}
	for _, o := range options {
		if o.Type.nests() {
			listOptions(listed, path+" "+o.Name, o.Options)
		} else {
			listed[path] = append(listed[path], o.Name)
		}
	}
}

// Inherit gives the application global commands of these names, as an earlier version left them.
func (s *Server) Inherit(names ...string) {
	s.mu.Lock()
	defer s.mu.Unlock()
	for _, name := range names {
		s.addGlobal(command{naming: naming{Name: name, Description: "From before"}})
	}
}

// AddEntryPoint gives the application the command that enabling activities in the portal makes.
func (s *Server) AddEntryPoint(name string) {
	const launchedByDiscord = 2
	s.mu.Lock()
	defer s.mu.Unlock()
	s.addGlobal(command{naming: naming{Name: name, Description: "Launch an activity"}, Type: entryPointCommand, Handler: launchedByDiscord})
}

func (s *Server) addGlobal(c command) {
	c.complete("", s.newID(), s.installs)
	s.commands = append(s.commands, c)
}

// ForbidUserInstall is the portal's setting.
func (s *Server) ForbidUserInstall() {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.installs = []int{guildInstall}
}

// offered returns the command of this name that a user's client would show, or nil.
func (s *Server) offered(i *interaction, kind commandType, name string) *command {
	isNamed := func(c command) bool { return c.Type == kind && c.Name == name }
	if own := s.guildLists[i.channel.GuildID]; own != nil {
		if at := slices.IndexFunc(own.commands, isNamed); at >= 0 {
			return &own.commands[at]
		}
	}
	if at := slices.IndexFunc(s.commands, isNamed); at >= 0 && s.commands[at].offeredTo(i) {
		return &s.commands[at]
	}
	return nil
}

func (s *Server) getCommands(r *request) ([]byte, *refusal) {
	if guild := r.PathValue("guild"); guild != "" {
		return encode(orEmpty(s.guildList(guild).commands)), nil
	}
	return encode(orEmpty(s.commands)), nil
}

// readCommands takes what else to check of each command, as it was sent.
func (s *Server) readCommands(r *request, check func(field, command)) ([]command, *refusal) {
	commands, refused := decode[[]command](r.json)
	if refused != nil {
		return nil, refused
	}
	body := rootField()
	for i := range commands {
		check(body.index(i), commands[i])
		commands[i].complete(r.PathValue("guild"), s.newID(), s.installs)
	}
	checkCommands(body, commands)
	return commands, cmp.Or(checkCommandCount(commands), r.verdict(body))
}

func (s *Server) putCommands(r *request) ([]byte, *refusal) {
	commands, refused := s.readCommands(r, func(f field, c command) {
		allowed := !slices.Contains(c.IntegrationTypes, userInstall) || slices.Contains(s.installs, userInstall)
		f.at("integration_types").require(allowed, "has a way of installing that the application does not allow")
	})
	if refused != nil {
		return nil, refused
	}
	isEntryPoint := func(c command) bool { return c.Type == entryPointCommand }
	if slices.ContainsFunc(s.commands, isEntryPoint) && !slices.ContainsFunc(commands, isEntryPoint) {
		return nil, entryPointRemoved.because("the list lacks the Entry Point command")
	}
	s.commands = commands
	s.noteRegistered("", commands...)
	s.registrations++
	return s.getCommands(r)
}

func (s *Server) putGuildCommands(r *request) ([]byte, *refusal) {
	guild := r.PathValue("guild")
	if !slices.Contains(s.guilds, s.nameOf(guild)) {
		return nil, missingAccess.blameless()
	}
	commands, refused := s.readCommands(r, func(f field, c command) {
		f.require(c.Contexts == nil && c.IntegrationTypes == nil, "contexts and integration_types are for global commands")
	})
	if refused != nil {
		return nil, refused
	}
	own := s.guildList(guild)
	for _, c := range commands {
		if !slices.ContainsFunc(own.commands, func(old command) bool { return old.Name == c.Name }) {
			own.created++
		}
	}
	if own.created > maxCreatedInADay {
		return nil, tooManyCreated.because("%d commands were created in one guild", own.created)
	}
	own.commands = commands
	s.noteRegistered(guild, commands...)
	own.registrations++
	return s.getCommands(r)
}
