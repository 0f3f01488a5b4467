package discordtest

import (
	"fmt"
	"io"
	"net/http"
	"regexp"
	"strings"
	"time"
)

const maxRequestBytes = 25 << 20

// A handler runs under the lock. It returns a JSON body, or nil for 204.
type handler func(*request) ([]byte, *refusal)

type route struct {
	method, path string
	auth         bool
	schema       schemaName
	handle       handler
}

func (s *Server) routes() http.Handler {
	const (
		commands      = "/applications/{application}/commands"
		guildCommands = "/applications/{application}/guilds/{guild}/commands"
		webhook       = "/webhooks/{application}/{token}"
		messages      = "/channels/{channel}/messages"
		events        = "/guilds/{guild}/scheduled-events"
	)
	mux := http.NewServeMux()
	for _, rt := range []route{
		{"GET", "/gateway", false, "", s.getGateway},
		{"GET", "/gateway/bot", true, "", s.getGatewayBot},
		{"GET", "/users/@me", true, "", getBotUser},
		{"GET", "/applications/@me", true, "", s.getApplication},
		{"GET", "/oauth2/applications/@me", true, "", s.getApplication},
		{"GET", commands, true, "", s.getCommands},
		{"PUT", commands, true, commandsSchema, s.putCommands},
		{"GET", guildCommands, true, "", s.getCommands},
		{"PUT", guildCommands, true, guildCommandsSchema, s.putGuildCommands},
		{"POST", "/interactions/{interaction}/{token}/callback", false, callbackSchema, s.postCallback},
		{"POST", webhook, false, followUpSchema, s.postFollowUp},
		{"GET", webhook + "/messages/{message}", false, "", s.onWebhookMessage(getMessage)},
		{"PATCH", webhook + "/messages/{message}", false, webhookEditSchema, s.onWebhookMessage(s.patchMessage)},
		{"DELETE", webhook + "/messages/{message}", false, "", s.onWebhookMessage(deleteMessage)},
		{"GET", events, true, "", s.inGuild(s.getEvents)},
		{"POST", events, true, eventSchema, s.inGuild(s.postEvent)},
		{"PATCH", events + "/{event}", true, eventEditSchema, s.onEvent(s.patchEvent)},
		{"DELETE", events + "/{event}", true, "", s.onEvent(s.deleteEvent)},
		{"POST", messages, true, postSchema, s.postMessage},
		{"GET", messages + "/{message}", true, "", s.onChannelMessage(getMessage)},
		{"PATCH", messages + "/{message}", true, editSchema, s.onChannelMessage(s.patchMessage)},
		{"DELETE", messages + "/{message}", true, "", s.onChannelMessage(deleteMessage)},
		{"GET", messages + "/pins", true, "", s.getPins},
		{"PUT", messages + "/pins/{message}", true, "", s.onChannelMessage(pinMessage)},
		{"DELETE", messages + "/pins/{message}", true, "", s.onChannelMessage(unpinMessage)},
	} {
		mux.Handle(rt.method+" /api/v9"+rt.path, s.serve(rt))
		mux.Handle(rt.method+" /api/v10"+rt.path, s.serve(rt))
	}
	mux.HandleFunc("GET /gateway", s.serveGateway)
	mux.HandleFunc("GET /gateway/{$}", s.serveGateway)
	mux.HandleFunc("GET "+resumePath+"/{$}", s.serveGateway)
	mux.HandleFunc("GET /attachments/{channel}/{attachment}/{name}", s.serveDownload)
	mux.Handle("/", s.serve(route{handle: func(*request) ([]byte, *refusal) {
		return nil, unknownRoute.because("the route is unknown or deprecated")
	}}))
	return mux
}

func (s *Server) serve(rt route) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		raw, err := io.ReadAll(io.LimitReader(r.Body, maxRequestBytes+1))
		if err != nil {
			return
		}
		// Half of a call's latency is on the way there.
		travel := time.Duration(s.latency.Load()) / 2
		time.Sleep(travel)
		defer time.Sleep(travel)
		if s.interfere(w, r) || s.limit(w, r, rt) {
			return
		}
		if skew := time.Duration(s.skew.Load()); skew != 0 {
			w.Header().Set("Date", time.Now().Add(skew).UTC().Format(http.TimeFormat))
		}
		body, refused := s.answer(rt, r, raw)
		switch {
		case refused != nil:
			writeJSON(w, refused.status, encode(refused))
		case body != nil:
			writeJSON(w, http.StatusOK, body)
		default:
			w.WriteHeader(http.StatusNoContent)
		}
	}
}

func (s *Server) answer(rt route, r *http.Request, raw []byte) (body []byte, refused *refusal) {
	req, arrived := &request{Request: r}, time.Now()
	refused = checkAccess(r, rt.auth)
	if refused == nil && rt.schema != "" {
		refused = req.unpack(raw)
		if refused == nil && !s.underLoad.Load() {
			req.objection = s.askOutside(rt.schema, req.json)
		}
	}

	s.mu.Lock()
	defer s.unlockAndWake()
	if i := s.interactions[r.PathValue("token")]; i != nil && !isClosed(i.finished) {
		i.answer.Took = arrived.Sub(i.sentAt)
	}
	if refused == nil {
		body, refused = rt.handle(req)
	}
	if refused != nil && refused.blame != "" {
		s.reportRefusal(r, refused)
	}
	return body, refused
}

func (s *Server) askOutside(schema schemaName, body []byte) error {
	if err := s.schemas.validate(schema, body); err != nil {
		return fmt.Errorf("OpenAPI: %w", err)
	}
	if err := s.builders.validate(body); err != nil {
		return fmt.Errorf("@discordjs/builders: %w", err)
	}
	return nil
}

func (s *Server) reportRefusal(r *http.Request, refused *refusal) {
	path := r.URL.Path
	if i := s.interactions[r.PathValue("token")]; i != nil {
		path = strings.Replace(path, i.token, "{"+i.label+"}", 1)
	}
	s.failf("%s %s: %d, code %d: %s", r.Method, path, refused.status, refused.Code, refused.blame)
}

var userAgent = regexp.MustCompile(`^DiscordBot \([^,]+, [^)]+\)`)

func checkAccess(r *http.Request, auth bool) *refusal {
	token, isBot := strings.CutPrefix(r.Header.Get("Authorization"), "Bot ")
	application := r.PathValue("application")
	switch {
	case !userAgent.MatchString(r.UserAgent()):
		return blockedClient.because("User-Agent %q is not DiscordBot (url, version)", r.UserAgent())
	case auth && !isBot:
		return unauthorized.because(`Authorization does not start with "Bot "`)
	case auth && token != Token:
		return unauthorized.blameless()
	case application != "" && application != botID:
		return unknownApplication.because("the application is %s", botID)
	}
	return nil
}

func writeJSON(w http.ResponseWriter, status int, body []byte) {
	w.Header().Set("Content-Type", "application/json")
	w.WriteHeader(status)
	_, _ = w.Write(body) // a bot may hang up at any time
}
