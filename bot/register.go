package bot

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"slices"
	"strconv"
	"time"

	"lawspeaker/commands"
	"lawspeaker/rules/prose"
)

const (
	// entryPointCommand launches an activity. Discord refuses a new list that leaves it out.
	entryPointCommand = 4
	// maxCreatedBeforeKeeping is half of what Discord lets a bot create in one server in a day.
	maxCreatedBeforeKeeping = 100
	day                     = 24 * time.Hour
)

var errRemovalPutOff = errors.New("commands that are no longer needed stay for now")

// registerGlobal replaces the global commands if they differ from what Discord has.
// Those that servers now have for themselves stay until every server does, so that an upgrade leaves none without them.
func (r *registrar) registerGlobal(ctx context.Context) error {
	path := "applications/" + r.application + "/commands"
	listed, err := fetch[[]json.RawMessage](ctx, r.api, path)
	if err != nil {
		return err
	}
	registered, entryPoints, err := sortListed(listed)
	if err != nil {
		return err
	}
	userInstall, err := r.allowsUserInstall(ctx)
	if err != nil {
		return err
	}
	needed := declareGlobal(r.Dispatcher.Catalog, userInstall, nil)
	wanted := needed
	if !r.allServed() {
		wanted = declareGlobal(r.Dispatcher.Catalog, userInstall, namesOf(registered))
	}
	changed := digestOf(registered) != digestOf(wanted)
	if changed {
		list := entryPoints
		for _, each := range wanted {
			// Declarations hold nothing that fails to encode.
			encoded, _ := json.Marshal(each)
			list = append(list, encoded)
		}
		listed, err = replaceCommands(ctx, r.api, path, list)
		if err != nil {
			return err
		}
	}
	r.mentions.global.Store(new(idsIn(listed)))
	r.keepsOld = len(wanted) > len(needed)
	r.Log.Info("the commands are registered", "changed", changed)
	return nil
}

// replaceCommands returns the list as Discord now has it.
func replaceCommands[T any](ctx context.Context, a *api, path string, list []T) (listed []json.RawMessage, err error) {
	answer, err := limited(ctx, a, path, http.MethodPut, path, &list)
	if err == nil {
		err = json.Unmarshal(answer, &listed)
	}
	return listed, err
}

// sortListed keeps an Entry Point command as it came, since it is not ours to change.
func sortListed(listed []json.RawMessage) (ours []declaration, entryPoints []json.RawMessage, err error) {
	for _, raw := range listed {
		var command declaration
		if err := json.Unmarshal(raw, &command); err != nil {
			return nil, nil, fmt.Errorf("read a registered command: %w", err)
		}
		if command.Type == entryPointCommand {
			entryPoints = append(entryPoints, raw)
		} else {
			ours = append(ours, command)
		}
	}
	return ours, entryPoints, nil
}

func namesOf(all []declaration) []string {
	return prose.Each(all, func(d declaration) string { return d.Name })
}

// allowsUserInstall reads the portal's setting, since Discord refuses a command that goes beyond it.
func (r *registrar) allowsUserInstall(ctx context.Context) (bool, error) {
	application, err := fetch[struct {
		Installs map[string]json.RawMessage `json:"integration_types_config"`
	}](ctx, r.api, "applications/@me")
	_, allowed := application.Installs[strconv.Itoa(toUsers)]
	return allowed || application.Installs == nil, err
}

// A registration is what a server was last given. It is stored, since asking Discord at each start would cost a call for every server.
type registration struct {
	Application string     `json:"application"`
	Digest      string     `json:"digest"`
	Games       []string   `json:"games"`
	IDs         commandIDs `json:"ids"`
	At          time.Time  `json:"at"`
	// Created counts the new commands of the day that began at Since.
	Created int       `json:"created"`
	Since   time.Time `json:"since"`
}

// registerServer gives a server the commands of the games that it plays, if it does not have just those.
func (r *registrar) registerServer(ctx context.Context, server string, joinedAt time.Time) error {
	games, noted, err := r.Dispatcher.Registration(ctx, server)
	if err != nil || (len(games) == 0 && noted == "") {
		return err
	}
	now := r.Clock.Now()
	last := r.readRegistration(noted, joinedAt, now)
	var putOff error
	kept := slices.Compact(slices.Sorted(slices.Values(slices.Concat(games, last.Games))))
	if last.Created > maxCreatedBeforeKeeping && len(kept) > len(games) {
		// Starting and deleting campaigns all day must not use up what a real one needs.
		games, putOff = kept, errors.Join(errRemovalPutOff, &commands.LaterError{Wait: last.Since.Add(day).Sub(now)})
	}
	wanted := declareForServer(r.Dispatcher.Catalog, games)
	if digestOf(wanted) == last.Digest {
		return putOff
	}
	path := "applications/" + r.application + "/guilds/" + server + "/commands"
	listed, err := replaceCommands(ctx, r.api, path, wanted)
	if err != nil {
		return err
	}
	had := namesOf(declareForServer(r.Dispatcher.Catalog, last.Games))
	created := slices.DeleteFunc(namesOf(wanted), func(name string) bool { return slices.Contains(had, name) })
	latest := registration{
		Application: r.application, Digest: digestOf(wanted), Games: games, IDs: idsIn(listed), At: now,
		Created: last.Created + len(created), Since: last.Since,
	}
	r.mentions.servers.Add(server, latest)
	encoded, err := json.Marshal(latest)
	if err != nil {
		return fmt.Errorf("encode a registration: %w", err)
	}
	return cmp.Or(r.Dispatcher.NoteRegistration(server, string(encoded)), putOff)
}

// readRegistration gives what still holds of a stored one.
func (r *registrar) readRegistration(noted string, joinedAt, now time.Time) (last registration) {
	// What cannot be read is registered anew.
	_ = json.Unmarshal([]byte(noted), &last)
	if last.Application != r.application || joinedAt.After(last.At) {
		last.Digest, last.Games = "", nil
	}
	if now.Sub(last.Since) >= day {
		last.Created, last.Since = 0, now
	}
	return last
}
